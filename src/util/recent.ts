import { MINUTE } from './time.js';

/** Counts by key over about the last minute, in bounded memory: two whole minutes are kept, and the older is dropped. */
export class RecentCounts {
  #minute = 0;
  #current = new Map<string, number>();
  #previous = new Map<string, number>();

  /** Counts one more, and gives the counts of this minute and of the one before. */
  add(key: string, now: number): { thisMinute: number; lastMinute: number } {
    const minute = Math.floor(now / MINUTE);
    if (minute !== this.#minute) {
      this.#previous = minute === this.#minute + 1 ? this.#current : new Map<string, number>();
      this.#current = new Map();
      this.#minute = minute;
    }
    const thisMinute = (this.#current.get(key) ?? 0) + 1;
    this.#current.set(key, thisMinute);
    return { thisMinute, lastMinute: this.#previous.get(key) ?? 0 };
  }
}
