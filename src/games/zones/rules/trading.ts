// A trade that takes a friend's card can need their yes. Until they answer, only the two seats stand still.

import { without } from '../../../util/lists.js';
import { listOf } from '../../../util/words.js';
import { figureOf, type Play } from '../events.js';
import type { State, Survivor, Trade } from '../state.js';
import { pay } from './actions.js';
import { survivorNamed } from './board.js';
import { carried, freeSlots, giveUpCarried, stow, stowLoose } from './inventory.js';

/** Whoever would have more cards than slots. */
export function whoLacksRoom(survivor: Survivor, friend: Survivor, gain: number): Survivor | undefined {
  const receiver = gain > 0 ? survivor : friend;
  return Math.abs(gain) > freeSlots(receiver) ? receiver : undefined;
}

function swap(play: Play, { name, friend: friendName, gave, took }: Trade): void {
  const [survivor, friend] = [survivorNamed(play.state, name), survivorNamed(play.state, friendName)];
  if (!survivor.mayTrade) pay(play, survivor);
  delete survivor.mayTrade;
  for (const card of gave) giveUpCarried(survivor, card);
  for (const card of took) giveUpCarried(friend, card);
  for (const card of gave) stow(friend, card);
  for (const card of took) stow(survivor, card);
  stowLoose(friend);
  survivor.mayRearrange = friend.mayRearrange = true;
  play.emit({ type: 'traded', who: figureOf(survivor), friend: friend.name, gave, took }, { affects: [friend.seat] });
}

/** Carries out a trade, or asks for it if the friend's standing order says so. */
export function tradeOrAsk(play: Play, trade: Trade): void {
  const { state } = play;
  const [survivor, friend] = [survivorNamed(state, trade.name), survivorNamed(state, trade.friend)];
  const wish = friend.seat === survivor.seat ? 'free' : play.standing(friend.seat, 'take');
  // A copy in reserve is taken before one in hand.
  const guarded = wish === 'hands' ? without(trade.took, friend.reserve) : trade.took;
  if (wish === 'free' || guarded.length === 0) return swap(play, trade);
  state.requests.push(trade);
  survivor.hasAsked = true;
  play.emit({ type: 'asked', who: figureOf(survivor), friend: friend.name, gave: trade.gave, took: trade.took });
}

export function requestBy(state: State, seat: string): Trade | undefined {
  return state.requests.find(({ name }) => survivorNamed(state, name).seat === seat);
}

/** The oldest that a seat has to answer. */
export function requestTo(state: State, seat: string): Trade | undefined {
  return state.requests.find(({ friend }) => survivorNamed(state, friend).seat === seat);
}

/** To follow "Your turn to". */
export function taskOfRequest({ name, friend, gave, took }: Trade): string {
  return `say if ${name} may have ${friend}’s ${listOf(took)}${gave.length > 0 ? ` for the ${listOf(gave)}` : ''}`;
}

export function closeRequest(play: Play, request: Trade, how: 'granted' | 'refused' | 'withdrawn'): void {
  const { state } = play;
  const survivor = survivorNamed(state, request.name);
  state.requests = state.requests.filter((each) => each !== request);
  if (how !== 'granted')
    return play.emit({ type: 'went-without', who: figureOf(survivor), friend: request.friend, how });
  delete survivor.hasAsked;
  swap(play, request);
}

/** Drops each request that other seats or the zombies have made impossible. */
export function lapseRequests(play: Play): void {
  const { state } = play;
  state.requests = state.requests.filter(({ name, friend: friendName, gave, took }) => {
    const [survivor, friend] = [name, friendName].map((each) => state.survivors.find((one) => one.name === each));
    if (!survivor) return false;
    const stands =
      friend?.at === survivor.at &&
      without(gave, carried(survivor)).length + without(took, carried(friend)).length === 0 &&
      !whoLacksRoom(survivor, friend, took.length - gave.length);
    if (!stands) play.emit({ type: 'went-without', who: figureOf(survivor), friend: friendName, how: 'lapsed' });
    return stands;
  });
}
