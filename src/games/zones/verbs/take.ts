import { must } from '../../../util/result.js';
import { figureOf } from '../events.js';
import { pay, whyCannotPay } from '../rules/actions.js';
import { objectivesAt } from '../rules/board.js';
import { gainExperience } from '../rules/experience.js';
import { stow } from '../rules/inventory.js';
import { doorBetween, setDoor } from '../rules/map.js';
import { eventsOfObjective } from '../rules/mission-events.js';
import { ownSurvivor, verb } from './arguments.js';

export const take = verb({
  name: 'take',
  summary: 'Take an objective in your zone',
  rule: 'Objectives',
})
  .arg(
    'name',
    ownSurvivor('Who takes the objective?', ({ view }, survivor) =>
      objectivesAt(view, survivor.at).length > 0 ? whyCannotPay(survivor) : `There is no objective on ${survivor.at}.`,
    ),
  )
  .does({
    preview: ({ view }, { name: survivor }) =>
      eventsOfObjective(view, survivor.at).length > 0
        ? { text: 'Taking it sets something off.', ask: 'panel' }
        : undefined,
    effect(play, { name: survivor }) {
      const { state } = play;
      const objective = must(objectivesAt(state, survivor.at)[0]);
      const { xp, gives, unlocks } = objective;
      pay(play, survivor);
      state.agenda.push(...eventsOfObjective(state, survivor.at));
      state.objectives.splice(state.objectives.indexOf(objective), 1);
      if (unlocks && doorBetween(state.map, ...unlocks)?.state === 'locked') setDoor(state, ...unlocks, 'unlocked');
      if (gives) {
        stow(survivor, gives);
        survivor.mayRearrange = true;
      }
      play.emit({ type: 'took', who: figureOf(survivor), objective });
      gainExperience(play, survivor, xp);
    },
  });
