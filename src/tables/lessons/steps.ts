// A lesson is played at a real table, which always waits for its learner. The other seats move only by its script.

import { maySee } from '../../engine/events.js';
import { attemptStep, type Lesson, stageOf } from '../../engine/lesson.js';
import { checkOrder } from '../../engine/orders/checked.js';
import { storedState } from '../../engine/stored-state.js';
import { type Order, orderText } from '../../engine/verb.js';
import { must } from '../../util/result.js';
import { awaitSeats } from '../clocks/waits.js';
import { emptySeat } from '../lobby/lobby.js';
import { publicScene } from '../outbox/boards.js';
import type { OrdersGiven } from '../play/orders.js';
import { recordPlay } from '../play/play-order.js';
import { closeTable } from '../play/turns.js';
import { decline } from '../refusal.js';
import type { Draft } from '../storage/draft.js';
import type { TableSeat } from '../table.js';
import { editionOf, progressOf } from './progress.js';

/** Lays out a step's position. */
export function stageStep(draft: Draft, learner: TableSeat, lesson: Lesson, index: number): void {
  const { table, game } = draft;
  const { setUp, state } = stageOf(game, lesson, index);
  const offers = game.seats(setUp).filter(({ seat }) => setUp.seats.includes(seat));
  table.seats = offers.map((offer) => (offer.seat === learner.seat ? learner : { ...emptySeat(offer), bot: 'normal' }));
  table.lesson = { id: lesson.id, edition: editionOf(game, lesson), step: index, done: false };
  draft.state = state;
  table.turn++;
  draft.turns.push({
    number: table.turn,
    record: { round: game.status(state).round, labels: [learner.label], chapter: { told: table.story }, reveals: 0 },
    scene: publicScene(draft),
    state: storedState(game, state),
  });
  table.story = [];
  Object.assign(learner, { briefed: true, seenUntil: table.turn });
  awaitSeats(table, [{ seat: learner.seat, turn: `step-${table.turn}`, task: 'take a lesson' }]);
  table.calls = [];
  draft.record({ kind: 'lesson', seat: learner.seat });
}

/** Goes to a step, or past the last to the lesson's end. */
export function goToStep(draft: Draft, learner: TableSeat, lesson: Lesson, index: number): void {
  if (index < lesson.steps.length) return stageStep(draft, learner, lesson, index);
  closeTable(draft, 'finished');
  draft.record({ kind: 'lesson', seat: learner.seat });
}

/** Takes back the order that did the step. */
export function undoStep(draft: Draft, learner: TableSeat): Order {
  const progress = progressOf(draft);
  if (!progress?.done) decline('There is nothing to undo: this step has just begun.');
  const [verb = '', ...words] = must(learner.lastOrder).line.split(' ');
  stageStep(draft, learner, progress.lesson, progress.index);
  return { verb, words };
}

/** A step takes one order. A wrong one changes nothing. */
export function giveLessonOrder(draft: Draft, learner: TableSeat, user: string, order: Order): OrdersGiven {
  const { table, game } = draft;
  const refuse = (reason: string): OrdersGiven => ({
    ...{ table, game, state: draft.state },
    ...{ orders: [], told: [], refused: { order, reason } },
  });
  const progress = progressOf(draft);
  if (!progress) return refuse('');
  if (progress.done) return refuse('This step is done. *Next* goes on.');
  const checked = checkOrder(game, draft.state, learner.seat, order);
  const played = checked.ok ? attemptStep(progress.step, checked.value) : checked;
  if (!played.ok) return refuse(played.reason);

  for (const applied of played.value) {
    const seat = game.status(draft.state).awaited[0]?.seat;
    const hand = seat === learner.seat ? 'player' : 'bot';
    // Scripted dice are no rolls of the table's, so none is logged or counted as luck.
    recordPlay(draft, applied, [], { kind: 'order', seat, order: orderText(applied.order), hand });
  }
  const own = must(played.value[0]).order;
  must(table.lesson).done = true;
  learner.counter++;
  learner.lastOrder = { user, at: draft.now, line: orderText(own) };
  const told = table.story.filter((each) => maySee(learner.seat, each));
  return { table, game, state: draft.state, orders: [own], told };
}
