import { stomp } from '../../../src/games/stomp/game.js';
import { playtest } from '../../support/playtest.js';

export const survivor = (at: string, more = {}) => ({ kind: 'survivor', at, ...more });
export const zombie = (at: string, more = {}) => ({ kind: 'zombie', at, ...more });
export const tree = (at: string) => ({ kind: 'tree', at });

export function start(turn: string, pieces: object[], more = {}) {
  return playtest(stomp, { turn, pieces, ...more });
}
