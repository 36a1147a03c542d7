import { stomp } from '../src/games/stomp/game.js';
import { leaseDueTables } from '../src/tables/clocks/scheduler.js';
import { tablesWithNotices } from '../src/tables/outbox/delivery.js';
import { seatById } from '../src/tables/seats/queries.js';
import { tableIn } from '../src/tables/storage/loading.js';
import { range } from '../src/util/lists.js';
import { must } from '../src/util/result.js';
import { reportRatio, timed } from './figures.js';
import { type Rig, withRig } from './rig.js';
import { playTurn, startTable, type Turn } from './tables.js';

const SAMPLES = 100;
const TICKS = 1000;
const LONG_GAME = 'rounds: 200, spawns: 0';

/** Passing makes every turn alike, and the game long. */
async function pass(rig: Rig, channel: string): Promise<number> {
  const { table } = await tableIn(rig.services, channel);
  const [player] = seatById(table, must(table.waits[0]).seat).players;
  const turn: Turn = { channel, orders: 'end', user: must(rig.users.find(({ id }) => id === player)) };
  return (await playTurn(rig, turn)).ms;
}

/** Copies a game that is some turns old, with its history, until `count` are running. */
async function fill(rig: Rig, count: number): Promise<string> {
  const { db } = rig;
  const channel = await startTable(rig, stomp, LONG_GAME);
  for (let turn = 0; turn < 10; turn++) await pass(rig, channel);
  const { log, turns, seatings, ...row } = await db.gameTable.findFirstOrThrow({
    include: { log: true, turns: true, seatings: true },
  });
  for (const copy of range(count - 1)) {
    const tableId = `copy-${copy}`;
    await db.$transaction([
      db.gameTable.createMany({
        data: { ...row, id: tableId, channelId: tableId, openChannelId: tableId, guildId: String(copy) },
      }),
      db.logEntry.createMany({
        data: log.map((entry) => ({
          ...entry,
          tableId,
          interactionId: entry.interactionId && `${copy} ${entry.number}`,
        })),
      }),
      db.turn.createMany({ data: turns.map((turn) => ({ ...turn, tableId })) }),
      db.seating.createMany({
        data: seatings.map((seating) => ({ ...seating, tableId, userId: `${copy} ${seating.userId}` })),
      }),
    ]);
  }
  return channel;
}

async function alternate(
  times: number,
  ...measures: readonly (() => Promise<number>)[]
): Promise<[number[], number[]]> {
  const results: [number[], number[]] = [[], []];
  for (let time = 0; time < times; time++) {
    for (const [index, measure] of measures.entries()) results[index]?.push(await measure());
  }
  return results;
}

function idleTick({ services }: Rig): Promise<number> {
  return timed(() => Promise.all([leaseDueTables(services), tablesWithNotices(services, 1)]));
}

export async function measureManyGames(): Promise<void> {
  await withRig((many) =>
    withRig(async (few) => {
      const [crowded, roomy] = [await fill(many, 10_000), await fill(few, 100)];
      reportRatio(
        'a turn among 10,000 games against 100',
        ...(await alternate(
          SAMPLES,
          () => pass(many, crowded),
          () => pass(few, roomy),
        )),
        1.2,
      );
      reportRatio(
        'an idle tick among 10,000 against 100',
        ...(await alternate(
          TICKS,
          () => idleTick(many),
          () => idleTick(few),
        )),
        1.2,
      );
    }),
  );
}

/** Turns 480 to 519 of one game, each beside turn 5 of a new one. */
export async function measureLongGame(): Promise<void> {
  await withRig(async (rig) => {
    const old = await startTable(rig, stomp, LONG_GAME);
    for (let turn = 1; turn < 480; turn++) await pass(rig, old);
    const fifthTurn = async (): Promise<number> => {
      const young = await startTable(rig, stomp, LONG_GAME);
      for (let turn = 1; turn < 5; turn++) await pass(rig, young);
      return pass(rig, young);
    };
    reportRatio('turn 500 against turn 5', ...(await alternate(40, () => pass(rig, old), fifthTurn)), 1.2);
  });
}
