import { mkdirSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { pointOf } from '../../src/engine/board/grid.js';
import { centreOf } from '../../src/render/drawing/geometry.js';
import { wholeOf } from '../../src/render/framing/frame.js';
import { placeTokens } from '../../src/render/tokens/placement.js';
import type { Board, Screen, Update } from '../../src/web/protocol.js';
import { newPage } from '../support/chromium.js';

/** With SCREENSHOTS set to a folder, the tests leave pictures there. */
const { SCREENSHOTS } = process.env;
const PHONE = { viewport: { width: 400, height: 760 }, hasTouch: true, isMobile: true };
const MOST_DRAGS = 12;

/** The touch board on a phone, used by its screen alone. `board` and `screen` are what the page was last sent. */
export async function openOnPhone(browser: Browser, link: string, device: object = PHONE) {
  const { page, errors } = await newPage(browser, { ...device, deviceScaleFactor: SCREENSHOTS ? 1.5 : 1 });
  page.setDefaultTimeout(45_000);
  onTestFinished(async () => {
    await page.context().close();
    expect(errors).toEqual([]);
  });
  const touchscreen = await page.context().newCDPSession(page);
  let heard = Promise.resolve();
  page.on('response', (response) => {
    if (!/api\/(look|tap)/.test(response.url()) || !response.ok()) return;
    heard = heard.then(async () => {
      const { board, screen, note } = (await response.json().catch(() => ({}))) as Update;
      if (board ?? note) Object.assign(phone, { board: board ?? phone.board, screen });
    });
  });

  /** Where the board is, by the names at its edges. */
  const measure = () =>
    page.evaluate(() => {
      const middles = (id: string) =>
        Array.from(document.querySelectorAll(`#${id} span`), (label) => {
          const { x, y, width, height } = label.getBoundingClientRect();
          return { x: x + width / 2, y: y + height / 2, number: Number(label.textContent) };
        });
      const [[a], [first, second]] = [middles('columns'), middles('rows')];
      const side = (first!.y - second!.y) / (second!.number - 1);
      return { left: a!.x - side / 2, bottom: first!.y + side / 2, side };
    });

  /** Each finger goes from its first point to its second, and rests there before it lifts. */
  async function swipe(...fingers: [{ x: number; y: number }, { x: number; y: number }][]) {
    const at = (share: number) =>
      fingers.map(([from, to], id) => ({
        id,
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
      }));
    await touchscreen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
    for (const share of [0.3, 0.7, 1, 1.01, 1.02])
      await touchscreen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(share) });
    await touchscreen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await phone.settled();
  }

  const phone = {
    page,
    board: undefined as unknown as Board,
    screen: undefined as Screen | undefined,
    measure,
    settled: async () => {
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await page.locator('body[aria-busy=false]').waitFor({ state: 'attached' });
      await heard;
    },
    async pinch(by: number) {
      const { x, y } = centreOf((await page.locator('#board').boundingBox())!);
      const finger = (way: number): Parameters<typeof swipe>[0] => [
        { x: x + way * 40, y },
        { x: x + way * 40 * by, y },
      ];
      await swipe(finger(-1), finger(1));
    },
    /** Drags the square into view if need be, and gives the point on its token or on its ground. */
    async find(at: string, token: string | null) {
      const { scene } = phone.board;
      const window = (await page.locator('#board').boundingBox())!;
      const middle = centreOf(window);
      for (let drags = 0; drags < MOST_DRAGS; drags++) {
        const { left, bottom, side } = await measure();
        const cell = Math.min(180, side * 2.5);
        const box = { x: 0, y: 0, width: scene.columns * cell, height: scene.rows * cell };
        const placed = placeTokens({ scene, shown: wholeOf(scene), cell, box }, new Set()).find(
          (each) => each.token.at === at && each.token.name === token,
        );
        const { x, y } = pointOf(at);
        const inSquares = placed
          ? { x: centreOf(placed.box).x / cell, y: scene.rows - centreOf(placed.box).y / cell }
          : { x: x + (token ? 0.5 : 0.9), y: y + (token ? 0.5 : 0.9) };
        const point = { x: left + inSquares.x * side, y: bottom - inSquares.y * side };
        const off = { x: point.x - middle.x, y: point.y - middle.y };
        const far = Math.max(Math.abs(off.x) / (window.width / 2 - 1), Math.abs(off.y) / (window.height / 2 - 1));
        if (far < 1) return { ...point, side };
        await swipe([middle, { x: middle.x - (off.x / far) * 0.6, y: middle.y - (off.y / far) * 0.6 }]);
      }
      throw new Error(`${at} could not be dragged into view`);
    },
    touch: async (at: string, token: string | null) => {
      const { x, y, side } = await phone.find(at, token);
      await page.touchscreen.tap(x, y);
      await phone.settled();
      // On squares that small, a tap on the ground only closes in.
      if (side < 14.5 && !token) await phone.touch(at, token);
    },
    press: async (label: string) => {
      const name = new RegExp(`^${label.replace(/[^\w\s]/g, '\\$&')}`);
      const exact = page.getByRole('button', { name: label, exact: true, disabled: false });
      await ((await exact.count()) > 0 ? exact : page.locator('.choices').getByRole('button', { name })).first().tap();
      await phone.settled();
    },
    shoot: async (name: string) => {
      if (!SCREENSHOTS) return;
      mkdirSync(SCREENSHOTS, { recursive: true });
      await page.screenshot({ path: `${SCREENSHOTS}/${name}.png` });
    },
  };
  await page.goto(link);
  await phone.settled();
  return phone;
}
