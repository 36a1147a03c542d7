import type { StandingAnswers } from '../../../src/engine/play.js';
import { apocalypse } from '../../../src/games/apocalypse/game.js';
import { squareOf } from '../../../src/games/apocalypse/rules/board/cells.js';
import { findUnit, unitNamed } from '../../../src/games/apocalypse/rules/board/units.js';
import { profilesIn } from '../../../src/games/apocalypse/rules/traits.js';
import { playtest } from '../../support/playtest.js';

export const gun = (more = {}) => ({ name: 'gun', type: 'assault', range: 24, strength: 4, ap: 5, ...more });
const SOLDIER = { points: 10, ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, save: 3 };
export const TRUCK = { type: 'vehicle', t: 0, w: 3, save: 7, armour: [11, 11, 10], capacity: 6, firePoints: 1 };

/** A unit of invented soldiers. `stats` change their profile, and `piece` the rest. */
export const squad = (unit: string, at: string, stats = {}, piece = {}) => ({
  profile: { name: unit, ...SOLDIER, ...stats },
  kind: 'survivor',
  model: unit,
  unit,
  at,
  ...piece,
});
export const grunts = (at: string, count = 1, more = {}) => ({ kind: 'grunt', at, count, ...more });

interface Piece {
  seat?: string;
  warlord?: boolean;
  profile?: object;
}

interface Extras {
  standing?: StandingAnswers;
  seed?: number;
  [key: string]: unknown;
}

/**
 * A game from a position, with no spawning. Each seat that has no warlord gets an unarmed one in a far corner. Dice
 * show the faces that are given with each order, and then 3s.
 */
export function table(given: object[], { standing, seed, ...more }: Extras = {}) {
  const pieces: Piece[] = given;
  const seats = [...new Set(['player-1', ...pieces.map(({ seat }) => seat ?? 'player-1')])];
  const leaderless = seats.filter(
    (seat) => !pieces.some((piece) => piece.warlord && (piece.seat ?? 'player-1') === seat),
  );
  const all: Piece[] = [
    ...pieces,
    ...leaderless.map((seat, index) =>
      squad(`chief-${seat.at(-1)}`, `av${48 - index}`, { slot: 'hq' }, { seat, warlord: true }),
    ),
  ];
  const profiles = all.flatMap(({ profile }) => profile ?? []);
  const written = { spawning: false, profiles, pieces: all.map(({ profile, ...piece }) => piece), ...more };
  return playtest(apocalypse, written, { standing, seed, otherDice: 3 });
}

/** With a zombie player, so that nothing happens between the turns. */
export const duel = (pieces: object[], more: Extras = {}) => table(pieces, { zombies: 'player', ...more });

export type Table = ReturnType<typeof table>;

export const unitOf = ({ state }: Table, name: string) => unitNamed(state, name);
export const countOf = ({ state }: Table, name: string) => findUnit(state, name)?.models.length ?? 0;
export const squaresOf = (game: Table, name: string) => unitOf(game, name).models.map(({ at }) => squareOf(at));

/** As it stands now, with traits. */
export function profileOf(game: Table, name: string, index = 0) {
  const unit = unitOf(game, name);
  return profilesIn(game.state, unit)(unit.models[index]!);
}

/** In the order in which they were struck. */
export const clashesOf = (game: Table) => game.events('fought').flatMap(({ blows }) => blows);
export const blowsOf = (game: Table, name: string) => clashesOf(game).find(({ unit }) => unit.name === name)?.tally;
