import { must, ok, type Result, refused } from '../../../util/result.js';
import { listOf } from '../../../util/words.js';
import { type ActionId, CARDS, isAction } from '../content/cards.js';
import { type Position, verb } from '../events.js';
import { ACTIONS, type CardTarget, isPlayable, targetsFor } from '../rules/card-effects.js';
import { cardsOf, discard, handOf } from '../rules/decks.js';
import { cardChoices, whyNoCards } from './arguments.js';

const MOST_NAMED = 6;

function whatItNeeds(position: Position, card: ActionId): string {
  const targets = targetsFor(position, card)
    .slice(0, MOST_NAMED)
    .map(({ choice }) => choice.value);
  return `${CARDS[card].name} needs ${ACTIONS[card].needs}${targets.length > 0 ? `: try ${listOf(targets, 'or')}` : ''}.`;
}

function readAction({ view, seat }: Position, word: string): Result<ActionId> {
  const card = cardsOf(view, seat).find((held) => held === word);
  if (!card) return refused(`You hold no ${word}.`);
  return isAction(card) ? ok(card) : refused(`${CARDS[card].name} is played in a fight: arm ${card}.`);
}

export const play = verb({
  name: 'play',
  summary: 'Play a card from your hand now',
  rule: 'Cards',
  refuse: whyNoCards,
})
  .arg('card', {
    form: 'name',
    option: 'with',
    prompt: 'Play which card?',
    candidates: cardChoices,
    read: readAction,
    refuse: (position, card) => (isPlayable(position, card) ? undefined : whatItNeeds(position, card)),
  })
  .optional('target', {
    form: 'place',
    option: 'target',
    prompt: 'On what?',
    candidates: (position, { card }) => targetsFor(position, card).map(({ choice }) => choice),
    read(position, word, { card }): Result<CardTarget> {
      if (!ACTIONS[card].targets) return refused(`${CARDS[card].name} takes no target.`);
      const target = targetsFor(position, card).find(({ choice }) => choice.value === word);
      return target ? ok(target) : refused(whatItNeeds(position, card));
    },
  })
  .does({
    refuseWhole: (position, { card, target }) =>
      ACTIONS[card].targets && !target ? whatItNeeds(position, card) : undefined,
    preview: (_, { card }) => ({ text: `${CARDS[card].name}: ${CARDS[card].text}.` }),
    effect(playing, { card, target }, seat) {
      const { state } = playing;
      discard(state, seat, must(handOf(state, seat).find((held) => held.card === card)));
      playing.emit({ type: 'played', seat, card, ...(target && { target: target.choice.value }) });
      (target ?? ACTIONS[card]).effect?.(playing);
    },
  });
