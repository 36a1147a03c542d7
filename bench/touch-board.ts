// The touch board by its routes, as its page uses them.
import type { Message } from '../src/practice/stand-in/messages.js';
import { must } from '../src/util/result.js';
import type { Board, Button, Screen, Tap, Update } from '../src/web/protocol.js';
import type { Steps } from './steps.js';

/** Each of its requests is a step. */
export class Page {
  board?: Board;
  screen?: Screen;
  readonly #link: URL;

  /** For the link in that message. */
  constructor(
    private readonly steps: Steps,
    message: Message | undefined,
  ) {
    this.#link = new URL(must(/http:\/\/127\.0\.0\.1:\d+\/#[\w.-]+/.exec(JSON.stringify(message)), 'a link')[0]);
  }

  get buttons(): Button[] {
    return this.screen ? [...this.screen.choices, ...this.screen.rows.flat()] : [];
  }

  ask(name: string, route: string, body: object): Promise<unknown> {
    return this.steps.take(name, async () => {
      const response = await fetch(new URL(`api/${route}`, this.#link), {
        method: 'POST',
        headers: { Authorization: `Bearer ${this.#link.hash.slice(1)}`, 'Content-Type': 'application/json' },
        body: JSON.stringify(body),
      });
      if (!response.ok) throw new Error(`${name}: ${await response.text()}`);
      return response.json();
    });
  }

  async look(name: string): Promise<void> {
    this.#take(await this.ask(name, 'look', {}));
  }

  async tap(name: string, tap: Tap): Promise<void> {
    const { counter } = must(this.board?.seat);
    this.#take(await this.ask(name, 'tap', { counter, focus: this.screen?.focus ?? {}, tap, version: '' }));
  }

  tapOf(label: string): Tap | undefined {
    return this.buttons.find((button) => button.label === label)?.tap;
  }

  /** Says whether there was such a button. */
  async press(label: string, name = label): Promise<boolean> {
    const tap = this.tapOf(label);
    if (tap) await this.tap(name, tap);
    return tap !== undefined;
  }

  #take(update: unknown): void {
    ({ board: this.board, screen: this.screen } = update as Update);
  }
}

/** Selects a piece, moves it and takes that back, and then plays what Suggest gives. */
export async function playByTouch(page: Page): Promise<void> {
  await page.look('a seat’s page');
  await page.press('Next piece');
  const [piece] = page.screen?.aim.selected ?? [];
  if (piece) await page.tap('a tap on a piece', { do: 'square', at: piece.at });
  const at = page.screen?.aim.legal?.at(-1);
  if (at) await page.tap('a tap on a square', { do: 'square', at, token: null });
  await page.press('Do it');
  for (const tool of ['undo', 'suggest'] as const) {
    const tap = page.board?.seat?.tools?.[tool];
    if (tap) await page.tap(tool, tap);
  }
  await page.press('Accept');
  await page.ask('Why?', 'why', {});
  await page.ask('the odds', 'odds', {});
}

export async function watchEveryTurn(page: Page): Promise<void> {
  await page.look('a spectator’s page');
  for (let turn = 1; turn <= must(page.board).turn; turn++)
    for (const route of ['turn', 'why']) await page.ask(`the slider’s ${route}`, route, { turn });
}
