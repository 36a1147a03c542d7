import type { Lane } from '../workers/fair-queue.js';
import type { Job, JobName, Output } from '../workers/jobs.js';
import { OverLimit } from '../workers/limits.js';
import { decline } from './refusal.js';
import type { Services } from './services.js';
import type { Table } from './table.js';

type Place = Pick<Table, 'guildId' | 'channelId'>;

/** Whose share of the workers a job counts against. A direct message is a server of its own. */
export function serverOf({ guildId, channelId }: Place): string {
  return guildId ?? channelId;
}

/** Has a worker do a job that a person waits for, and declines if it passes a limit. */
export async function askWorker<Name extends JobName>(
  services: Services,
  place: Place,
  job: Job<Name>,
  lane: Lane = 'answer',
): Promise<Output<Name>> {
  try {
    return await services.workers.run(job, lane, serverOf(place));
  } catch (error) {
    if (!(error instanceof OverLimit)) throw error;
    services.log.warn({ job: job.name, server: serverOf(place), why: error.message }, 'a job passed a limit');
    return decline(`${error.message} Nothing was changed.`);
  }
}
