import { SILENCE } from '../../store/uptime.js';
import { MINUTE, NEVER } from '../../util/time.js';
import type { Services } from '../services.js';
import type { Table } from '../table.js';
import type { Outage } from './clock.js';
import { nextDueAt } from './next-due.js';

export const HEARTBEAT = SILENCE / 3;
const LATEST_ATTENTION = MINUTE;

/** The parts of Discord that this process serves. */
export interface Shards {
  readonly ids: readonly number[];
  readonly count: number;
}

/**
 * Says that players can reach the bot. After a gap, and `always` at start-up, the time since is an outage, as is a
 * jump of the system clock. If the last heartbeat lies in the future, that clock has been set back.
 */
export async function heartbeat(
  services: Services,
  { ids, count }: Shards,
  gap: 'always' | 'if-long' = 'if-long',
): Promise<void> {
  const { store } = services;
  // A nearly full disk takes a heartbeat long after it has refused a turn. Then this throws, and the time is an outage.
  if (store.tables.hasFailed) await store.rehearse();
  store.tables.hasFailed = false;
  const last = await store.uptime.heartbeats();
  const now = services.now();
  for (const shard of ids) {
    const beat = { shard, shardCount: count, aliveAt: new Date(now) };
    const since = last.find((each) => each.shard === shard)?.aliveAt;
    if (since && +since - now > SILENCE) {
      services.log.warn({ from: since }, 'the system clock was set back');
      await store.uptime.setBack(beat);
    } else if (!since || +since < now) {
      const down = since && (gap === 'always' || now - +since > SILENCE);
      await store.uptime.beat(beat, down ? since : undefined);
    }
  }
}

/**
 * Gives a function that tells since when a server's shard has had no heartbeat, if it has none. Nobody on that server
 * can take a turn.
 */
export async function silentShards(services: Services): Promise<(guildId: string | null) => number | undefined> {
  const silent = (await services.store.uptime.heartbeats()).filter(
    ({ aliveAt }) => services.now() - +aliveAt > SILENCE,
  );
  return (guildId) =>
    silent
      .find(({ shard, shardCount }) => (BigInt(guildId ?? 0) >> 22n) % BigInt(shardCount) === BigInt(shard))
      ?.aliveAt.getTime();
}

/**
 * The outages since a table's clocks were last read, including one that is still going on. A table that was due and was
 * not attended to, whatever the fault, has had an outage of its own: nobody runs out of time without their reminders.
 */
export async function outagesAt(services: Services, table: Table): Promise<Outage[]> {
  const { guildId, readAt } = table;
  // The silence is read first. If a heartbeat ends it between the two reads, the second finds it as a recorded outage.
  const silentSince = (await silentShards(services))(guildId);
  const recorded = await services.store.uptime.outagesAfter(new Date(readAt));
  return [
    ...recorded.map(({ startAt, endAt }) => ({ from: +startAt, to: +endAt })),
    ...(silentSince === undefined ? [] : [{ from: silentSince, to: NEVER }]),
    { from: nextDueAt(table) + LATEST_ATTENTION, to: NEVER },
  ];
}
