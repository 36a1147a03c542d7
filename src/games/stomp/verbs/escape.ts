import { must } from '../../../util/result.js';
import { figureOf, verb } from '../events.js';
import { called, EXIT_ROW, piecesOf, rowOf } from '../rules/board.js';
import { whyCannotStep } from '../rules/moving.js';
import { endIfNoSurvivors, endTurn } from '../rules/turns.js';
import { ownPiece, whyNotInPlay } from './arguments.js';

export const escape = verb({
  name: 'escape',
  summary: 'Step off the board from row 8, for 1 action point',
  rule: 'Escaping',
  refuse: whyNotInPlay,
})
  .arg(
    'from',
    ownPiece('Who escapes?', ({ view }, piece) => {
      if (piece.kind !== 'survivor') return 'Only survivors escape.';
      return rowOf(piece.at) === EXIT_ROW ? whyCannotStep(view, piece) : `${called(piece)} must reach row 8 to escape.`;
    }),
  )
  .does({
    effect(play, { from: survivor }, seat) {
      const { state } = play;
      play.emit({ type: 'escaped', piece: figureOf(survivor) });
      state.pieces = state.pieces.filter((piece) => piece !== survivor);
      state.escaped.push({ seat, name: must(survivor.name) });
      endIfNoSurvivors(state);
      if (state.stage === 'play' && piecesOf(state, seat).length === 0) endTurn(play);
    },
  });
