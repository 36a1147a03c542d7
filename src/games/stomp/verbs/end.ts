import { listOf } from '../../../util/words.js';
import { type Position, verb } from '../events.js';
import { called, piecesOf } from '../rules/board.js';
import { chasesOf } from '../rules/chase.js';
import { whyCannotStep } from '../rules/moving.js';
import { endTurn } from '../rules/turns.js';
import { endSetUpTurn, leftToSetUp } from '../set-up.js';
import { fullPoints } from '../state.js';

function leftUndone({ view, seat }: Position): string | undefined {
  if (view.stage !== 'play') return leftToSetUp(view) > 0 ? 'What you have not placed is placed at random.' : undefined;
  const idle = piecesOf(view, seat).filter(
    (piece) =>
      piece.points === fullPoints(view, piece.kind) &&
      (piece.kind === 'zombie'
        ? chasesOf(view, [piece]).length > 0
        : piece.heldBy.length > 0 || !whyCannotStep(view, piece)),
  );
  const [first, second] = idle;
  if (!first) return undefined;
  const pieces = second ? `the zombies on ${listOf(idle.map(({ at }) => at))}` : called(first);
  return `You have not used ${pieces} this turn.`;
}

export const end = verb({
  name: 'end',
  summary: 'End your turn',
  rule: 'Turns',
}).does({
  preview(position) {
    const text = leftUndone(position);
    return text ? { text, ask: 'panel' } : undefined;
  },
  effect: (play) => (play.state.stage === 'play' ? endTurn(play) : endSetUpTurn(play)),
});
