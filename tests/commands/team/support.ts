import type { Message } from '../../../src/practice/stand-in/messages.js';
import { controlsOf, type User } from '../../../src/practice/stand-in/user.js';
import { ann, bob, cat } from '../../games/zones/support.js';
import type { Shamble } from '../../support/shamble.js';
import { SECOND_SEAT, zonesTable } from '../../support/zones.js';

/** Ada's Ann, Bea's Bob and Cy's Cat, all on a1. */
export const threeFriends = (pieces: object[] = [], more = {}) =>
  zonesTable(
    [
      ann('a1', { hands: ['pan'] }),
      bob('a1', { ...SECOND_SEAT, hands: ['axe', 'pistol'], reserve: ['food'] }),
      cat('a1', { seat: 'player-3' }),
      ...pieces,
    ],
    more,
  );

export async function pick(shamble: Shamble, user: User, message: Message, value: string, prompt?: string) {
  const menu = controlsOf(message).find((each) => 'placeholder' in each && each.placeholder === prompt)?.custom_id;
  const answer = await user.select(message, value, { menu });
  await shamble.settle();
  return answer.message!;
}

export async function fillIn(
  shamble: Shamble,
  user: User,
  message: Message,
  label: string,
  entries: Record<string, string>,
) {
  const { modal } = await user.click(message, label);
  const answer = await user.submit(modal!, entries);
  await shamble.settle();
  return answer.message!;
}
