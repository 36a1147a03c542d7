import { rivals } from '../../../src/games/rivals/game.js';
import { playtest } from '../../support/playtest.js';

const heroOf =
  (name: string, seat: string) =>
  (at: string, more = {}) => ({ kind: 'hero', name, seat, at, ...more });
export const ana = heroOf('Ana', 'team-1');
export const bob = heroOf('Bob', 'team-1');
export const rex = heroOf('Rex', 'team-2');
export const sue = heroOf('Sue', 'team-2');
export const zombie = (at: string, count = 1, more = {}) => ({ kind: 'zombie', at, count, ...more });
export const item = (at: string, name: string) => ({ kind: 'item', at, item: name });

export const ASK = { options: { reactions: 'ask' } };
export const ZOMBIES_TURN = { turn: 'zombies' };
export const mapWith = (more = {}) => ({ map: { columns: 9, rows: 9, ...more } });
/** A mission that nobody is about to win, so that there are cards. The Shed has one door, from b4 to b3. */
export const WITH_CARDS = {
  mission: 'last-truck',
  truck: 'i9',
  ...mapWith({ buildings: [{ name: 'Shed', from: 'a1', to: 'c3' }], doors: ['b3 north'] }),
};

/** On an open board of 9 by 9, in the turn of team-1 unless `more` says otherwise. */
export function start(pieces: object[], more = {}, settings = {}) {
  return playtest(rivals, { ...mapWith(), turn: 'team-1', pieces, ...more }, settings);
}

export type Town = ReturnType<typeof start>;

/** How many zombies are on each square, not counting dead heroes. */
export function zombiesIn(town: Town) {
  return Object.fromEntries(town.pieces({ kind: 'zombie', name: undefined }).map(({ at, count }) => [at, count]));
}
