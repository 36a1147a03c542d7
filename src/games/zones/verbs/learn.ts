import { oneOf } from '../../../engine/orders/arguments.js';
import { SKILLS } from '../content/skills.js';
import { figureOf } from '../events.js';
import { skillsOnOffer } from '../rules/experience.js';
import { ownSurvivor, verb } from './arguments.js';

export const learn = verb({
  name: 'learn',
  summary: 'Pick the skill of a new level, for no action',
  rule: 'Experience',
})
  .arg(
    'name',
    ownSurvivor('Who learns?', (_, survivor) =>
      skillsOnOffer(survivor).length > 0
        ? undefined
        : `${survivor.name} has no skill to pick. They come at 19 and 43 experience.`,
    ),
  )
  .arg(
    'skill',
    oneOf({
      option: 'with',
      prompt: 'Learn what?',
      candidates: (_, { name: survivor }) =>
        skillsOnOffer(survivor).map((value) => ({ value, detail: SKILLS[value].text })),
    }),
  )
  .does({
    effect(play, { name: survivor, skill }) {
      survivor.skills.push(skill);
      play.emit({ type: 'learnt', who: figureOf(survivor), skill });
    },
  });
