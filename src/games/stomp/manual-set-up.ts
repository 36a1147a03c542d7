import type { Square } from '../../engine/grid.js';
import { sortedBy } from '../../engine/lists.js';
import { rowOf, SQUARES, whyNotFree } from './board.js';
import { type Position, verb } from './events.js';
import { layTree, leftToSetUp, placePiece, startingSquares, whyNoTree } from './set-up.js';
import { type State, ZOMBIES } from './state.js';

const MIDDLE_ROW = 4.5;

function whyNotNow({ view }: Position, stage: State['stage'], things: string): string | undefined {
  if (view.stage !== stage) return `${things} are put down only in their part of a manual set-up.`;
  return leftToSetUp(view) > 0 ? undefined : 'You have nothing more to put down: end your turn.';
}

export const tree = verb<{ square: Square }>({
  name: 'tree',
  summary: 'Lay a tree, in a manual set-up',
  rule: 'Set-up',
  refuse: (at) => whyNotNow(at, 'trees', 'Trees'),
  args: {
    square: {
      form: 'square',
      option: 'target',
      prompt: 'Lay a tree where?',
      candidates: () => sortedBy(SQUARES, (square) => Math.abs(rowOf(square) - MIDDLE_ROW)),
      refuse: ({ view }, { square }) => whyNoTree(view, square),
    },
  },
  effect: (play, { square }) => layTree(play, square),
});

export const place = verb<{ square: Square }>({
  name: 'place',
  summary: 'Place your next piece, in a manual set-up',
  rule: 'Set-up',
  refuse: (at) => whyNotNow(at, 'placing', 'Pieces'),
  args: {
    square: {
      form: 'square',
      option: 'target',
      prompt: 'Place your next piece where?',
      candidates: ({ seat }) => startingSquares(seat),
      refuse({ view, seat }, { square }) {
        if (startingSquares(seat).includes(square)) return whyNotFree(view, square);
        return seat === ZOMBIES ? 'Zombies start on rows 7 and 8.' : 'Survivors start on row 1.';
      },
    },
  },
  effect: (play, { square }) => placePiece(play, square),
});
