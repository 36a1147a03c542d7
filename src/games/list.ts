import type { Game } from '../engine/game.js';
import { apocalypse } from './apocalypse/game.js';
import { axe } from './axe/game.js';
import { rivals } from './rivals/game.js';
import { stomp } from './stomp/game.js';
import { zones } from './zones/game.js';

export const games: readonly Game[] = [stomp, axe, zones, rivals, apocalypse];
