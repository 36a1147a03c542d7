import { byId } from '../../browser/dom.js';
import type { PastTurn } from '../protocol.js';
import { ask } from './connection.js';

/** Through the game's turns. Its last stop is the game as it stands. No turn is kept, since a rewind replaces some. */
export class Slider {
  readonly #input = byId('turn') as HTMLInputElement;
  #isFetching = false;
  /** Nothing while it shows the game as it stands. */
  past?: PastTurn & { readonly turn: number };

  constructor(private readonly changed: () => void) {
    this.#input.oninput = () => void this.#follow();
    byId('earlier').onclick = () => this.#slideTo(this.#input.valueAsNumber - 1);
    byId('later').onclick = () => this.#slideTo(this.#input.valueAsNumber + 1);
  }

  get isBusy(): boolean {
    return this.#isFetching;
  }

  get #wanted(): number | undefined {
    return this.#input.value === this.#input.max ? undefined : this.#input.valueAsNumber;
  }

  /** If there are fewer turns than before, the game was rewound. */
  setTurns(turns: number): void {
    const isRewound = turns + 1 < Number(this.#input.max);
    const isLive = this.#wanted === undefined;
    this.#input.max = String(turns + 1);
    if (isRewound) this.past = undefined;
    if (isLive || isRewound) this.#input.value = this.#input.max;
    this.#label();
  }

  toNow(): void {
    this.#slideTo(Number(this.#input.max));
  }

  #slideTo(stop: number): void {
    this.#input.valueAsNumber = stop;
    void this.#follow();
  }

  #label(): void {
    const turn = this.#wanted;
    const text = turn ? `Turn ${turn} of ${Number(this.#input.max) - 1}` : 'Now';
    byId('turn-name').textContent = this.#input.ariaValueText = text;
  }

  /** One turn is fetched at a time, so a quick drag skips those that it passes. */
  async #follow(): Promise<void> {
    this.#label();
    const turn = this.#wanted;
    if (this.#isFetching || turn === this.past?.turn) return;
    this.#isFetching = true;
    try {
      this.past = turn === undefined ? undefined : { ...(await ask<PastTurn>('turn', { turn })), turn };
    } catch {
      this.#input.value = String(this.past?.turn ?? this.#input.max);
    }
    this.#isFetching = false;
    this.changed();
    await this.#follow();
  }
}
