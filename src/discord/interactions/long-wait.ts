import { SECOND } from '../../util/time.js';

const SAY_AFTER = 1.5 * SECOND;

/** The part of an interaction that waits for a worker, or for a long job over the database. */
export class LongWait {
  #begin = (): void => {};
  readonly begun = new Promise<void>((resolve) => (this.#begin = resolve));

  constructor(private readonly say: (doing: string) => Promise<void>) {}

  readonly during = async <T>(doing: string, work: () => Promise<T>): Promise<T> => {
    this.#begin();
    let said: Promise<void> | undefined;
    const timer = setTimeout(() => void (said = this.say(doing)), SAY_AFTER);
    try {
      return await work();
    } finally {
      clearTimeout(timer);
      // Or the note could land on top of the answer.
      await said;
    }
  };
}
