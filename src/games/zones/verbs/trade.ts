import type { Choice } from '../../../engine/verb.js';
import { unique } from '../../../util/lists.js';
import { type Card, describeCard } from '../content/cards.js';
import { figureOf } from '../events.js';
import { pay, whyCannotPay } from '../rules/actions.js';
import { survivorNamed } from '../rules/board.js';
import { carried, copiesOf, freeSlots, giveUpCarried, stow, stowLoose } from '../rules/inventory.js';
import type { Survivor } from '../state.js';
import { actor, verb } from './arguments.js';

type Way = 'give' | 'take';

function choicesOf(way: Way, owner: Survivor): Choice[] {
  return unique(carried(owner)).map((card) => ({
    value: `${way}-${card}`,
    label: `${way} ${card}`,
    nickname: card,
    detail: describeCard(card),
  }));
}

function cardsIn(words: readonly string[], way: Way): Card[] {
  return words.flatMap((word) => (word.startsWith(way) ? (word.slice(way.length + 1) as Card) : []));
}

export const trade = verb<{ name: string; friend: string; cards: readonly string[] }>({
  name: 'trade',
  summary: 'Swap any cards with one survivor in your zone; both can then rearrange',
  rule: 'Cards',
  aside: true,
  args: {
    name: actor('Who trades?', (survivor) => whyCannotPay(survivor)),
    friend: {
      form: 'name',
      option: 'target',
      prompt: 'With whom?',
      candidates: ({ view }, { name }) =>
        view.survivors
          .filter((other) => other.name !== name)
          .map((other) => ({ value: other.name, detail: carried(other).join(', ') || 'no cards' })),
      refuse({ view }, { name, friend }) {
        const { at } = survivorNamed(view, name);
        return survivorNamed(view, friend).at === at ? undefined : `${friend} is not with ${name} on ${at}.`;
      },
    },
    cards: {
      form: 'name',
      option: 'with',
      prompt: 'Which card changes hands?',
      list: true,
      candidates: ({ view }, { name, friend }) => [
        ...choicesOf('give', survivorNamed(view, name)),
        ...choicesOf('take', survivorNamed(view, friend)),
      ],
      refuse({ view }, { name, friend, cards }) {
        const whyLacking = (way: Way, owner: string): string | undefined => {
          const [named, own] = [cardsIn(cards, way), carried(survivorNamed(view, owner))];
          const lacking = named.find((card) => copiesOf(named, card) > copiesOf(own, card));
          return lacking && `${owner} has no other ${lacking}.`;
        };
        return whyLacking('give', name) ?? whyLacking('take', friend);
      },
    },
  },
  refuseWhole({ view }, { name, friend, cards }) {
    const gain = cardsIn(cards, 'take').length - cardsIn(cards, 'give').length;
    const receiver = gain > 0 ? name : friend;
    return Math.abs(gain) > freeSlots(survivorNamed(view, receiver))
      ? `${receiver} has no room for that: swap a card back, or discard one first.`
      : undefined;
  },
  effect(play, { name, friend: friendName, cards }) {
    const [survivor, friend] = [survivorNamed(play.state, name), survivorNamed(play.state, friendName)];
    const [gave, took] = [cardsIn(cards, 'give'), cardsIn(cards, 'take')];
    pay(play, survivor);
    for (const card of gave) giveUpCarried(survivor, card);
    for (const card of took) giveUpCarried(friend, card);
    for (const card of gave) stow(friend, card);
    for (const card of took) stow(survivor, card);
    stowLoose(friend);
    survivor.mayRearrange = friend.mayRearrange = true;
    play.emit({ type: 'traded', who: figureOf(survivor), friend: friendName, gave, took }, { affects: [friend.seat] });
  },
});
