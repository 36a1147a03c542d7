import { counted, listOf } from '../../../util/words.js';
import type { Position } from '../events.js';
import { verb } from '../events.js';
import { shotsAt } from '../present/searches.js';
import { briefly, called } from '../rules/names.js';
import { walledIn } from '../rules/overrun.js';
import { endTurn } from '../rules/turns.js';
import { inWorld, worldAt } from '../rules/world.js';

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
}).does({
  preview(position) {
    const trapped = position.view.turn === 'campbells' ? walledIn(worldAt(position)) : [];
    if (trapped.length > 0) {
      return { text: `Careful: with no way out, ${listOf(trapped.map(called))} will die!`, ask: 'always' };
    }
    const text = leftUndone(position);
    return text ? { text, ask: 'panel' } : undefined;
  },
  effect: (play) => inWorld(play, endTurn),
});
