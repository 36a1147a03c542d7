import { type Choice, lineOf } from '../../../src/engine/verb.js';
import { axe } from '../../../src/games/axe/game.js';
import { cellsIn, squareOf } from '../../../src/games/axe/rules/house.js';
import type { Kind, Team } from '../../../src/games/axe/state.js';
import { range } from '../../../src/util/lists.js';
import { playtest } from '../../support/playtest.js';

/** The squares of each kind of piece, with spaces between. */
export type Layout = Partial<Record<Kind, string>>;

export const FIVE_IN_CENTRE = 'r18 s18 w18 x18 x24';
export const SIX_OUTSIDE = 'u5 u7 u9 s9 w9 t6';

/** With `q15 east` too, these walls shut the southwest room's doorways. */
export const SOUTHWEST_NEARLY_SHUT = ['m17 n', 'n17 n', 'o17 n', 'q13 e', 'q14 e'];

export function piecesOf(layout: Layout) {
  return Object.entries(layout).flatMap(([kind, squares]) => squares.split(' ').map((at) => ({ kind, at })));
}

/** A game in round 2, in which every roll of the Campbells is 9 steps. */
export function start(turn: Team, layout: Layout, more = {}) {
  return playtest(axe, { turn, round: 2, pieces: piecesOf(layout), ...more }, { otherDice: 3 });
}

export type AxeTest = ReturnType<typeof start>;

export function squares(game: AxeTest, kind: Kind) {
  return game.pieces({ kind }).map(({ at }) => at as string);
}

/** The orders of each shortcut, by its label. */
export function shortcuts(game: AxeTest) {
  return Object.fromEntries(axe.advice.shortcuts(game.position()).map(({ label, orders }) => [label, lineOf(orders)]));
}

export function labels(choices: readonly Choice[]) {
  return choices.map(({ label }) => label);
}

/** So many squares in each corner room. */
export function inCornerRooms(each: number) {
  return [0, 2, 6, 8].flatMap((room) => range(each).map((index) => squareOf(cellsIn(room)[index * 3]!))).join(' ');
}
