import { counted, listOf } from '../../util/words.js';
import { shotsAt } from './destinations.js';
import type { Position } from './events.js';
import { briefly, called } from './names.js';
import { walledIn } from './overrun.js';
import { endTurn } from './turns.js';
import { verb } from './verb.js';
import { worldAt } from './world.js';

function leftUndone(position: Position): string | undefined {
  const { board, turn } = worldAt(position);
  const idle = board.pieces(turn).filter(({ acted, kind }) => !acted && kind !== 'pack');
  if (turn === 'zombies') {
    const hasMoved = board.pieces(turn).some(({ acted }) => acted);
    return idle.length > 0 && !hasMoved ? `None of your ${counted(idle.length, 'zombie')} has moved.` : undefined;
  }
  const unused = idle.filter((piece) => turn === 'madmen' || shotsAt(position, piece).some(({ steps }) => steps === 0));
  if (unused.length === 0) return undefined;
  return `You can still ${turn === 'madmen' ? 'use' : 'shoot with'} ${listOf(unused.map(briefly))}.`;
}

export const end = verb({
  name: 'end',
  summary: 'End your turn; packs that have not acted spawn',
  rule: 'Turns',
  args: {},
  preview(position) {
    const trapped = position.view.turn === 'campbells' ? walledIn(worldAt(position)) : [];
    if (trapped.length > 0) {
      return { text: `Careful: with no way out, ${listOf(trapped.map(called))} will die!`, ask: 'always' };
    }
    const text = leftUndone(position);
    return text ? { text, ask: 'panel' } : undefined;
  },
  act: (world, _, dice) => endTurn(world, dice),
});
