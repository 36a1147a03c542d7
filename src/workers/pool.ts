import { Piscina } from 'piscina';
import { MINUTE, SECOND } from '../util/time.js';
import type { Animation, Board, Drawing } from './drawing.js';
import type { Job, JobName, Output } from './jobs.js';
import { LIMITS, type Limits, OverLimit } from './limits.js';

/** Caps V8's heap for new objects, whose usual size would add tens of megabytes a thread for little speed. */
const YOUNG_HEAP_MB = { jobs: 6, drawing: 12 };
/** So that a person's job need not wait for a thread to start while a bot has the other. */
const KEPT_THREADS = 2;
/** More than are ever asked for at once, so that a board never waits for an animation to end. */
const DRAWINGS_AT_ONCE = 256;

export interface PoolSettings {
  readonly threads: number;
  /** What the threads run. The drawing thread's file is beside it. */
  readonly script?: URL;
  readonly limits?: Limits;
}

/**
 * Worker threads, which are started at the first job. A job that passes a limit is ended with its thread. Its time runs
 * from `run`, so callers give the pool no more jobs at once than it has threads.
 */
export class Pool {
  readonly #limits: Limits;
  /** It is named with each job. If a thread loaded it at its start and failed, the job would wait out its time. */
  readonly #script: URL;
  #threads?: Piscina;
  /** The drawing library and its caches take some 100 MB, so one thread draws everything. */
  #drawingThread?: Piscina;

  constructor(private readonly settings: PoolSettings) {
    this.#limits = settings.limits ?? LIMITS;
    this.#script = settings.script ?? new URL('./jobs.js', import.meta.url);
  }

  run<Name extends JobName>(job: Job<Name>): Promise<Output<Name>> {
    if (job.name === 'animate') return this.#draw('animate', job.input as Animation) as Promise<Output<Name>>;
    const threads = (this.#threads ??= this.#startThreads());
    return this.#withinLimits(job.name, (signal) => threads.run(job, { filename: this.#script.href, signal }));
  }

  draw(board: Board): Promise<Uint8Array> {
    return this.#draw('draw', board);
  }

  async close(): Promise<void> {
    await Promise.all([this.#threads?.destroy(), this.#drawingThread?.destroy()]);
  }

  #draw(name: 'draw' | 'animate', drawing: Drawing): Promise<Uint8Array> {
    const one = { minThreads: 1, maxThreads: 1, concurrentTasksPerWorker: DRAWINGS_AT_ONCE };
    return this.#withinLimits(name, async (overtime) => {
      // piscina gives a job that has a signal a thread to itself, so this ends the thread with all its drawings.
      overtime.addEventListener('abort', () => {
        void this.#drawingThread?.destroy();
        this.#drawingThread = undefined;
      });
      for (;;) {
        const thread = (this.#drawingThread ??= this.#start(one, YOUNG_HEAP_MB.drawing));
        try {
          return (await thread.run(drawing, { filename: new URL('./drawing.js', this.#script).href })) as unknown;
        } catch (error) {
          // One that was ended for another's overtime begins again, in the time that it has left.
          if (overtime.aborted || thread === this.#drawingThread) throw error;
        }
      }
    });
  }

  async #withinLimits<T>(name: keyof Limits['time'], work: (overtime: AbortSignal) => Promise<unknown>): Promise<T> {
    const { time, memory } = this.#limits;
    const overtime = new AbortController();
    const timer = setTimeout(() => overtime.abort(), time[name]);
    try {
      return (await work(overtime.signal)) as T;
    } catch (error) {
      if (overtime.signal.aborted)
        throw new OverLimit(`That took more than ${time[name] / SECOND} seconds, so I stopped it.`);
      if ((error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY')
        throw new OverLimit(`That needed more than ${memory} MB of memory, so I stopped it.`);
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  /** The first job has one of the kept threads load the games, and the others are made to do so beside it. */
  #startThreads(): Piscina {
    const kept = Math.min(this.settings.threads, KEPT_THREADS);
    const threads = this.#start({ minThreads: kept, maxThreads: this.settings.threads }, YOUNG_HEAP_MB.jobs);
    // That job tells of a script that cannot be loaded.
    for (let more = 1; more < kept; more++)
      threads.run(undefined, { filename: this.#script.href, name: 'load' }).catch(() => {});
    return threads;
  }

  #start(
    size: { minThreads: number; maxThreads: number; concurrentTasksPerWorker?: number },
    youngHeap: number,
  ): Piscina {
    const piscina = new Piscina({
      ...size,
      idleTimeout: MINUTE,
      recordTiming: false,
      // By default an idle thread blocks its event loop, on which the drawing library frees its pictures.
      atomics: 'disabled',
      resourceLimits: { maxOldGenerationSizeMb: this.#limits.memory, maxYoungGenerationSizeMb: youngHeap },
    });
    // A thread that fails between jobs is replaced, and no job is the worse for it.
    return piscina.on('error', () => {});
  }
}
