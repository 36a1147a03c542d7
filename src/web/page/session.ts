// What the page knows of the game, and the two ways in which it learns more: taps, and looking every few seconds.

import type { Attempt, Board, Line, LookRequest, News, Screen, Tap, Update } from '../protocol.js';
import { ask, Refusal } from './connection.js';

/** A page on which nothing has happened for a while looks less often. */
const LOOK = { soon: 2000, asSpectator: 5000, later: 15_000, quietAfter: 120_000 };
/** For this long after a tap, another is taken for the second half of a double tap. */
const DOUBLE_TAP = 350;
const OFFLINE = 'The bot cannot be reached. Trying again…';
const UNANSWERED = 'No answer came, so that may or may not have been done. Trying again, which cannot do it twice…';

const sleep = (time: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, time));

export class Session {
  board?: Board;
  screen?: Screen;
  news?: News;
  note: readonly Line[] = [];
  /** The news is that of the player's own tap. */
  hasJustOrdered = false;
  /** Why the page may be out of date. */
  trouble?: string;
  /** Why the link is no longer any good. */
  ending?: string;
  #version?: string;
  #isTapping = false;
  #tapsBegun = 0;
  #stirredAt = performance.now();
  #timer?: number;

  /** `moved` says that the board or the screen is a new one. */
  constructor(private readonly changed: (moved: boolean) => void) {
    document.addEventListener('visibilitychange', () => void this.look());
    addEventListener('online', () => void this.look());
  }

  /** No tap is sent until the fate of the last is known. */
  get isBusy(): boolean {
    return this.#isTapping;
  }

  async tap(tap: Tap): Promise<void> {
    const { board, screen } = this;
    if (this.isBusy || !board?.seat) return;
    const attempt = { counter: board.seat.counter, focus: screen?.focus ?? {}, tap };
    const settled = sleep(DOUBLE_TAP);
    this.#isTapping = true;
    this.#tapsBegun++;
    this.changed(false);
    for (let pause = 0; !(await this.#send(attempt)); pause = LOOK.soon) await sleep(pause);
    await settled;
    this.#isTapping = false;
    this.changed(false);
    this.#lookAfter(LOOK.soon / 4);
  }

  async look(): Promise<void> {
    if (this.ending || this.#isTapping || (document.hidden && this.board)) return;
    clearTimeout(this.#timer);
    const [tapsBegun, version] = [this.#tapsBegun, this.#version];
    const isOvertaken = (): boolean => tapsBegun !== this.#tapsBegun || version !== this.#version;
    try {
      const update = await ask<Update>('look', { version, focus: this.screen?.focus } satisfies LookRequest);
      if (!isOvertaken()) this.#seen(update);
    } catch (error) {
      if (!isOvertaken()) this.#failed(error);
    }
    const isQuiet = this.board?.isOver || performance.now() - this.#stirredAt > LOOK.quietAfter;
    this.#lookAfter(isQuiet ? LOOK.later : this.board && !this.board.seat ? LOOK.asSpectator : LOOK.soon);
  }

  /** Says whether an answer came. */
  async #send(attempt: Attempt): Promise<boolean> {
    try {
      this.#take(await ask<Update>('tap', { ...attempt, version: this.#version }));
      return true;
    } catch (error) {
      this.#failed(error);
      return error instanceof Refusal;
    }
  }

  #lookAfter(time: number): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => void this.look(), time);
  }

  #seen(update: Update): void {
    if (update.board) {
      // A question stays open while other seats play. Its button gives the order only if that would still do the same.
      const isAsking =
        this.screen?.confirms && update.screen && update.board.seat?.counter === this.board?.seat?.counter;
      this.#take(isAsking ? { ...update, screen: this.screen } : update);
    } else if (this.trouble) {
      this.trouble = undefined;
      this.changed(false);
    }
  }

  #take({ version, board = this.board, screen, news, note = [] }: Update): void {
    Object.assign(this, { board, screen, news, note, trouble: undefined, hasJustOrdered: this.#isTapping && !!news });
    this.#version = version;
    this.#stirredAt = performance.now();
    this.changed(true);
  }

  #failed(error: unknown): void {
    if (!(error instanceof Refusal)) this.trouble = this.#isTapping ? UNANSWERED : OFFLINE;
    else if (error.status === 401) this.ending = error.message;
    // The next look would clear it as trouble, before it had been read.
    else if (this.#isTapping) return this.#noted(error.message);
    else this.trouble = error.message;
    this.changed(false);
  }

  #noted(text: string): void {
    Object.assign(this, { note: [{ small: false, runs: [{ text }] }], trouble: undefined });
    this.changed(true);
  }
}
