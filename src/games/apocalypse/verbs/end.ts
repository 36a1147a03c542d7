import { END } from '../../../engine/verb.js';
import { listOf } from '../../../util/words.js';
import { verb } from '../events.js';
import { unitsOf, warlordOf } from '../rules/board/units.js';
import { fireAtWill } from '../rules/shooting/fire.js';
import { bestTarget, priorityTargets } from '../rules/shooting/targets.js';
import { finishTurn } from '../rules/turns.js';
import { isInZone } from '../rules/victory.js';
import { ROUNDS, roundOf, ZOMBIES } from '../state.js';

export const end = verb({
  name: END,
  summary: 'Finish your sitting; fights are rolled when your side has finished',
  rule: 'Turns',
}).does({
  preview(position) {
    const { view, seat } = position;
    if (seat === ZOMBIES) return undefined;
    if (roundOf(view) === ROUNDS && warlordOf(view, seat) && !isInZone(view, seat)) {
      return { text: 'Your warlord is outside the extraction zone, and this is your last sitting.', ask: 'always' };
    }
    const idle = unitsOf(view, seat).filter((unit) => bestTarget(position, unit));
    return idle.length > 0
      ? { text: `You could still shoot with ${listOf(idle.map(({ name }) => name))}.`, ask: 'panel' }
      : undefined;
  },
  effect(play, _, seat) {
    const { state } = play;
    if (seat !== ZOMBIES) fireAtWill(play, seat, (position, unit) => priorityTargets(position, unit)[0]);
    state.awaited = state.awaited.filter((other) => other !== seat);
    if (state.awaited.length === 0) finishTurn(play);
  },
});
