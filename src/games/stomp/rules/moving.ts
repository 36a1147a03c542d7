import type { Square } from '../../../engine/board/grid.js';
import { wayTo } from '../../../engine/board/ways.js';
import { capitalised, counted, listOf } from '../../../util/words.js';
import type { Play } from '../events.js';
import { figureOf } from '../events.js';
import type { Piece, State } from '../state.js';
import { called, holdersOf, relocate, waysOverFreeSquares } from './board.js';

export function whyTooTired(piece: Piece, cost: number, deed: string): string | undefined {
  if (piece.points >= cost) return undefined;
  return `${capitalised(called(piece))} has ${counted(piece.points, 'action point')} left, and ${deed} takes ${cost}.`;
}

export function whyHeld(state: State, piece: Piece): string | undefined {
  const holders = holdersOf(state, piece);
  if (holders.length === 0) return undefined;
  const them = holders.length > 1 ? 'each of them' : 'it';
  return `${called(piece)} is held by ${listOf(holders.map(called))}: shove ${them} first.`;
}

export function whyCannotStep(state: State, piece: Piece): string | undefined {
  if (piece.stun > 0) return `${capitalised(called(piece))} is stunned, and cannot move this turn.`;
  return whyHeld(state, piece) ?? whyTooTired(piece, 1, 'a step');
}

export function walk(play: Play, piece: Piece, to: Square): void {
  const way = wayTo(waysOverFreeSquares(play.state, [piece.at], piece.points), to);
  play.emit({ type: 'moved', piece: figureOf(piece), way });
  piece.points -= way.length - 1;
  relocate(play.state, piece, to);
}
