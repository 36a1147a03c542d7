import { randomInt } from 'node:crypto';
import { SnowflakeUtil } from 'discord.js';

const KINDS = ['bot', 'user', 'guild', 'channel', 'dm', 'command'] as const;

/** Divisible by any shard count up to 16, so that the nth guild belongs to shard n modulo that count. */
const BASE = 720_720n * 100_000n;

/** An id that is the same on each run, as the bot's database outlives the stand-in. */
export function fixedId(kind: (typeof KINDS)[number], index: number): string {
  return String(((BASE * BigInt(KINDS.indexOf(kind) + 1) + BigInt(index)) << 22n) + 1n);
}

let last = 0n;

/** An id above all earlier ones, on this run or another. It follows the real clock, which tests never turn back. */
export function freshId(): string {
  const candidate = ((BigInt(Date.now()) - SnowflakeUtil.epoch) << 22n) + BigInt(randomInt(2 ** 21));
  last = candidate > last ? candidate : last + 1n;
  return String(last);
}

export function shardOf(guildId: string | undefined, shardCount: number): number {
  return guildId ? Number((BigInt(guildId) >> 22n) % BigInt(shardCount)) : 0;
}
