import { describe, expect, test } from 'vitest';
import { heartbeat } from '../../../src/tables/clocks/uptime.js';
import { DAY, HOUR, MINUTE } from '../../../src/util/time.js';
import { failNext, isPost } from '../../discord/helpers.js';
import { ana, rex } from '../../games/rivals/support.js';
import { sql } from '../../support/databases.js';
import { START } from '../../support/services.js';
import { type Shamble, startShamble } from '../../support/shamble.js';
import { STANDOFF, stompTable } from '../../support/stomp.js';

const hoursOfPings = (shamble: Shamble, user) => shamble.pingsOf(user).map(({ at }) => (at - START) / HOUR);

/** Sets the system clock, as the bot finds it at its next heartbeat. */
async function setClock(shamble: Shamble, by: number) {
  shamble.clock.now += by;
  await heartbeat(shamble.services, { ids: [0], count: 1 });
  await shamble.settle();
}

test('a turn keeps its clock and its reminders across an off-turn choice', async () => {
  const shamble = await startShamble();
  const [ada, bea] = shamble.users;
  const pieces = [ana('d5'), rex('e5'), { ...rex('e5'), name: 'Sue' }];
  const scenario = { turn: 'team-1', options: { reactions: 'ask' }, pieces };
  await shamble.startGame('rivals', { 'team-1': ada, 'team-2': bea }, { scenario });
  await shamble.pass(23 * HOUR);
  await shamble.slash(ada, 'do', { orders: 'activate Ana; move e5' });
  for (await shamble.pass(5 * HOUR); (await shamble.awaited()) === bea; ) {
    await shamble.click(bea, await shamble.click(bea, await shamble.slash(bea, 'turn'), 'Suggest'), 'Accept');
  }
  expect((await shamble.table()).table.waits).toMatchObject([{ seat: 'team-1', clock: { left: HOUR }, reminders: 2 }]);
});

test.each([
  ['game pace', { pace: 'relaxed' }, [59, 83]],
  ['game extend', {}, [36, 44]],
  ['game extend', { hours: 5 }, [26, 28]],
])('after /%s %j the reminders come again', async (command, values, hours) => {
  const { shamble, ann, say } = await stompTable(STANDOFF);
  await shamble.pass(23 * HOUR);
  await say(ann, command, values);
  await shamble.pass((hours[1]! - 23) * HOUR);
  expect(hoursOfPings(shamble, ann)).toEqual([0, 12, 20, ...hours]);
});

test('time without the database is charged to nobody, even before the next heartbeat', async () => {
  const { shamble, ann, say } = await stompTable(STANDOFF, { pace: 'live' });
  await shamble.pass(MINUTE);
  shamble.clock.now += 20 * MINUTE;
  await say(ann, 'plan', { orders: 'end' });
  await setClock(shamble, 0);
  await shamble.pass(9 * MINUTE - 1);
  expect(await shamble.awaited()).toBe(ann);
  await shamble.pass(1);
  expect(await shamble.awaited()).not.toBe(ann);
});

describe('a system clock', () => {
  test('that jumps 30 days ahead and is corrected costs nobody time, and stops no clock', async () => {
    const { shamble, ann, zed } = await stompTable(STANDOFF);
    await shamble.pass(4 * HOUR);
    await setClock(shamble, 30 * DAY);
    await shamble.slash(ann, 'plan', { orders: 'end' });
    await shamble.pass(HOUR);
    await setClock(shamble, -30 * DAY);
    await shamble.pass(18 * HOUR);
    expect(await shamble.awaited()).toBe(ann);
    await shamble.pass(2 * HOUR);
    expect(await shamble.awaited()).toBe(zed);
  });

  test('that jumps ahead ends no lobby, offer or stand-in', async () => {
    const { shamble, ann, zed, ben, guest, say } = await stompTable(STANDOFF, { pace: 'none' });
    await say(ann, 'game standin', { player: guest, until: 'Friday' });
    await shamble.click(guest, shamble.lastPost(), 'Accept');
    await say(zed, 'game share', { player: ben });
    const offer = shamble.lastPost();
    await say(zed, 'game new', { game: 'axe' });
    const lobby = async () => (await shamble.table(shamble.discord.threads[0]!.id)).table.phase;
    await setClock(shamble, 30 * DAY);
    await shamble.pass(HOUR);
    await setClock(shamble, -30 * DAY);
    expect(await shamble.awaited()).toBe(guest);
    expect((await shamble.click(ben, offer, 'Accept')).content).toMatch(/^Done/);
    await shamble.pass(7 * DAY - 2 * HOUR);
    expect(await lobby()).toBe('lobby');
    await shamble.pass(2 * HOUR);
    expect(await lobby()).toBe('abandoned');
  });

  test('that steps back an hour holds no post', async () => {
    const { shamble, ann, say } = await stompTable(STANDOFF);
    failNext(shamble, isPost, ...Array(4).fill('500-before'));
    await say(ann, 'end');
    expect(shamble.boards()).toHaveLength(1);
    await setClock(shamble, -HOUR);
    expect(shamble.boards()).toHaveLength(2);
  });
});

test('a player is warned when absence will run out, and pinged when it does', async () => {
  const { shamble, ann, zed, say } = await stompTable(STANDOFF);
  expect(await say(ann, 'my away', { until: '31 Jan' })).not.toContain('of absence left');
  await shamble.pass(19 * DAY);
  expect(await say(ann, 'my away', { until: '19 Feb' })).toContain('you have 11 days of absence left');
  await shamble.pass(11 * DAY);
  expect(shamble.lastPost().content).toMatch(/used up, so yours runs again/);
  await shamble.pass(DAY);
  expect(hoursOfPings(shamble, ann)).toEqual([0, 720, 732, 740]);
  expect(await shamble.awaited()).toBe(zed);
});

