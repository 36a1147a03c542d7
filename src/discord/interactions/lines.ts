import pLimit, { type LimitFunction } from 'p-limit';

/** A line for each key, in which so many tasks run at once. */
export class Lines {
  readonly #lines = new Map<string, { readonly limit: LimitFunction; length: number }>();

  constructor(private readonly atOnce: number) {}

  /** With the tasks that are running. */
  lengthOf(key: string): number {
    return this.#lines.get(key)?.length ?? 0;
  }

  async run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const line = this.#lines.get(key) ?? { limit: pLimit(this.atOnce), length: 0 };
    this.#lines.set(key, line);
    line.length++;
    try {
      return await line.limit(task);
    } finally {
      if (--line.length === 0) this.#lines.delete(key);
    }
  }
}
