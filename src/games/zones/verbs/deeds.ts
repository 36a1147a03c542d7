import { must } from '../../../util/result.js';
import { SKILLS, type Skill } from '../content/skills.js';
import { figureOf } from '../events.js';
import { gainExperience, pay, skillsOnOffer, whyCannotPay } from '../rules/actions.js';
import { addNoise, survivorNamed } from '../rules/board.js';
import { stow } from '../rules/inventory.js';
import { doorBetween, setDoor } from '../rules/map.js';
import { actor, verb } from './arguments.js';

export const take = verb<{ name: string }>({
  name: 'take',
  summary: 'Take an objective in your zone',
  rule: 'Objectives',
  args: {
    name: actor('Who takes the objective?', (survivor, view) =>
      view.objectives.some(({ at }) => at === survivor.at)
        ? whyCannotPay(survivor)
        : `There is no objective on ${survivor.at}.`,
    ),
  },
  effect(play, { name }) {
    const { state } = play;
    const survivor = survivorNamed(state, name);
    const objective = must(state.objectives.find(({ at }) => at === survivor.at));
    const { xp, gives, unlocks } = objective;
    pay(play, survivor);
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

export const noise = verb<{ name: string }>({
  name: 'noise',
  summary: 'Leave a noise token in your zone, to draw the zombies',
  rule: 'Noise',
  aside: true,
  args: { name: actor('Who makes noise?', (survivor) => whyCannotPay(survivor)) },
  effect(play, { name }) {
    const survivor = survivorNamed(play.state, name);
    pay(play, survivor);
    addNoise(play.state, survivor.at, `${name}'s shout`);
    play.emit({ type: 'shouted', who: figureOf(survivor) });
  },
});

export const learn = verb<{ name: string; skill: Skill }>({
  name: 'learn',
  summary: 'Pick the skill of a new level, for no action',
  rule: 'Experience',
  args: {
    name: actor('Who learns?', (survivor) =>
      skillsOnOffer(survivor).length > 0
        ? undefined
        : `${survivor.name} has no skill to pick. They come at 19 and 43 experience.`,
    ),
    skill: {
      form: 'name',
      option: 'with',
      prompt: 'Learn what?',
      candidates: ({ view }, { name }) =>
        skillsOnOffer(survivorNamed(view, name)).map((value) => ({ value, detail: SKILLS[value] })),
    },
  },
  effect(play, { name, skill }) {
    const survivor = survivorNamed(play.state, name);
    survivor.skills.push(skill);
    play.emit({ type: 'learnt', who: figureOf(survivor), skill });
  },
});
