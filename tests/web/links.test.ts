import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openLog } from '../../src/cli/log.js';
import { backUp } from '../../src/store/backup.js';
import { forget, invite, Links } from '../../src/tables/index.js';
import { DAY, HOUR, MINUTE } from '../../src/util/time.js';
import { checkWeb } from '../../src/web/check.js';
import { startWeb } from '../../src/web/server.js';
import { scratchFolder } from '../support/services.js';
import { labelsOf, startShamble } from '../support/shamble.js';
import { ordersLogged } from './by-taps.js';
import { answerTo, linkIn, linkOf, post, startForest, visit } from './visitor.js';

const END_TURN = { counter: 0, focus: {}, version: '', tap: { do: 'step', start: { verb: 'end', words: [] } } };
const ROUTES = { look: {}, turn: { turn: 1 }, why: {}, tap: END_TURN };
const keyOf = (link: string) => new URL(link).hash.slice(1);
const statusesOf = (...links: string[]) => Promise.all(links.map(async (link) => (await post(link, 'look')).status));

async function expectRefused(link: string, why: RegExp) {
  for (const [route, body] of Object.entries(ROUTES))
    expect(await answerTo(link, route, body)).toEqual({ status: 401, message: expect.stringMatching(why) });
}

test('without a touch board, nothing links to one', async () => {
  const shamble = await startShamble();
  const [ada, bea] = shamble.users;
  await shamble.startGame('stomp', { 'survivor-1': ada, zombies: bea });
  const shown = [await shamble.slash(ada, 'turn'), await shamble.slash(bea, 'turn'), ...shamble.posts()];
  expect(JSON.stringify(shown)).not.toMatch(/Open board|Watch/);
});

test('a seat’s link is in private answers alone, and posts and other people get a spectator’s', async () => {
  const logged: string[] = [];
  const log = openLog('debug', { write: (line) => logged.push(line) });
  const { shamble, ada, bea, cy } = await startForest({ services: { log } });
  const own = [await linkOf(shamble, ada), await linkOf(shamble, bea), linkIn(await shamble.slash(ada, 'board'))];
  const seats = await Promise.all(own.map(async (link) => (await visit(link)).board.seat?.label));
  expect(seats).toEqual(['Ann', 'Zombies', 'Ann']);

  await shamble.click(ada, await shamble.slash(ada, 'board'), 'Share');
  await post(own[0]!, 'tap', `{"broken": "${own[0]}`);
  await shamble.slash(ada, 'do', { orders: 'end' });
  expect(labelsOf(shamble.lastPost())).toContain('Watch');
  const open = [...shamble.posts().flatMap((each) => linkIn(each) ?? []), linkIn(await shamble.slash(cy, 'board'))];
  expect(open.length).toBeGreaterThan(1);
  for (const link of open) expect((await visit(link)).board.seat).toBeUndefined();
  expect(logged.length).toBeGreaterThan(5);
  for (const link of [...own, ...open]) expect(logged.join()).not.toContain(keyOf(link).split('.')[1]);
});

test('a lesson has no link', async () => {
  const shamble = await startShamble({ web: true });
  const [ada] = shamble.users;
  const lesson = await shamble.click(ada, await shamble.slash(ada, 'help'), 'Learn Zombie Stomp');
  expect([labelsOf(lesson).includes('Leave lesson'), linkIn(lesson)]).toEqual([true, undefined]);
});

test('a link that is cut, altered or signed with another token is refused', async () => {
  const { shamble, ada, bea } = await startForest();
  const link = await linkOf(shamble, ada);
  const [address] = link.split('#') as [string];
  const [text, signature] = keyOf(link).split('.') as [string, string];
  const asBea = Buffer.from(Buffer.from(text, 'base64url').toString().replace(ada.id, bea.id)).toString('base64url');
  const foreign = new Links(address, 'another-token').forPerson(
    (await shamble.table()).table,
    ada.id,
    shamble.clock.now,
  );
  const keys = ['', text, `${text}.`, `${asBea}.${signature}`, `${text}.${signature}.more`, keyOf(foreign)];
  for (const wrong of [link.slice(0, -1), ...keys.map((key) => `${address}#${key}`)])
    await expectRefused(wrong, /incomplete.*\/board/);
  expect(await ordersLogged(shamble)).toEqual([]);
});

