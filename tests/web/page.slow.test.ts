import type { Browser, Page, Route } from 'playwright-core';
import { afterAll, expect, onTestFinished, vi } from 'vitest';
import { openLog } from '../../src/cli/log.js';
import { END, order } from '../../src/engine/verb.js';
import { HOUR } from '../../src/util/time.js';
import { startWeb } from '../../src/web/server.js';
import { browserTest, DESKTOP, launchChromium } from '../support/chromium.js';
import { startShamble } from '../support/shamble.js';
import { giveByTaps, nextOrder, ordersLogged, TABLES } from './by-taps.js';
import { openOnPhone } from './phone.js';
import { answerTo, linkIn, linkOf, startForest, textOf } from './visitor.js';

/** Of a longer turn, so many are given before it is ended. */
const MOST_ORDERS = 4;

let launched: Promise<Browser> | undefined;
const open = async (link: string, device?: object) => openOnPhone(await (launched ??= launchChromium()), link, device);
afterAll(async () => (await launched)?.close());

/** Unlike `times: 1`, it keeps the route, since a request that is sent while one is taken away can hang. */
async function onNextTap(page: Page, handle: (route: Route) => unknown) {
  let taps = 0;
  await page.route('**/api/tap', (route) => (taps++ === 0 ? handle(route) : route.continue()));
}

browserTest.each(TABLES)(
  'every seat of $game plays a turn by touch',
  async ({ game, seats }) => {
    const shamble = await startShamble({ web: true });
    await shamble.startGame(game, Object.fromEntries(seats.map((seat, index) => [seat, shamble.users[index]!])));
    const toPlay = new Set(seats);
    while (toPlay.size > 0) {
      const { seat, turn } = (await shamble.table()).table.waits[0]!;
      const isItsTurn = async () =>
        (await shamble.table()).table.waits.some((wait) => wait.seat === seat && wait.turn === turn);
      const phone = await open(await linkOf(shamble, shamble.users[seats.indexOf(seat)]!));
      const posts = shamble.boards().length;
      let shots = 0;
      const shooting =
        <Args extends unknown[]>(act: (...args: Args) => Promise<void>) =>
        async (...args: Args) => {
          await phone.shoot(`${game}-${seat}-${String(shots++).padStart(2, '0')}`);
          await act(...args);
        };
      const surface = Object.assign(Object.create(phone), {
        touch: shooting(phone.touch),
        press: shooting(phone.press),
      });
      for (let count = 0; await isItsTurn(); count++) {
        const isEnough = count >= MOST_ORDERS && phone.board.seat!.tools!.end;
        await giveByTaps(shamble, surface, seat, isEnough ? order(END) : await nextOrder(shamble, seat, count));
      }
      await shamble.settle();
      await phone.shoot(`${game}-${seat}-end`);
      expect(shamble.boards().length).toBeGreaterThan(posts);
      await phone.page.close();
      toPlay.delete(seat);
    }
  },
  600_000,
);

browserTest(
  'a pinch closes in and the board is drawn afresh, a drag moves it, and neither is taken for a tap',
  async () => {
    const shamble = await startShamble({ web: true });
    const [ada, bea] = shamble.users;
    await shamble.startGame('axe', { zombies: ada, campbells: bea });
    const phone = await open(await linkOf(shamble, ada));
    const before = await phone.measure();
    await phone.pinch(4);
    await phone.shoot('pinched');
    expect((await phone.measure()).side).toBeGreaterThan(before.side * 3);
    const sharpest = phone.page.locator('#board canvas').last();
    expect(
      await sharpest.evaluate((canvas: HTMLCanvasElement) => canvas.width / canvas.getBoundingClientRect().width),
    ).toBeGreaterThan(2);

    await phone.find('l30', null);
    expect(await phone.page.locator('#about').textContent()).toBe('');
    await phone.touch('l29', null);
    expect(await phone.page.locator('#about').textContent()).toMatch(/^l29 · .*Northwest/);
    expect(await ordersLogged(shamble)).toEqual([]);
    await phone.press('Suggest');
    await phone.shoot('suggestion');
    await phone.press('Accept');
    expect(await ordersLogged(shamble)).not.toEqual([]);
  },
);

browserTest('a turn is played by keyboard and from the text board', async () => {
  const { shamble, ada } = await startForest();
  const { page, settled, shoot } = await open(await linkOf(shamble, ada), { viewport: DESKTOP });
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name).then(settled);
  };
  await keys('Tab', 'Tab', 'Tab', 'ArrowRight');
  expect(await page.locator('#about').textContent()).toMatch(/^b1 · Zombie.*can be picked/);
  await keys('ArrowLeft', 'ArrowUp', 'Enter');
  await shoot('desktop');

  await keys('Shift+Tab', 'Shift+Tab', 'Enter');
  expect(await page.getByRole('dialog').textContent()).toMatch(/Selected: Ann on a2.*Legal squares: .*Zombie/);
  await page.getByLabel('Square', { exact: true }).fill('A3');
  await keys('Enter');
  const endTurn = () => page.locator('#end').press('Enter').then(settled);
  await endTurn();
  await keys('Escape');
  expect(await page.getByRole('button', { name: 'End turn anyway' }).count()).toBe(0);
  await endTurn();
  await page.getByRole('button', { name: 'End turn anyway' }).press('Enter').then(settled);
  expect(await ordersLogged(shamble)).toEqual(['move a1 a2', 'move a2 a3', 'end']);
});

