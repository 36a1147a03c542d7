import type { Seat } from '../../engine/events.js';
import type { Scene } from '../../engine/scene.js';
import { chapterFor } from '../outbox/boards.js';
import type { Chapter } from '../play/story.js';
import { decline } from '../refusal.js';
import type { Services } from '../services.js';
import { documents } from '../storage/documents.js';
import type { Table, TableSeat } from '../table.js';
import type { TurnRecord } from './log.js';

export async function turnsBetween(
  services: Services,
  tableId: string,
  first: number,
  last: number,
): Promise<(TurnRecord & { number: number })[]> {
  const rows = await services.store.history.turnsBetween(tableId, first, last);
  return rows.map(({ number, document }) => ({ ...documents.turn.read(document), number }));
}

export async function chaptersBetween(
  services: Services,
  table: Table,
  first: number,
  last: number,
  seat: Seat | null,
): Promise<Chapter[]> {
  return (await turnsBetween(services, table.id, first, last)).map(({ chapter }) => chapterFor(seat, chapter));
}

/** What has happened since the seat's player last ended a turn. A spectator gets the last round. */
export async function recapFor(services: Services, table: Table, seat: TableSeat | undefined): Promise<Chapter[]> {
  const since = seat ? seat.seenUntil : table.turn - table.seats.length;
  const ended = await chaptersBetween(services, table, since + 1, table.turn, seat?.seat ?? null);
  const underWay = seat ? [chapterFor(seat.seat, { label: seat.label, told: table.story })] : [];
  return [...ended, ...underWay.filter(({ told }) => told.length > 0)];
}

/** One step of a replay. It is what the public saw. */
export async function replayStep(
  services: Services,
  table: Table,
  number: number,
): Promise<{ chapter: Chapter; scene: Scene }> {
  const row =
    (await services.store.history.turn(table.id, number)) ?? decline(`This game has turns 1 to ${table.turn}.`);
  return {
    chapter: chapterFor(null, documents.turn.read(row.document).chapter),
    scene: documents.scene.read(row.scene),
  };
}
