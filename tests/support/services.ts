import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openLog } from '../../src/cli/log.js';
import { seededSource } from '../../src/engine/chance/dice.js';
import type { Store } from '../../src/store/store.js';
import { openServices, type Services } from '../../src/tables/services.js';
import draw from '../../src/workers/drawing.js';
import runJob from '../../src/workers/jobs.js';

/** A Monday, at noon in London. */
export const START = Date.parse('2027-01-11T12:00:00Z');

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'shamble-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A thread cannot load TypeScript. The copies are what a thread would be sent, and send back. */
export const onThisThread: Services['workers'] = {
  run: (job) => runJob(job).then(structuredClone),
  draw: async (board) => draw(structuredClone(board)),
};

/** Services that repeat themselves: a clock that stands still, seeded secrets, and workers' jobs on this thread. */
export function testServices({ seed = 1, start = START } = {}) {
  const source = seededSource(seed);
  const clock = { now: start };
  const errors: string[] = [];
  const parts = {
    log: openLog('error', { write: (line) => errors.push(line) }),
    now: () => clock.now,
    randomHex: (bytes: number) =>
      Buffer.from(Array.from({ length: bytes }, () => source(256, 'pick') - 1)).toString('hex'),
    workers: onThisThread,
  };
  return {
    clock,
    errors,
    servicesOn: (store: Store, more: Partial<Services> = {}) => openServices({ store, ...parts, ...more }),
  };
}

/** Lets time pass with the bot up, stopping at each moment when a table or a round-up is due. */
export async function passTime(
  services: Services,
  clock: { now: number },
  time: number,
  settle: () => Promise<unknown>,
) {
  const end = clock.now + time;
  do {
    await settle();
    const [next] = await services.store.tables.due(new Date(end), 1);
    const held = (await services.store.inboxes.due(new Date(end), 1000)).find(({ dueAt }) => +dueAt > clock.now);
    const now = Math.max(clock.now, Math.min(next?.dueAt?.getTime() ?? end, held?.dueAt.getTime() ?? end));
    await services.store.uptime.beat({ shard: 0, shardCount: 1, aliveAt: new Date(now) });
    clock.now = now;
  } while (clock.now < end);
  await settle();
}
