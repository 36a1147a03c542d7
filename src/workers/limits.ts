import { MINUTE, SECOND } from '../util/time.js';
import type { JobName } from './jobs.js';

export interface Limits {
  /** Counted from when a job gets its thread, which may still have to start. */
  readonly time: Readonly<Record<JobName | 'draw', number>>;
  /** A thread's JavaScript heap, in MB. */
  readonly memory: number;
}

/** Each is many times what a job within the files' limits takes, so that a busy machine refuses nothing. */
export const LIMITS: Limits = {
  time: {
    think: MINUTE,
    readScenario: 30 * SECOND,
    readUpload: MINUTE,
    botsWin: 3 * MINUTE,
    readLoadout: 30 * SECOND,
    draw: MINUTE,
    animate: 3 * MINUTE,
    simulate: 60 * MINUTE,
  },
  memory: 256,
};

/** A job was stopped, or not taken on. The message is fit for whoever asked for it. */
export class OverLimit extends Error {}
