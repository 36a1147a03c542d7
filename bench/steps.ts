import { leastBy } from '../src/util/lists.js';
import { must } from '../src/util/result.js';
import { report } from './figures.js';
import type { Rig } from './rig.js';

export const HOLD = { most: 250 };

/** Notes the longest hold of the main thread during each step. */
export class Steps {
  readonly #holds: { name: string; ms: number }[] = [];

  constructor(private readonly rig: Rig) {}

  async take<T>(name: string, step: () => Promise<T>): Promise<T> {
    await this.rig.longestHold();
    const result = await step();
    this.#holds.push({ name, ms: await this.rig.longestHold() });
    return result;
  }

  report(what: string): void {
    const { name, ms } = must(leastBy(this.#holds, (hold) => -hold.ms));
    report(`longest hold: ${what}`, ms, `ms, at ${name}`, HOLD);
  }
}
