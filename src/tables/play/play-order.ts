import { committedSource, type Roll } from '../../engine/chance/committed-dice.js';
import type { Seat } from '../../engine/events.js';
import type { CheckedOrder } from '../../engine/orders/checked.js';
import { legalOrder } from '../../engine/orders/legality.js';
import { type Applied, applyChecked, type Played, type PlayInputs } from '../../engine/play.js';
import { storedState } from '../../engine/stored-state.js';
import { END, type Order, orderText } from '../../engine/verb.js';
import { isInMidTurn } from '../clocks/waits.js';
import { countTurn } from '../club/entrants.js';
import type { Entry } from '../history/log.js';
import { postBoardIfReady } from '../outbox/boards.js';
import type { Profile } from '../players/profile.js';
import { lapseProposals } from '../proposals/pending.js';
import { planForNow } from '../seats/queries.js';
import type { Draft } from '../storage/draft.js';
import type { Plan, TableSeat } from '../table.js';
import type { PlayedBy, Told } from './story.js';
import { toldOf } from './telling.js';
import { openTurn } from './turns.js';

/** A seat's standing orders: those set at this table, and for the rest those of its first player's profile. */
export function standingOf(gameId: string, seat: TableSeat, profile: Profile | undefined): Record<string, string> {
  return { ...profile?.standing?.[gameId], ...seat.standing };
}

/** Rolls that are made through it are added to `rolls`. */
export function playInputsOf({ table, profiles }: Draft, rolls: Roll[]): PlayInputs {
  const answers = table.seats
    .filter(({ players }) => players.length > 0)
    .map((seat) => [seat.seat, standingOf(table.gameId, seat, profiles.get(seat.players[0] ?? ''))] as const);
  return { chance: committedSource(table.secret, table.counts.rolls, rolls), standing: Object.fromEntries(answers) };
}

function countLuck({ table }: Draft, rolls: readonly Roll[], orderedBy: Seat | undefined): void {
  for (const { chance, value, roller = orderedBy } of rolls) {
    const luck = chance === 'roll' && table.seats.find(({ seat }) => seat === roller)?.luck;
    if (luck) Object.assign(luck, { dice: luck.dice + 1, pips: luck.pips + value });
  }
}

/** Takes over what the rules did: the new state, the story, the dice and the log entry. */
export function recordPlay(draft: Draft, { state, happenings }: Played, rolls: readonly Roll[], entry: Entry): Told[] {
  const { table, game } = draft;
  const told = toldOf(draft, { state, happenings }, rolls, entry.seat);
  draft.state = state;
  table.story.push(...told);
  table.counts.rolls += rolls.length;
  countLuck(draft, rolls, entry.seat);
  draft.record({
    ...entry,
    rolls,
    happenings: happenings.map((happening, index) => ({ ...happening, text: told[index]?.text ?? '' })),
    rulesVersion: game.rulesVersion,
  });
  return told;
}

/** A person has played, so the counts of missed turns start again. */
export function notePresence({ table }: Draft, seat: TableSeat): void {
  seat.timeoutsInARow = 0;
  table.silentSeats = [];
}

export interface PlayedOrder extends Applied {
  readonly told: readonly Told[];
}

/** Carries out one order, and whatever follows if it ends a turn. */
export function playOrder(draft: Draft, seat: TableSeat, order: CheckedOrder, hand: PlayedBy): PlayedOrder {
  const { table, game, state: before } = draft;
  if (!order.holdsFor(before, seat.seat)) throw new Error(`"${orderText(order)}" was checked in another position`);
  const rolls: Roll[] = [];
  const applied = applyChecked(order, playInputsOf(draft, rolls));
  const byPerson = hand === 'player' || hand === 'plan';
  const storyLength = table.story.length;
  const told = recordPlay(draft, applied, rolls, {
    kind: 'order',
    seat: seat.seat,
    order: orderText(applied.order),
    hand,
  });
  seat.counter++;
  if (applied.revealing) {
    table.counts.reveals++;
    // A rewind that is being voted on would now take back a roll that the voters had not seen.
    lapseProposals(draft, ({ change }) => change.kind === 'rewind');
  }
  if (byPerson) notePresence(draft, seat);

  if (table.undoable[0]?.seat !== seat.seat || applied.revealing || !byPerson) draft.limitUndo(0);
  if (byPerson && !applied.revealing) {
    draft.undoStates.set(table.undoable.length, storedState(game, before));
    table.undoable.push({ seat: seat.seat, order: applied.order, entry: table.counts.entries, storyLength });
  }
  if (applied.handover) {
    countTurn(seat, hand, draft.actor?.userId);
    const isWaiting = order.verb !== END && isInMidTurn(game.status(draft.state).awaited, seat.seat);
    openTurn(draft, { label: seat.label, hand, kind: isWaiting ? 'waiting' : undefined });
    if (hand === 'player') seat.seenUntil = table.turn;
    // By finishing a turn, the seat's player has said no to handing it to a bot.
    if (byPerson) lapseProposals(draft, ({ change }) => change.kind === 'bot' && change.seat === seat.seat);
    postBoardIfReady(draft);
  }
  return { ...applied, told };
}

/** A plan's orders are kept as they were typed, perhaps with a nickname or without their piece. */
function isSameOrder(planned: Order, given: CheckedOrder): boolean {
  if (orderText(planned) === orderText(given.typed ?? given)) return true;
  const legal = legalOrder(given.situation.game, given.situation.position, planned);
  return legal.ok && orderText(legal.value) === orderText(given);
}

function planAfter(plan: Plan, given: CheckedOrder): Plan | undefined {
  const [next, ...orders] = plan.orders;
  if (!next || !isSameOrder(next, given)) return plan;
  return orders.length > 0 ? { ...plan, orders, stopped: undefined } : undefined;
}

/** Plays a legal order, and crosses it off this turn's plan if it was next there. The rest stays until the turn ends. */
export function playAndUpdatePlan(
  draft: Draft,
  seat: TableSeat,
  order: CheckedOrder,
  hand: 'player' | 'plan',
): PlayedOrder {
  const plan = planForNow(draft.table, seat);
  if (!plan) return playOrder(draft, seat, order, hand);
  seat.plan = planAfter(plan, order);
  const played = playOrder(draft, seat, order, hand);
  // Once its player has taken over, or the game has turned to another seat, no plan goes on by itself.
  if (seat.plan && (hand === 'player' || played.handover)) seat.plan = { ...seat.plan, automatic: false };
  return played;
}
