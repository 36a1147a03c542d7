import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/util/time.js';
import { startShamble } from '../../support/shamble.js';
import { STANDOFF, stompTable } from '../../support/stomp.js';

test('when time runs out the bot finishes the turn, and the recap says so', async () => {
  const { shamble, ann, ben, say } = await stompTable();
  await say(ann, 'move', { target: 'd1' });
  await shamble.pass(DAY - MINUTE);
  expect(await shamble.awaited()).toBe(ann);
  await shamble.pass(MINUTE);
  expect(await shamble.awaited()).toBe(ben);
  expect(await say(ann, 'recap')).toContain('**Ann** (you) ran out of time, so the bot played. Ann ran to');
});

test('after three in a row the bot holds the seat, which its player can take back', async () => {
  const { shamble, ann, zed, say } = await stompTable(STANDOFF);
  const holder = async () => (await shamble.table()).table.seats[1]!.bot;
  const lapse = async () => {
    await shamble.pass(DAY);
    const bot = await holder();
    await say(zed, 'end');
    return bot;
  };
  expect([await lapse(), await lapse()]).toEqual([null, null]);
  await say(ann, 'end');
  await say(zed, 'end');
  expect([await lapse(), await lapse(), await lapse()]).toEqual([null, null, 'normal']);
  expect((await shamble.table()).table.host).toBe(zed.id);
  await shamble.click(ann, await shamble.slash(ann, 'turn'), 'Take my seat back');
  await say(zed, 'end');
  expect(await shamble.awaited()).toBe(ann);
});

test('a table where nobody acts for a round pauses, and any player resumes it', async () => {
  const { shamble, ann, zed, say } = await stompTable(STANDOFF);
  await shamble.pass(30 * DAY);
  expect((await shamble.table()).table).toMatchObject({ phase: 'paused', turn: 3 });
  expect(await say(ann, 'end')).toMatch(/paused: nobody has acted for a whole round/);
  await shamble.click(zed, shamble.lastPost(), 'Resume');
  expect(shamble.lastPost().content).toContain(`<@${ann.id}>, your turn`);
  await shamble.pass(DAY - MINUTE);
  expect(await shamble.awaited()).toBe(ann);
});

test.each([
  ['pause', 'paused'],
  ['remind', 'running'],
])('with timeout: %s, nobody plays for the absent', async (timeout, phase) => {
  const { shamble, ann } = await stompTable(STANDOFF, { timeout });
  await shamble.pass(10 * DAY);
  expect((await shamble.table()).table).toMatchObject({ phase, turn: 1 });
  expect(shamble.pingsOf(ann)).toHaveLength(3);
});

test('time that the bot was down is charged to nobody, even across a deadline', async () => {
  const { shamble, ann, zed } = await stompTable(STANDOFF);
  await shamble.pass(23 * HOUR);
  await shamble.restart(3 * DAY);
  await shamble.pass(HOUR - MINUTE);
  expect(await shamble.awaited()).toBe(ann);
  await shamble.pass(MINUTE);
  expect(await shamble.awaited()).toBe(zed);
});

test('pause, extend and pace are the host’s, and each moves the deadline', async () => {
  const { shamble, ann, zed, say } = await stompTable(STANDOFF);
  const hoursLeft = async () =>
    (Number(/<t:(\d+):R>/.exec(await say(ann, 'games'))![1]) * 1000 - shamble.clock.now) / HOUR;
  for (const name of ['game pause', 'game extend']) expect(await say(zed, name)).toMatch(/^Only the host/);
  await shamble.pass(4 * HOUR);
  await say(ann, 'game pause');
  await shamble.pass(9 * DAY);
  await say(zed, 'game resume');
  expect(await hoursLeft()).toBe(20);
  await say(ann, 'game extend', { hours: 5 });
  expect(await hoursLeft()).toBe(25);
  await say(ann, 'game host', { player: zed });
  expect(await say(ann, 'game pace', { pace: 'relaxed' })).toMatch(/^Only the host/);
  await say(zed, 'game pace', { pace: 'relaxed' });
  expect(await hoursLeft()).toBe(72);
});

test('seats that are awaited at once each have their own clock, panel and ping', async () => {
  const shamble = await startShamble();
  const [early, late] = shamble.users;
  await shamble.slash(late, 'my away', { until: '13 Jan' });
  await shamble.startGame('zones', { 'player-1': early, 'player-2': late });
  const panel = await shamble.slash(late, 'turn');
  await shamble.pass(DAY);
  expect((await shamble.table()).table.waits).toMatchObject([{ seat: 'player-2', clock: { left: DAY } }]);
  expect(shamble.pingsOf(late)).toEqual([]);
  expect((await shamble.click(late, panel, 'Suggest')).content).toContain('The bot would order');
});
