import type { Square } from '../../engine/grid.js';
import { must } from '../../engine/result.js';
import { ownPiece, whyCannotStep, whyNotInPlay } from './actors.js';
import { called, EXIT_ROW, pieceOn, piecesOf, rowOf } from './board.js';
import { figureOf, verb } from './events.js';
import { endIfNoSurvivors, endTurn } from './turns.js';

export const escape = verb<{ from: Square }>({
  name: 'escape',
  summary: 'Step off the board from row 8, for 1 action point',
  rule: 'Escaping',
  refuse: whyNotInPlay,
  args: {
    from: ownPiece('Who escapes?', (state, piece) => {
      if (piece.kind !== 'survivor') return 'Only survivors escape.';
      return rowOf(piece.at) === EXIT_ROW
        ? whyCannotStep(state, piece)
        : `${called(piece)} must reach row 8 to escape.`;
    }),
  },
  effect(play, { from }, seat) {
    const { state } = play;
    const survivor = pieceOn(state, from);
    play.emit({ type: 'escaped', piece: figureOf(survivor) });
    state.pieces = state.pieces.filter((piece) => piece !== survivor);
    state.escaped.push({ seat, name: must(survivor.name) });
    endIfNoSurvivors(state);
    if (state.stage === 'play' && piecesOf(state, seat).length === 0) endTurn(play);
  },
});
