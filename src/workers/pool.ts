import { Piscina } from 'piscina';
import { MINUTE, SECOND } from '../util/time.js';
import type { Job, JobName, Output } from './jobs.js';
import { LIMITS, type Limits, OverLimit } from './limits.js';

/** Caps V8's heap for new objects, whose usual size would add tens of megabytes a thread for little speed. */
const YOUNG_HEAP_MB = 6;
/**
 * With two, a person's job need not wait for a thread to start while a bot has the other. The drawing thread is kept
 * because the system's allocator would keep much of its memory anyway, and the next might take as much again.
 */
const KEPT_THREADS = { jobs: 2, drawing: 1 };

export interface PoolSettings {
  readonly threads: number;
  readonly script?: URL;
  readonly limits?: Limits;
}

/**
 * Worker threads, which are started at the first job. A job that passes a limit is ended with its thread. Its time runs
 * from `run`, so callers give the pool no more jobs at once than it has threads.
 */
export class Pool {
  readonly #limits: Limits;
  #threads?: Piscina;
  /** The drawing library more than doubles a thread, so these are apart. */
  #drawingThreads?: Piscina;

  constructor(private readonly settings: PoolSettings) {
    this.#limits = settings.limits ?? LIMITS;
  }

  async run<Name extends JobName>(job: Job<Name>): Promise<Output<Name>> {
    const { time, memory } = this.#limits;
    const draws = job.name === 'animate';
    // It is named with each job. If a thread loaded it at its start and failed, the job would wait out its time.
    const { script = new URL(draws ? './drawing.js' : './jobs.js', import.meta.url) } = this.settings;
    const overtime = new AbortController();
    const timer = setTimeout(() => overtime.abort(), time[job.name]);
    try {
      const threads = draws
        ? (this.#drawingThreads ??= this.#start(KEPT_THREADS.drawing))
        : (this.#threads ??= this.#start(KEPT_THREADS.jobs));
      return (await threads.run(job, { filename: script.href, signal: overtime.signal })) as Output<Name>;
    } catch (error) {
      if (overtime.signal.aborted)
        throw new OverLimit(`That took more than ${time[job.name] / SECOND} seconds, so I stopped it.`);
      if ((error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY')
        throw new OverLimit(`That needed more than ${memory} MB of memory, so I stopped it.`);
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.#threads?.destroy(), this.#drawingThreads?.destroy()]);
  }

  #start(kept: number): Piscina {
    const { threads } = this.settings;
    const piscina = new Piscina({
      minThreads: Math.min(threads, kept),
      maxThreads: threads,
      idleTimeout: MINUTE,
      // By default an idle thread blocks its event loop, on which the drawing library frees its pictures.
      atomics: 'disabled',
      resourceLimits: { maxOldGenerationSizeMb: this.#limits.memory, maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
    });
    // A thread that fails between jobs is replaced, and no job is the worse for it.
    return piscina.on('error', () => {});
  }
}
