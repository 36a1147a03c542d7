import type { Choice } from '../../../engine/verb.js';
import { unique } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { capitalised, listOf } from '../../../util/words.js';
import { ACTIONS } from '../actions.js';
import { type ActionId, CARDS, type CardId, isAction, TRIGGERS, type Trigger } from '../content/cards.js';
import { idsOf } from '../content/traits.js';
import { cardsOf, discard, handOf } from '../decks.js';
import { type Position, verb } from '../events.js';
import { type Held, type State, ZOMBIES } from '../state.js';
import { whyMidFight } from './actors.js';

const MOST_NAMED = 6;

function whyNoCards(position: Position): string | undefined {
  return whyMidFight(position) ?? (handOf(position.view, position.seat).length > 0 ? undefined : 'You hold no cards.');
}

function cardChoices({ view, seat }: Position): Choice[] {
  return unique(cardsOf(view, seat)).map((card) => ({
    value: card,
    label: CARDS[card].name,
    detail: CARDS[card].text,
  }));
}

export function targetsFor(position: Position, card: ActionId): Choice[] {
  return position.remember(`targets ${card}`, () => ACTIONS[card].targets?.(position.view, position.seat) ?? []);
}

export function isPlayable(position: Position, card: ActionId): boolean {
  return ACTIONS[card].isPlayable?.(position.view) ?? targetsFor(position, card).length > 0;
}

function whatItNeeds(position: Position, card: ActionId): string {
  const targets = targetsFor(position, card)
    .slice(0, MOST_NAMED)
    .map(({ value }) => value);
  return `${CARDS[card].name} needs ${ACTIONS[card].needs}${targets.length > 0 ? `: try ${listOf(targets, 'or')}` : ''}.`;
}

export const play = verb<{ card: ActionId; target?: string }>({
  name: 'play',
  summary: 'Play a card from your hand now',
  rule: 'Cards',
  refuse: whyNoCards,
  args: {
    card: {
      form: 'name',
      option: 'with',
      prompt: 'Play which card?',
      candidates: cardChoices,
      refuse(position, { card }: { card: CardId }) {
        if (!isAction(card)) return `${CARDS[card].name} is played in a fight: arm ${card}.`;
        return isPlayable(position, card) ? undefined : whatItNeeds(position, card);
      },
    },
    target: {
      form: 'place',
      option: 'target',
      prompt: 'On what?',
      optional: true,
      candidates: (position, { card }) => targetsFor(position, card),
      refuse(position, { card, target }) {
        if (!ACTIONS[card].targets) return `${CARDS[card].name} takes no target.`;
        return targetsFor(position, card).some(({ value }) => value === target)
          ? undefined
          : whatItNeeds(position, card);
      },
    },
  },
  refuseWhole: (position, { card, target }) =>
    ACTIONS[card].targets && !target ? whatItNeeds(position, card) : undefined,
  preview: (_, { card }) => ({ text: `${CARDS[card].name}: ${CARDS[card].text}.` }),
  effect(playing, { card, target }, seat) {
    const { state } = playing;
    discard(state, seat, must(handOf(state, seat).find((held) => held.card === card)));
    playing.emit({ type: 'played', seat, card, ...(target && { target }) });
    ACTIONS[card].effect(playing, target ?? '');
  },
});

type When = Trigger | 'never';

/** A copy that is not armed yet, or else one that is armed otherwise. */
function copyToArm(state: State, seat: string, card: CardId, when: When = 'next'): Held | undefined {
  const copies = handOf(state, seat).filter((held) => held.card === card && (held.armed ?? 'never') !== when);
  return copies.find(({ armed }) => !armed) ?? copies[0];
}

export const arm = verb<{ card: CardId; when?: When }>({
  name: 'arm',
  summary: 'Set in secret when a fight card is to be played for you',
  rule: 'Cards',
  aside: true,
  refuse: whyNoCards,
  args: {
    card: {
      form: 'name',
      option: 'with',
      prompt: 'Arm which card?',
      candidates: cardChoices,
      refuse: (_, { card }) => (isAction(card) ? `${CARDS[card].name} is not for a fight: play ${card}.` : undefined),
    },
    when: {
      form: 'name',
      option: 'target',
      prompt: 'To be played when?',
      optional: true,
      candidates: ({ seat }) => [
        ...idsOf(TRIGGERS)
          .filter((trigger) => trigger !== 'rival' || seat !== ZOMBIES)
          .map((value) => ({ value, label: capitalised(TRIGGERS[value]) })),
        { value: 'never', label: 'Not for now' },
      ],
    },
  },
  refuseWhole: ({ view, seat }, { card, when }) =>
    copyToArm(view, seat, card, when) ? undefined : `${CARDS[card].name} is set that way already.`,
  effect(playing, { card, when = 'next' }, seat) {
    const armed = when === 'never' ? null : when;
    must(copyToArm(playing.state, seat, card, when)).armed = armed;
    playing.emit({ type: 'armed', card, when: armed }, { seenBy: [seat] });
  },
});
