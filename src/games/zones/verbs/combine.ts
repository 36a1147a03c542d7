import { oneOf } from '../../../engine/orders/arguments.js';
import { without } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { partsOf } from '../content/cards.js';
import { figureOf } from '../events.js';
import { combinable, giveUp, stow, stowLoose } from '../rules/inventory.js';
import { cardChoices, ownSurvivor, verb } from './arguments.js';

export const combine = verb({
  name: 'combine',
  summary: 'Make a molotov of a bottle and fuel, or fit a scope to a rifle, for no action',
  rule: 'Cards',
  aside: true,
})
  .arg(
    'name',
    ownSurvivor('Who combines?', (_, survivor) =>
      combinable(survivor).length > 0 ? undefined : `${survivor.name} needs a bottle and fuel, or a rifle and a scope.`,
    ),
  )
  .optional(
    'card',
    oneOf({
      option: 'with',
      prompt: 'Make what?',
      candidates: ({ view }, { name: survivor }) => cardChoices(view, combinable(survivor)),
    }),
  )
  .does({
    effect(play, { name: survivor, card = must(combinable(survivor)[0]) }) {
      for (const part of partsOf(card)) {
        if (survivor.hands.includes(part)) survivor.hands = without(survivor.hands, [part]);
        else giveUp(survivor, part);
      }
      stow(survivor, card);
      stowLoose(survivor);
      play.emit({ type: 'combined', who: figureOf(survivor), card });
    },
  });