test('a seat’s link lasts two hours and a spectator’s a week, and each then says how to get another', async () => {
  const { shamble, ada } = await startForest();
  const [own, watch] = [await linkOf(shamble, ada), linkIn(shamble.lastPost())];
  const start = shamble.clock.now;
  shamble.clock.now = start + 2 * HOUR - 1;
  expect((await post(own, 'look')).status).toBe(200);
  shamble.clock.now++;
  await expectRefused(own, /expired.*\/turn.*Open board/);
  expect((await post(await linkOf(shamble, ada), 'look')).status).toBe(200);

  shamble.clock.now = start + 7 * DAY - 1;
  expect((await post(watch, 'look')).status).toBe(200);
  shamble.clock.now++;
  await expectRefused(watch, /expired.*\/board/);
});

async function withGuest() {
  const forest = await startForest();
  const { shamble, ada, cy } = forest;
  const share = async () => {
    await shamble.slash(ada, 'game share', { player: cy });
    await shamble.click(cy, shamble.lastPost(), 'Accept');
    return linkOf(shamble, cy);
  };
  const abandon = async () => {
    await shamble.click(ada, await shamble.slash(ada, 'game abandon'), 'Abandon it');
    expect((await shamble.table()).table.phase).toBe('abandoned');
  };
  return { ...forest, share, unshare: () => shamble.slash(ada, 'game unshare', { player: cy }), abandon };
}

test('a link dies when its holder leaves the seat, and stays dead when they come back and when the game ends', async () => {
  const { shamble, ada, share, unshare, abandon } = await withGuest();
  const [owners, guests] = [await linkOf(shamble, ada), await share()];
  expect((await visit(guests)).board.seat?.label).toBe('Ann');

  await unshare();
  await expectRefused(guests, /left the seat/);
  const fresh = await share();
  for (const next of [shamble.settle, abandon]) {
    await next();
    await expectRefused(guests, /left the seat/);
    expect(await statusesOf(owners, fresh)).toEqual([200, 200]);
  }
});

test('a link outlasts a rewind and a seatmate’s going, and nothing is left of a guest who is forgotten', async () => {
  const { shamble, ada, bea, cy, share } = await withGuest();
  const guests = await share();
  await shamble.slash(ada, 'do', { orders: 'end' });
  await shamble.slash(ada, 'game rewind', { turn: '1' });
  await shamble.click(bea, shamble.lastPost(), 'Accept');
  await forget(shamble.services, ada.id);
  expect([(await shamble.table()).table.rewound, ...(await statusesOf(guests))]).toEqual([true, 200]);

  await forget(shamble.services, cy.id);
  expect(JSON.stringify((await shamble.table()).table)).not.toContain(cy.id);
});

test('a restore keeps the links of those in the backup’s seats, and revives none from the time that was lost', async () => {
  const { shamble, ada, share, unshare } = await withGuest();
  const backup = join(scratchFolder(), 'backup.jsonl.gz');
  await backUp(shamble.location, backup);
  const before = [await linkOf(shamble, ada), await share()];
  await unshare();
  await shamble.restoreFrom(backup);
  const fresh = await share();
  // The bot has come back on another port.
  expect(await statusesOf(...before.map((link) => new URL(`#${keyOf(link)}`, fresh).href))).toEqual([200, 401]);
});

test('a stand-in’s link dies when their time is up, and the link of whoever is forgotten at once', async () => {
  const { shamble, ada, bea, cy } = await startForest();
  const { services, clock } = shamble;
  const actor = { userId: ada.id, requestId: 'stand-in', moderates: false };
  await invite(services, (await shamble.table()).table.id, actor, {
    kind: 'stand-in',
    user: cy.id,
    until: clock.now + HOUR,
  });
  await shamble.pass(MINUTE);
  await shamble.click(cy, shamble.lastPost(), 'Accept');
  const standIns = await linkOf(shamble, cy);
  expect((await visit(standIns)).board.seat?.label).toBe('Ann');
  await shamble.pass(HOUR);
  await expectRefused(standIns, /left the seat/);

  const beas = await linkOf(shamble, bea);
  await forget(services, bea.id);
  await expectRefused(beas, /left the seat/);
});

