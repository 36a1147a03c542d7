import { oneOf } from '../../../engine/orders/arguments.js';
import type { Choice } from '../../../engine/verb.js';
import { must } from '../../../util/result.js';
import { capitalised } from '../../../util/words.js';
import { CARDS, type CardId, isAction, TRIGGERS, type Trigger } from '../content/cards.js';
import { idsOf } from '../content/traits.js';
import { type Position, verb } from '../events.js';
import { handOf } from '../rules/decks.js';
import { ZOMBIES } from '../rules/sides.js';
import type { Held, State } from '../state.js';
import { cardChoices, whyNoCards } from './arguments.js';

type When = Trigger | 'never';

/** A copy that is not armed yet, or else one that is armed otherwise. */
function copyToArm(state: State, seat: string, card: CardId, when: When = 'next'): Held | undefined {
  const copies = handOf(state, seat).filter((held) => held.card === card && (held.armed ?? 'never') !== when);
  return copies.find(({ armed }) => !armed) ?? copies[0];
}

function whenChoices({ seat }: Position): Choice<When>[] {
  const triggers = idsOf(TRIGGERS).filter((trigger) => trigger !== 'rival' || seat !== ZOMBIES);
  return [
    ...triggers.map((value) => ({ value, label: capitalised(TRIGGERS[value]) })),
    { value: 'never', label: 'Not for now' },
  ];
}

export const arm = verb({
  name: 'arm',
  summary: 'Set in secret when a fight card is to be played for you',
  rule: 'Cards',
  aside: true,
  refuse: whyNoCards,
})
  .arg(
    'card',
    oneOf({
      option: 'with',
      prompt: 'Arm which card?',
      candidates: cardChoices,
      refuse: (_, card) => (isAction(card) ? `${CARDS[card].name} is not for a fight: play ${card}.` : undefined),
    }),
  )
  .optional('when', oneOf({ prompt: 'To be played when?', candidates: whenChoices }))
  .does({
    refuseWhole: ({ view, seat }, { card, when }) =>
      copyToArm(view, seat, card, when) ? undefined : `${CARDS[card].name} is set that way already.`,
    effect(play, { card, when = 'next' }, seat) {
      const armed = when === 'never' ? null : when;
      must(copyToArm(play.state, seat, card, when)).armed = armed;
      play.emit({ type: 'armed', card, when: armed }, { seenBy: [seat] });
    },
  });
