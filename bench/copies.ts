import { inSlices } from '../src/store/slices.js';
import { range } from '../src/util/lists.js';
import type { Rig } from './rig.js';

const COPIES_AT_A_TIME = 100;

/** Copies a channel's game with its history. Each copy is on a server of its own, and has the same players or others. */
export async function copyGame(
  rig: Rig,
  channelId: string,
  count: number,
  players: 'the same' | 'others',
): Promise<void> {
  const { db } = rig;
  await rig.idle();
  const { log, turns, seatings, live, ...row } = await db.gameTable.findFirstOrThrow({
    where: { channelId },
    include: { log: true, turns: true, seatings: true, live: true },
  });
  for await (const copies of inSlices(range(count), COPIES_AT_A_TIME)) {
    const ids = copies.map((copy) => `${row.id}-${copy}`);
    const each = <Row>(rows: readonly Row[], change: (row: Row, id: string) => object): { data: Row[] } => ({
      data: ids.flatMap((id) => rows.map((original) => ({ ...original, ...change(original, id) }))),
    });
    await db.$transaction([
      db.gameTable.createMany(
        each([row], ({ openChannelId, document }, id) => ({
          ...{ id, channelId: id, openChannelId: openChannelId && id, guildId: id },
          document: document.replaceAll(row.id, id).replaceAll(channelId, id),
        })),
      ),
      db.logEntry.createMany(
        each(log, ({ interactionId }, tableId) => ({
          tableId,
          interactionId: interactionId && tableId + interactionId,
        })),
      ),
      db.turn.createMany(each(turns, (_, tableId) => ({ tableId }))),
      db.livePost.createMany(
        each(live, ({ messageId }, tableId) => ({ tableId, messageId: tableId + messageId, changes: 0 })),
      ),
      db.seating.createMany(
        each(seatings, ({ userId }, tableId) => ({
          tableId,
          userId: players === 'others' ? tableId + userId : userId,
        })),
      ),
    ]);
  }
}
