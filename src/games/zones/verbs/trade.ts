import type { Choice } from '../../../engine/verb.js';
import { unique } from '../../../util/lists.js';
import { type Card, describeCard } from '../content/cards.js';
import { whyCannotPay } from '../rules/actions.js';
import { carried } from '../rules/inventory.js';
import { tradeOrAsk, whoLacksRoom } from '../rules/trading.js';
import { type State, type Survivor } from '../state.js';
import { found, ownSurvivor, verb, whyNoOtherCopy } from './arguments.js';

/** One card changing hands, as the survivor who trades sees it. */
interface Transfer {
  readonly way: 'give' | 'take';
  readonly card: Card;
}

/** From the word that is typed: `give-axe`. */
function transferIn(word: string): Transfer | undefined {
  const way = (['give', 'take'] as const).find((each) => word.startsWith(`${each}-`));
  return way && { way, card: word.slice(way.length + 1) };
}

function choicesOf({ mission }: State, way: Transfer['way'], owner: Survivor): Choice[] {
  return unique(carried(owner)).map((card) => ({
    value: `${way}-${card}`,
    label: `${way} ${card}`,
    nickname: card,
    detail: describeCard(mission, card),
  }));
}

function cardsIn(transfers: readonly Transfer[], way: Transfer['way']): Card[] {
  return transfers.filter((transfer) => transfer.way === way).map(({ card }) => card);
}

export const trade = verb({
  name: 'trade',
  summary: 'Swap any cards with one survivor in your zone; both can then rearrange',
  rule: 'Cards',
  aside: true,
})
  .arg(
    'name',
    ownSurvivor('Who trades?', (_, survivor) => (survivor.mayTrade ? undefined : whyCannotPay(survivor))),
  )
  .arg('friend', {
    form: 'name',
    option: 'target',
    prompt: 'With whom?',
    candidates: ({ view }, { name: survivor }) =>
      view.survivors
        .filter((other) => other !== survivor)
        .map((other) => ({ value: other.name, detail: carried(other).join(', ') || 'no cards' })),
    read: ({ view }, word) =>
      found(
        view.survivors.find(({ name }) => name === word),
        word,
      ),
    refuse: (_, friend: Survivor, { name: survivor }) =>
      friend.at === survivor.at ? undefined : `${friend.name} is not with ${survivor.name} on ${survivor.at}.`,
  })
  .list('cards', {
    form: 'name',
    option: 'with',
    prompt: 'Which card changes hands?',
    candidates: ({ view }, { name: survivor, friend }) => [
      ...choicesOf(view, 'give', survivor),
      ...choicesOf(view, 'take', friend),
    ],
    read: (_, word) => found(transferIn(word), word),
    refuse: (_, { way, card }: Transfer, { name: survivor, friend }, earlier) =>
      whyNoOtherCopy(way === 'give' ? survivor : friend, card, cardsIn(earlier, way)),
  })
  .does({
    refuseWhole(_, { name: survivor, friend, cards }) {
      const taken = cardsIn(cards, 'take').length;
      if (taken > 0 && survivor.hasAsked && friend.seat !== survivor.seat)
        return `${survivor.name} has asked for a card in this round already.`;
      const full = whoLacksRoom(survivor, friend, taken - cardsIn(cards, 'give').length);
      return full && `${full.name} has no room for that: swap a card back, or discard one first.`;
    },
    preview: (_, { name: survivor, friend, cards }) =>
      friend.seat !== survivor.seat && cardsIn(cards, 'take').length > 0
        ? { text: `If ${friend.name}’s player wants to be asked, your turn stands still until they answer.` }
        : undefined,
    effect: (play, { name: { name }, friend, cards }) =>
      tradeOrAsk(play, { name, friend: friend.name, gave: cardsIn(cards, 'give'), took: cardsIn(cards, 'take') }),
  });
