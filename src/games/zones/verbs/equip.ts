import { oneOf } from '../../../engine/orders/arguments.js';
import { without } from '../../../util/lists.js';
import { listOf } from '../../../util/words.js';
import type { Card } from '../content/cards.js';
import { figureOf } from '../events.js';
import { pay, whyCannotPay } from '../rules/actions.js';
import { carried, HANDS } from '../rules/inventory.js';
import type { Survivor } from '../state.js';
import { cardChoices, ownSurvivor, verb, whyNoOtherCopy } from './arguments.js';

/** The named cards come first, and the rest keep their order. */
function rearranged(survivor: Survivor, named: readonly Card[]): Pick<Survivor, 'hands' | 'reserve'> {
  const cards = [...named, ...without(carried(survivor), named)];
  return { hands: cards.slice(0, HANDS), reserve: cards.slice(HANDS) };
}

export const equip = verb({
  name: 'equip',
  summary: 'Rearrange your cards: the first two that you name go in hand',
  rule: 'Cards',
  aside: true,
})
  .arg(
    'name',
    ownSurvivor('Who rearranges?', (_, survivor) => (survivor.mayRearrange ? undefined : whyCannotPay(survivor))),
  )
  .list(
    'cards',
    oneOf({
      option: 'with',
      prompt: 'Which card next? Hands come first',
      candidates: ({ view }, { name: survivor }) => cardChoices(view, [...survivor.reserve, ...survivor.hands]),
      refuse: (_, card, { name: survivor }, earlier) => whyNoOtherCopy(survivor, card, earlier),
    }),
  )
  .does({
    refuseWhole(_, { name: survivor, cards }) {
      const { hands, reserve } = rearranged(survivor, cards);
      const same = String(hands.toSorted()) === String(survivor.hands.toSorted());
      return same && String(reserve) === String(survivor.reserve)
        ? `${survivor.name} already carries them so.`
        : undefined;
    },
    preview(_, { name: survivor, cards }) {
      const cost = survivor.mayRearrange ? 'Free now' : '1 action';
      return { text: `${cost}: ${listOf(rearranged(survivor, cards).hands)} in hand.` };
    },
    effect(play, { name: survivor, cards }) {
      if (!survivor.mayRearrange) {
        pay(play, survivor);
        survivor.mayTrade = true;
      }
      Object.assign(survivor, rearranged(survivor, cards), { mayRearrange: true });
      play.emit({ type: 'equipped', who: figureOf(survivor), hands: [...survivor.hands] });
    },
  });
