import { oneOf } from '../../../engine/orders/arguments.js';
import { figureOf } from '../events.js';
import { carried, destroy, stowLoose } from '../rules/inventory.js';
import { cardChoices, ownSurvivor, verb } from './arguments.js';

export const discard = verb({
  name: 'discard',
  summary: 'Drop a card, for no action',
  rule: 'Cards',
  aside: true,
})
  .arg('name', ownSurvivor('Who drops a card?'))
  .arg(
    'card',
    oneOf({
      option: 'with',
      prompt: 'Drop what?',
      candidates: ({ view }, { name: survivor }) =>
        cardChoices(view, [...carried(survivor), ...survivor.loose].reverse()),
    }),
  )
  .does({
    preview: (_, { name: survivor, card }) =>
      carried(survivor).length === 1
        ? { text: `Drop the ${card}, ${survivor.name}'s only card?`, ask: 'panel' }
        : undefined,
    effect(play, { name: survivor, card }) {
      destroy(play.state, survivor, card);
      stowLoose(survivor);
      play.emit({ type: 'dropped', who: figureOf(survivor), cards: [card] });
    },
  });
