import type { Level } from '../../engine/bots/bots.js';
import { checkOrder } from '../../engine/orders/checked.js';
import { positionOf, viewOf } from '../../engine/position.js';
import { type Order, orderText } from '../../engine/verb.js';
import type { Job } from '../../workers/jobs.js';
import { askWorker, serverOf } from '../long-work.js';
import { paced } from '../pacing.js';
import { playOrder } from '../play/play-order.js';
import type { PlayedBy } from '../play/story.js';
import { decline } from '../refusal.js';
import type { Services } from '../services.js';
import type { Draft } from '../storage/draft.js';
import type { OpenTable, TableSeat } from '../table.js';

/** A bot that needs more than this in one turn is going round in circles. */
const MOST_QUESTIONS = 1000;
const SEED_BYTES = 3;

function question(services: Services, { game, state }: OpenTable, { seat }: TableSeat, level: Level): Job<'think'> {
  const seed = Number.parseInt(services.randomHex(SEED_BYTES), 16);
  return { name: 'think', input: { gameId: game.id, view: viewOf(game, state, seat), seat, level, seed } };
}

export function maySuggest({ game, state }: OpenTable, { seat }: TableSeat): boolean {
  return game.advice.mayAskBot(positionOf(game, state, seat));
}

/** What the seat's bot would order, up to the next roll. */
export function suggestOrders(services: Services, open: OpenTable, seat: TableSeat): Promise<readonly Order[]> {
  return maySuggest(open, seat)
    ? askWorker(services, open.table, question(services, open, seat, 'normal'))
    : decline('This table plays that side without hints.');
}

/** Says whether the turn has passed. */
async function playNextOrders(draft: Draft, seat: TableSeat, level: Level, hand: PlayedBy): Promise<boolean> {
  const { services, table } = draft;
  const lane = table.seats.every(({ bot }) => bot) ? 'unattended' : 'reply';
  const orders = await services.workers.run(question(services, draft, seat, level), lane, serverOf(table));
  for await (const order of paced(orders)) {
    const checked = checkOrder(draft.game, draft.state, seat.seat, order);
    if (!checked.ok) throw new Error(`The bot ordered "${orderText(order)}": ${checked.reason}`);
    const { handover, revealing } = playOrder(draft, seat, checked.value, hand);
    if (handover || revealing) return handover;
  }
  return false;
}

/** Plays the rest of a seat's turn. If its bot fails, random legal orders keep the game going. */
export async function playBotTurn(draft: Draft, seat: TableSeat, hand: PlayedBy): Promise<void> {
  let level = seat.bot ?? 'normal';
  for (let asked = 0; asked < MOST_QUESTIONS; asked++) {
    try {
      if (await playNextOrders(draft, seat, level, hand)) return;
    } catch (err) {
      if (level === 'random') throw err;
      draft.services.log.error({ err, table: draft.table.id }, 'a bot failed, and finishes its turn at random');
      level = 'random';
    }
  }
  throw new Error('The bot never ended its turn');
}