test('a spectator’s link is for the readers of one channel, and dies if the game moves', async () => {
  const { shamble, ada } = await startForest({ channels: ['elsewhere'] });
  const watch = linkIn(shamble.lastPost());
  const [elsewhere] = shamble.channels;
  shamble.discord.world.deleteChannel(shamble.discord.channel);
  await expect.poll(async () => (await visit(watch)).board.status, { timeout: 60_000 }).toContain('paused');
  await ada.slash('game resume', {}, { channel: elsewhere });
  await shamble.settle();
  await expectRefused(watch, /moved to another channel/);
  expect((await post(linkIn(shamble.boards(elsewhere!.id).at(-1)!), 'look')).status).toBe(200);
});

test('a spectator can give no order', async () => {
  const { shamble } = await startForest();
  expect(await answerTo(linkIn(shamble.lastPost()), 'tap', END_TURN)).toEqual({
    status: 400,
    message: 'A spectator can give no orders.',
  });
});

test('another process with the same token serves the link, and doctor can tell it from any other', async () => {
  const { shamble, ada } = await startForest();
  const { token } = shamble.discord;
  const other = await startWeb(shamble.services, { host: '127.0.0.1', port: 0, token, commandsPerMinute: 60 });
  onTestFinished(() => other.close());
  const { url } = other.links;
  await (await visit(`${url}#${keyOf(await linkOf(shamble, ada))}`)).touch('a3', null);
  expect(await ordersLogged(shamble)).toEqual(['move a1 a3']);

  expect(await checkWeb(url, token)).toContain(url);
  await expect(checkWeb(url, 'another-token')).rejects.toThrow(/not as this bot/);
  await expect(checkWeb(`${url}elsewhere/`, token)).rejects.toThrow(/404, but not as this bot/);
  await expect(
    startWeb(shamble.services, { host: '127.0.0.1', port: other.port, token, commandsPerMinute: 1 }),
  ).rejects.toThrow(/WEB_PORT.*EADDRINUSE/);
});

test('the page may load nothing from elsewhere, sends no Referer, and no answer about a game is cached', async () => {
  const { shamble, ada } = await startForest();
  const link = await linkOf(shamble, ada);
  const [page, look] = [await fetch(link), await post(link, 'look')];
  expect(await page.text()).toContain('main.js');
  for (const { headers } of [page, look, await fetch(new URL('/nothing', link))]) {
    const policy = headers.get('Content-Security-Policy')!.split('; ');
    expect(policy).toEqual(expect.arrayContaining(["default-src 'none'", "frame-ancestors 'none'"]));
    expect(policy.filter((rule) => !/^\S+ '(self|none)'$/.test(rule))).toEqual([]);
    expect([headers.get('Referrer-Policy'), headers.get('Set-Cookie')]).toEqual(['no-referrer', null]);
  }
  expect(look.headers.get('Cache-Control')).toBe('no-store');
});

test('taps and commands share a person’s limit, and spectators have one of their own', async () => {
  const { shamble, ada } = await startForest({ commandsPerMinute: 6 });
  shamble.clock.now += MINUTE;
  const [own, watch] = [await linkOf(shamble, ada), linkIn(shamble.lastPost())];
  const player = await visit(own);
  for (let taps = 0; taps < 5; taps++) await player.touch('a1', 'Ann');
  expect(await answerTo(own, 'tap', END_TURN)).toMatchObject({
    status: 429,
    message: expect.stringMatching(/more than 6 commands/),
  });
  expect((await shamble.slash(ada, 'turn')).content).toContain('more than 6 commands');

  const statuses = new Set<number>();
  for (let looks = 0; looks < 300; looks++) statuses.add((await post(watch, 'turn', '{}')).status);
  expect([...statuses, (await post(watch, 'look')).status, (await post(own, 'look')).status]).toEqual([400, 429, 200]);
  shamble.clock.now += MINUTE;
  expect((await post(watch, 'look')).status).toBe(200);
});
