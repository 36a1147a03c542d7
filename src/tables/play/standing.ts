import type { Game, StandingOrder } from '../../engine/game.js';
import { standingAnswer } from '../../engine/play.js';
import { changeProfile, profileOf } from '../players/preferences.js';
import { decline } from '../refusal.js';
import { ownSeat } from '../seats/queries.js';
import type { Actor, Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import type { TableRef } from '../storage/loading.js';
import type { OpenTable, TableSeat } from '../table.js';
import { requirePhase } from '../table.js';
import { standingOf } from './play-order.js';

export interface AnsweredOrder extends StandingOrder {
  readonly answer: string;
}

function answered(game: Game, chosen: Readonly<Record<string, string>> = {}): AnsweredOrder[] {
  return game.extras.standingOrders.map((order) => ({
    ...order,
    answer: standingAnswer(game, order.key, chosen),
  }));
}

function requireAnswer(game: Game, key: string, value: string): void {
  const order = game.extras.standingOrders.find((each) => each.key === key);
  if (!order?.answers.some((answer) => answer.value === value)) decline(`${game.title} has no such standing order.`);
}

export async function ownStandingOrders(services: Services, user: string, game: Game): Promise<AnsweredOrder[]> {
  return answered(game, (await profileOf(services, user)).standing?.[game.id]);
}

export async function seatStandingOrders(services: Services, game: Game, seat: TableSeat): Promise<AnsweredOrder[]> {
  return answered(game, standingOf(game.id, seat, await profileOf(services, seat.players[0] ?? '')));
}

export async function setOwnStandingOrder(
  services: Services,
  user: string,
  game: Game,
  key: string,
  value: string,
): Promise<void> {
  requireAnswer(game, key, value);
  await changeProfile(services, user, ({ standing }) => ({
    standing: { ...standing, [game.id]: { ...standing?.[game.id], [key]: value } },
  }));
}

export function setSeatStandingOrder(
  services: Services,
  ref: TableRef,
  actor: Actor,
  key: string,
  value: string,
): Promise<OpenTable> {
  return changeTable(services, ref, actor, (draft) => {
    requirePhase(draft.table, 'running', 'paused');
    requireAnswer(draft.game, key, value);
    const seat = ownSeat(draft.table, actor.userId);
    seat.standing[key] = value;
    draft.record({ kind: 'standing-order', seat: seat.seat });
    return draft;
  });
}
