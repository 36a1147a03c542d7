import { type Square } from '../../../engine/board/grid.js';
import { stepsTo } from '../../../engine/board/ways.js';
import type { Shortcut } from '../../../engine/game.js';
import { type Order, order } from '../../../engine/verb.js';
import { leastBy } from '../../../util/lists.js';
import type { Position } from '../events.js';
import { allOfKind, EXITS, neighbours, pieceAt, piecesOf, waysOverFreeSquares } from '../rules/board.js';
import { chasesOf } from '../rules/chase.js';
import { whyCannotStep } from '../rules/moving.js';
import { landingOf } from '../rules/shoves.js';
import { type Piece, type State, ZOMBIES } from '../state.js';

function moveIfElsewhere(piece: Piece, to: Square): Order[] {
  return to === piece.at ? [] : [order('move', piece.at, to)];
}

/** The orders that get a survivor off the board this turn, if any do without a shove. */
function dashOf(state: State, survivor: Piece): Order[] | undefined {
  if (whyCannotStep(state, survivor)) return undefined;
  const reach = waysOverFreeSquares(state, [survivor.at], survivor.points - 1);
  const exit = EXITS.filter((square) => reach.has(square));
  const nearest = leastBy(exit, (square) => stepsTo(reach, square));
  return nearest ? [...moveIfElsewhere(survivor, nearest), order('escape', nearest)] : undefined;
}

/** A zombie that the shove would move, stun or shake off. */
function isWorthShoving(state: State, survivor: Piece, target: Piece | undefined): boolean {
  if (target?.kind !== 'zombie') return false;
  const { to, stunned } = landingOf(state, survivor.at, target);
  return to !== target.at || stunned || survivor.heldBy.includes(target.id);
}

function survivorShortcuts(state: State, survivor: Piece): Shortcut[] {
  const dash = dashOf(state, survivor);
  const shoves = neighbours(survivor.at)
    .filter((square) => isWorthShoving(state, survivor, pieceAt(state, square)))
    .map((square) => ({ label: `Shove ${square}`, orders: [order('shove', survivor.at, square)] }));
  return [...(dash ? [{ label: `${survivor.name} escapes`, orders: dash }] : []), ...shoves];
}

function biteShortcuts(state: State, zombies: readonly Piece[]): Shortcut[] {
  return allOfKind(state, 'survivor').flatMap(({ at, name }) => {
    const attacks = chasesOf(state, zombies, at).filter(({ bites }) => bites);
    const best = leastBy(attacks, ({ distance }) => distance);
    if (!best) return [];
    return { label: `Bite ${name}`, orders: [...moveIfElsewhere(best.zombie, best.to), order('bite', best.to, at)] };
  });
}

export function shortcuts({ view, seat }: Position): Shortcut[] {
  const own = piecesOf(view, seat).filter(({ points }) => points > 0);
  return [
    ...own.flatMap((piece) => (piece.kind === 'survivor' ? survivorShortcuts(view, piece) : [])),
    ...(seat === ZOMBIES ? [{ label: 'Horde: all go for the nearest', orders: [order('horde')] }] : []),
    ...biteShortcuts(
      view,
      own.filter(({ kind }) => kind === 'zombie'),
    ),
  ];
}
