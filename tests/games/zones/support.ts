import { STANDARD_KINDS } from '../../../src/games/zones/content/zombies.js';
import { zones } from '../../../src/games/zones/game.js';
import { playtest } from '../../support/playtest.js';

export const STREET = { rows: ['......'] };
/** Rooms a2 and b2 above a street, with a door from a1. */
export const house = (open: boolean) => ({ rows: ['AA###', '.....'], doors: [{ between: ['a1', 'a2'], open }] });
export const RING = { rows: ['...', '.#.', '...'] };

const named =
  (name: string) =>
  (at: string, more = {}) => ({ kind: 'survivor', name, at, ...more });
const ofKind =
  (kind: string) =>
  (at: string, count = 1) => ({ kind, at, count });

export const [ann, bob, cat] = [named('Ann'), named('Bob'), named('Cat')];
export const [walker, runner, fat] = [ofKind('walker'), ofKind('runner'), ofKind('fat')];
export const [abomination, noise] = [ofKind('abomination'), ofKind('noise')];
export const car = (at: string, ...seats: (string | null)[]) => ({ kind: 'car', at, seats });

/** The pieces on a straight street, unless `more` has another map. */
export const start = (pieces: readonly object[], more = {}, settings = {}) =>
  playtest(zones, { map: STREET, pieces, ...more }, settings);

export type Now = ReturnType<typeof start>;

export const who = (now: Now, name: string) => now.piece({ name });

/** The pieces of these kinds, as "b1 2 walker", in the map's order. */
export function listed(now: Now, ...kinds: unknown[]) {
  const pieces = now.pieces().filter(({ kind }) => kinds.includes(kind));
  return pieces.map(({ at, count = 1, kind }) => [at, count, kind].join(' '));
}

export const zombiesIn = (now: Now) => listed(now, ...STANDARD_KINDS);
