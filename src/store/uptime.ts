import type { Heartbeat, Outage } from '../generated/sqlite/client.js';
import type { Database } from './database.js';

/** A shard without a heartbeat for longer than this is down. */
export const SILENCE = 30_000;

export class UptimeStore {
  constructor(private readonly db: Database) {}

  heartbeats(): Promise<Heartbeat[]> {
    return this.db.heartbeat.findMany();
  }

  /** Records a shard's heartbeat together with the outage that it ends, if any. */
  async beat(beat: Heartbeat, downSince?: Date): Promise<void> {
    const { shard, shardCount, aliveAt } = beat;
    await this.db.$transaction(async (tx) => {
      await tx.heartbeat.upsert({ where: { shard }, create: beat, update: beat });
      await tx.heartbeat.deleteMany({ where: { shard: { gte: shardCount } } });
      if (!downSince) return;
      const key = { shard, startAt: downSince };
      await tx.outage.upsert({
        where: { shard_startAt: key },
        create: { ...key, endAt: aliveAt },
        update: { endAt: aliveAt },
      });
    });
  }

  /**
   * Records a heartbeat after the system clock was set back. Due times were set by the old clock, so everything is made
   * due now.
   */
  async setBack(beat: Heartbeat): Promise<void> {
    const { shard, aliveAt: now } = beat;
    const { heartbeat, outage, gameTable, outboxMessage } = this.db;
    const dueNow = { where: { dueAt: { gt: now } }, data: { dueAt: now } };
    const endLeases = { where: { leasedUntil: { gt: now } }, data: { leasedUntil: null } };
    await this.db.$transaction([
      heartbeat.update({ where: { shard }, data: beat }),
      outage.deleteMany({ where: { shard, startAt: { gte: now } } }),
      outage.updateMany({ where: { shard, endAt: { gt: now } }, data: { endAt: now } }),
      gameTable.updateMany(dueNow),
      outboxMessage.updateMany(dueNow),
      this.db.heldPing.updateMany(dueNow),
      this.db.inbox.updateMany(endLeases),
      this.db.livePost.updateMany(endLeases),
    ]);
  }

  outagesAfter(time: Date): Promise<Outage[]> {
    return this.db.outage.findMany({ where: { endAt: { gt: time } } });
  }
}