test('whoever sits down at a live game is told that its clock runs at night', async () => {
  const shamble = await startShamble();
  const [ada, bea, cy] = shamble.users;
  const answers = [
    await shamble.slash(ada, 'game new', { game: 'stomp', pace: 'live' }),
    await shamble.slash(bea, 'game join'),
  ];
  await shamble.slash(bea, 'game share', { player: cy });
  answers.push(await shamble.click(cy, shamble.lastPost(), 'Accept'));
  for (const { content } of answers) expect(content).toContain('clock runs through quiet hours and absence');
  expect((await shamble.slash(bea, 'my timezone', { zone: 'Tokyo' })).content).toContain('except in live games');
  expect((await shamble.slash(bea, 'my away', { until: 'Friday' })).content).toContain(
    'is live, so your clock runs there',
  );
});

const hoursLeft = async (shamble: Shamble) => (await shamble.table()).table.waits[0]!.clock.left! / HOUR;

test('a change of pace takes back no time that was given', async () => {
  const { shamble, ann, say } = await stompTable({ ...STANDOFF, turn: 'zombies' }, { pace: 'relaxed' });
  await say(ann, 'game extend', { hours: 200 });
  await say(ann, 'game pace', { pace: 'daily' });
  expect(await hoursLeft(shamble)).toBe(272);
  await say(ann, 'game pace', { pace: 'none' });
  await shamble.pass(271 * HOUR);
  expect(await say(ann, 'game bot', { seat: 'zombies' })).toMatch(/^I have asked/);
});

test('lending a seat and taking it back does not fill its clock again', async () => {
  const { shamble, ann, guest, say } = await stompTable(STANDOFF);
  for (const left of [1, 0.5]) {
    await say(ann, 'game standin', { player: guest, until: 'Friday' });
    await shamble.click(guest, shamble.lastPost(), 'Accept');
    await shamble.pass(((await hoursLeft(shamble)) - left) * HOUR);
    await say(ann, 'game join');
    expect(await hoursLeft(shamble)).toBe(left);
  }
  expect(shamble.clock.now - START).toBe(23.5 * HOUR);
});

test('an offer to stand in cannot be accepted after its last day', async () => {
  const { shamble, ann, guest, say } = await stompTable(STANDOFF, { pace: 'none' });
  await say(ann, 'game standin', { player: guest, until: 'tomorrow' });
  const offer = shamble.lastPost();
  await shamble.pass(13 * HOUR);
  expect((await shamble.click(guest, offer, 'Accept')).content).toMatch(/has come already|no longer open/);
});

test('a substitute has all the days of absence', async () => {
  const { shamble, ann, guest, say } = await stompTable(STANDOFF);
  await say(ann, 'my away', { until: '31 Jan' });
  await shamble.pass(19 * DAY);
  await say(ann, 'game replace', { player: guest });
  await shamble.click(guest, shamble.lastPost(), 'Accept');
  expect(await say(guest, 'my away', { until: '19 Feb' })).not.toContain('of absence left');
});

test('a live clock that is started at night waits for a sleeping rival', async () => {
  const zedInTokyo = (shamble: Shamble) => shamble.slash(shamble.users[1], 'my timezone', { zone: 'Tokyo' });
  const { shamble, ann, zed, say } = await stompTable({ ...STANDOFF, turn: 'zombies' }, { pace: 'live' }, zedInTokyo);
  await say(ann, 'game pause');
  await shamble.pass(6 * HOUR);
  await say(ann, 'game resume');
  await shamble.pass(5 * HOUR + 9 * MINUTE);
  expect(await shamble.awaited()).toBe(zed);
  expect(hoursOfPings(shamble, zed).slice(0, 2)).toEqual([0, 11]);
  await shamble.pass(MINUTE);
  expect(await shamble.awaited()).toBe(ann);
});

test('a live clock that waits for an absent player spends their absence, and runs once they are back', async () => {
  const { shamble, ann, zed, say } = await stompTable(STANDOFF, { pace: 'live' });
  await say(ann, 'my away', { until: '31 Jan' });
  await say(ann, 'game pause');
  await say(zed, 'game resume');
  await shamble.pass(2 * DAY);
  await say(ann, 'my away', { until: 'off' });
  expect((await shamble.table()).table.seats[1]!.absenceLeft).toBe(28 * DAY);
  await shamble.pass(10 * MINUTE);
  expect(await shamble.awaited()).toBe(zed);
});

test('time in which orders cannot be saved is charged to nobody, though a heartbeat could be', async () => {
  const { shamble, ann, say } = await stompTable(STANDOFF, { pace: 'live' });
  const refusal = "CREATE TRIGGER no_room BEFORE INSERT ON Turn BEGIN SELECT RAISE(ABORT, 'no room'); END";
  await sql(shamble.location, refusal);
  expect(await say(ann, 'end')).toMatch(/^Something went wrong/);
  for (let beats = 0; beats < 15; beats++) await setClock(shamble, 20_000).catch(() => {});
  await sql(shamble.location, 'DROP TRIGGER no_room');
  await setClock(shamble, 0);
  await shamble.pass(10 * MINUTE - 1);
  expect(await shamble.awaited()).toBe(ann);
  expect(shamble.errors.splice(0)).toEqual([expect.stringContaining('a command failed')]);
});

test('pausing and resuming does not ping the same turn again and again', async () => {
  const { shamble, ann, zed, say } = await stompTable({ ...STANDOFF, turn: 'zombies' });
  for (const time of [0, MINUTE, 2 * HOUR]) {
    await say(ann, 'game pause');
    await shamble.pass(time);
    await say(ann, 'game resume');
  }
  expect(hoursOfPings(shamble, zed).map(Math.round)).toEqual([0, 2]);
});