browserTest('a double tap or a lost answer gives one order, and the page says what happened', async () => {
  const { shamble, ada } = await startForest();
  const phone = await open(await linkOf(shamble, ada));
  const { page } = phone;
  for (const at of ['a2', 'a3']) await phone.touch(at, null);
  await page.getByRole('button', { name: 'Undo' }).evaluate((undo: HTMLElement) => [undo.click(), undo.click()]);
  await phone.settled();
  expect(await page.locator('#prompt').textContent()).toContain('Ann on a2');

  await onNextTap(page, (route) => route.abort());
  await phone.touch('b2', null);
  expect(await page.locator('#prompt').textContent()).toContain('Ann on b2');
  await onNextTap(page, (route) => route.fetch().then(() => route.abort()));
  await phone.touch('b3', null);
  await page.getByText('carried out once').waitFor();
  await phone.shoot('lost-answer');
  expect(await ordersLogged(shamble)).toEqual(['move a1 a2', 'move a2 a3', 'move a2 b2', 'move b2 b3']);
});

browserTest(
  'a page that is cut off from a process which is still at its order learns the truth from another',
  async () => {
    const { shamble, ada } = await startForest();
    const { services, discord } = shamble;
    const link = await linkOf(shamble, ada);
    const phone = await open(link);
    const slow = await startWeb(services, { host: '127.0.0.1', port: 0, token: discord.token, commandsPerMinute: 60 });
    onTestFinished(() => slow.close());
    const { tables } = services.store;
    const commit = tables.commit.bind(tables);
    let lost: ReturnType<typeof answerTo> | undefined;
    let goOn = () => {};
    const cutOff = (route: Route) => {
      vi.spyOn(tables, 'commit').mockImplementationOnce(async (change) => {
        await new Promise<void>((resolve) => {
          goOn = resolve;
          void route.abort();
        });
        return commit(change);
      });
      lost = answerTo(slow.links.url + new URL(link).hash, 'tap', route.request().postData()!);
    };
    await onNextTap(phone.page, cutOff);
    await phone.touch('a2', null);
    const said = await phone.page.locator('#sheet').innerText();
    goOn();
    expect([said, textOf((await lost!).note), await ordersLogged(shamble)]).toEqual([
      expect.stringContaining('from a1 to a2'),
      expect.stringContaining('carried out once'),
      ['move a1 a2'],
    ]);
  },
);

browserTest('a tap at which the bot fails is not sent again, and the page says so', async () => {
  const { shamble, ada } = await startForest({ services: { log: openLog('silent') } });
  const phone = await open(await linkOf(shamble, ada));
  vi.spyOn(shamble.services.store.tables, 'commit').mockRejectedValueOnce(new Error('The disk is full'));
  await phone.touch('a2', null);
  expect(await phone.page.locator('#sheet').innerText()).toContain('Something went wrong');
  expect(await ordersLogged(shamble)).toEqual([]);
});

browserTest(
  'the key leaves the address and is in no request’s, and once it expires the cards go from the screen',
  async () => {
    const shamble = await startShamble({ web: true });
    const [ada, bea] = shamble.users;
    await shamble.startGame('rivals', { zombies: ada, 'team-1': bea, 'team-2': 'bot' });
    const link = await linkOf(shamble, ada);
    const { origin, hash } = new URL(link);
    const phone = await open(link);
    const { page } = phone;
    expect(page.url()).toBe(`${origin}/`);
    const requests: string[] = [];
    page.on('request', (request) => requests.push(`${request.url()} ${request.headers().referer ?? ''}`));
    await page.reload();
    await phone.settled();
    expect(requests.length).toBeGreaterThan(4);
    expect(requests.filter((each) => !each.startsWith(origin) || each.includes(hash.slice(1, 20)))).toEqual([]);

    await phone.press('Help');
    await phone.shoot('help');
    await phone.press('Close');
    await phone.press('Cards');
    await page.getByRole('dialog').getByText('In hand').first().waitFor();
    await phone.shoot('cards');
    shamble.clock.now += 2 * HOUR;
    await page.getByText('This link has expired. For a new one, give /turn').waitFor();
    await phone.shoot('expired');
    expect(await page.locator('body').innerText()).toMatch(/^This link has expired.*Open board\.$/);

    await page.goto(await linkOf(shamble, ada));
    await page.getByRole('button', { name: 'Cards' }).waitFor();
  },
);

browserTest('a spectator follows the game, and slides back through its turns', async () => {
  const { shamble, ada, bea } = await startForest();
  const phone = await open(linkIn(shamble.lastPost()));
  const { page } = phone;
  await shamble.slash(ada, 'do', { orders: 'move a1 a4; end' });
  await shamble.slash(bea, 'do', { orders: 'move h7 f7; end' });
  await page.locator('#news').getByText('Zombies').waitFor();
  await phone.shoot('spectator');
  expect(await page.getByRole('button', { name: 'End turn' }).count()).toBe(0);

  await page.getByRole('slider').fill('2');
  await page.getByText('An earlier turn').waitFor();
  await phone.touch('h7', null);
  await phone.shoot('spectator-earlier');
  expect(await page.locator('#sheet').innerText()).toMatch(/h7 · Zombie.*a4.*Turn 2 of 3/s);
  await phone.press('Later turn');
  await page.getByText('Turn 3 of 3').waitFor();
});
