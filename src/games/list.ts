import type { Game } from '../engine/game.js';
import { stomp } from './stomp/game.js';

export const games: readonly Game[] = [stomp];
