import { without } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { listOf } from '../../../util/words.js';
import { type Card, RECIPES } from '../content/cards.js';
import { figureOf } from '../events.js';
import { pay, whyCannotPay } from '../rules/actions.js';
import { survivorNamed } from '../rules/board.js';
import { carried, copiesOf, destroy, giveUp, HANDS, stow, stowLoose } from '../rules/inventory.js';
import type { Survivor } from '../state.js';
import { actor, cardChoices, verb } from './arguments.js';

/** The named cards come first, and the rest keep their order. */
function rearranged(survivor: Survivor, named: readonly Card[]): Pick<Survivor, 'hands' | 'reserve'> {
  const cards = [...named, ...without(carried(survivor), named)];
  return { hands: cards.slice(0, HANDS), reserve: cards.slice(HANDS) };
}

export const equip = verb<{ name: string; cards: readonly Card[] }>({
  name: 'equip',
  summary: 'Rearrange your cards: the first two that you name go in hand',
  rule: 'Cards',
  aside: true,
  args: {
    name: actor('Who rearranges?', (survivor) => (survivor.mayRearrange ? undefined : whyCannotPay(survivor))),
    cards: {
      form: 'name',
      option: 'with',
      prompt: 'Which card next? Hands come first',
      list: true,
      candidates({ view }, { name }) {
        const { hands, reserve } = survivorNamed(view, name);
        return cardChoices([...reserve, ...hands]);
      },
      refuse({ view }, { name, cards }) {
        const own = carried(survivorNamed(view, name));
        const lacking = cards.find((card) => copiesOf(cards, card) > copiesOf(own, card));
        return lacking && `${name} has no other ${lacking}.`;
      },
    },
  },
  refuseWhole({ view }, { name, cards }) {
    const survivor = survivorNamed(view, name);
    const { hands, reserve } = rearranged(survivor, cards);
    const same = String(hands.toSorted()) === String(survivor.hands.toSorted());
    return same && String(reserve) === String(survivor.reserve) ? `${name} already carries them so.` : undefined;
  },
  preview({ view }, { name, cards }) {
    const survivor = survivorNamed(view, name);
    const cost = survivor.mayRearrange ? 'Free now' : '1 action';
    return { text: `${cost}: ${listOf(rearranged(survivor, cards).hands)} in hand.` };
  },
  effect(play, { name, cards }) {
    const survivor = survivorNamed(play.state, name);
    if (!survivor.mayRearrange) pay(play, survivor);
    Object.assign(survivor, rearranged(survivor, cards), { mayRearrange: true });
    play.emit({ type: 'equipped', who: figureOf(survivor), hands: [...survivor.hands] });
  },
});

export function combinable(survivor: Survivor): Card[] {
  const own = [...carried(survivor), ...survivor.loose];
  return [...RECIPES].filter(([, parts]) => parts.every((part) => own.includes(part))).map(([card]) => card);
}

export const combine = verb<{ name: string; card?: Card }>({
  name: 'combine',
  summary: 'Make a molotov of a bottle and fuel, or fit a scope to a rifle, for no action',
  rule: 'Cards',
  aside: true,
  args: {
    name: actor('Who combines?', (survivor) =>
      combinable(survivor).length > 0 ? undefined : `${survivor.name} needs a bottle and fuel, or a rifle and a scope.`,
    ),
    card: {
      form: 'name',
      option: 'with',
      prompt: 'Make what?',
      optional: true,
      candidates: ({ view }, { name }) => cardChoices(combinable(survivorNamed(view, name))),
    },
  },
  effect(play, { name, card: chosen }) {
    const survivor = survivorNamed(play.state, name);
    const card = chosen ?? must(combinable(survivor)[0]);
    for (const part of must(RECIPES.get(card))) {
      if (survivor.hands.includes(part)) survivor.hands = without(survivor.hands, [part]);
      else giveUp(survivor, part);
    }
    stow(survivor, card);
    stowLoose(survivor);
    play.emit({ type: 'combined', who: figureOf(survivor), card });
  },
});

export const discard = verb<{ name: string; card: Card }>({
  name: 'discard',
  summary: 'Drop a card, for no action',
  rule: 'Cards',
  aside: true,
  args: {
    name: actor('Who drops a card?', () => undefined),
    card: {
      form: 'name',
      option: 'with',
      prompt: 'Drop what?',
      candidates({ view }, { name }) {
        const survivor = survivorNamed(view, name);
        return cardChoices([...carried(survivor), ...survivor.loose].reverse());
      },
    },
  },
  preview: ({ view }, { name, card }) =>
    carried(survivorNamed(view, name)).length === 1
      ? { text: `Drop the ${card}, ${name}'s only card?`, ask: 'panel' }
      : undefined,
  effect(play, { name, card }) {
    const survivor = survivorNamed(play.state, name);
    destroy(play.state, survivor, card);
    stowLoose(survivor);
    play.emit({ type: 'dropped', who: figureOf(survivor), cards: [card] });
  },
});
