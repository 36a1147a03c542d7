import { SILENCE } from '../../store/uptime.js';
import { NEVER } from '../../util/time.js';
import type { Services } from '../services.js';
import type { Table } from '../table.js';
import type { Outage } from './clock.js';

export const HEARTBEAT = SILENCE / 3;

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
  const last = await services.store.uptime.heartbeats();
  const now = services.now();
  for (const shard of ids) {
    const beat = { shard, shardCount: count, aliveAt: new Date(now) };
    const since = last.find((each) => each.shard === shard)?.aliveAt;
    if (since && +since - now > SILENCE) {
      services.log.warn({ from: since }, 'the system clock was set back');
      await services.store.uptime.setBack(beat);
    } else if (!since || +since < now) {
      const down = since && (gap === 'always' || now - +since > SILENCE);
      await services.store.uptime.beat(beat, down ? since : undefined);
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

/** The outages since a table's clocks were last read, including one that is still going on. */
export async function outagesAt(services: Services, { guildId, readAt }: Table): Promise<Outage[]> {
  // The silence is read first. If a heartbeat ends it between the two reads, the second finds it as a recorded outage.
  const silentSince = (await silentShards(services))(guildId);
  const recorded = await services.store.uptime.outagesAfter(new Date(readAt));
  return [
    ...recorded.map(({ startAt, endAt }) => ({ from: +startAt, to: +endAt })),
    ...(silentSince === undefined ? [] : [{ from: silentSince, to: NEVER }]),
  ];
}
