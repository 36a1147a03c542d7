import { SILENCE } from '../store/uptime.js';
import type { Club } from './club.js';

export const HEARTBEAT = SILENCE / 3;

/** The parts of Discord that this process serves. */
export interface Shards {
  readonly ids: readonly number[];
  readonly count: number;
}

/** Says that players can reach the bot. After a gap, and `always` at start-up, the time since is an outage. */
export async function heartbeat(
  club: Club,
  { ids, count }: Shards,
  gap: 'always' | 'if-long' = 'if-long',
): Promise<void> {
  const now = club.now();
  const last = await club.store.uptime.heartbeats();
  for (const shard of ids) {
    const since = last.find((beat) => beat.shard === shard)?.aliveAt;
    if (since && +since >= now) continue;
    const down = since && (gap === 'always' || now - +since > SILENCE);
    await club.store.uptime.beat({ shard, shardCount: count, aliveAt: new Date(now) }, down ? since : undefined);
  }
}

/** Tells, for a server, whether its shard has fallen silent. Its tables must wait: nobody there can take a turn. */
export async function outOfReach(club: Club): Promise<(guildId: string | null) => boolean> {
  const silent = (await club.store.uptime.heartbeats()).filter(({ aliveAt }) => club.now() - +aliveAt > SILENCE);
  return (guildId) =>
    silent.some(({ shard, shardCount }) => (BigInt(guildId ?? 0) >> 22n) % BigInt(shardCount) === BigInt(shard));
}
