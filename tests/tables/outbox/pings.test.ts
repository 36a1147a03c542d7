import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/util/time.js';
import { START } from '../../support/services.js';
import { labelsOf, type Shamble, startShamble } from '../../support/shamble.js';
import { STANDOFF, stompTable } from '../../support/stomp.js';

const SILENT = 4096;
const hoursOfPings = (shamble: Shamble, user: Shamble['users'][0]) =>
  shamble.pingsOf(user).map(({ at }) => (at - START) / HOUR);
/** Where it is 21:00 as the tests begin. */
const annInTokyo = (shamble: Shamble) => shamble.slash(shamble.users[0], 'my timezone', { zone: 'Tokyo' });

test('a first join offers the time zone in one tap, and only once', async () => {
  const shamble = await startShamble();
  const [host, friend] = shamble.users;
  const set = await shamble.click(host, await shamble.slash(host, 'game new', { game: 'stomp' }), 'London · 12:00');
  expect(set.content).toMatch(/Europe\/London.*22:00 to 08:00/s);
  expect((await shamble.slash(friend, 'game join')).components).toHaveLength(2);
  await shamble.slash(friend, 'game leave');
  expect((await shamble.slash(friend, 'game join')).components).toEqual([]);
  expect((await shamble.slash(friend, 'my quiet', { hours: '10pm-7am' })).content).toMatch(/need your time zone/);
  expect((await friend.autocomplete('my timezone', { zone: 'delh' }, 'zone')).choices[0]).toEqual({
    name: 'Asia/Kolkata ‹Delhi, India, 17:30›',
    value: 'Asia/Kolkata',
  });
});

test('in quiet hours the board is posted silently, and the ping follows on waking', async () => {
  const { shamble, ann, zed, say } = await stompTable({ ...STANDOFF, turn: 'zombies' }, {}, annInTokyo);
  await shamble.pass(2 * HOUR);
  await say(zed, 'end');
  expect(shamble.lastPost()).toMatchObject({ flags: SILENT, content: expect.stringContaining(`<@${ann.id}>`) });
  // 14 waking hours on the first day, and 10 on the second.
  expect(shamble.lastPost().content).toContain(`<t:${Date.parse('2027-01-13T18:00+09:00') / 1000}:R>`);
  await shamble.pass(10 * HOUR);
  expect(hoursOfPings(shamble, ann)).toEqual([11]);
  expect(labelsOf(shamble.lastPost())).toEqual(['Take turn']);
});

test('a turn has one ping and two reminders, and none once it is taken', async () => {
  const { shamble, ann, zed, say } = await stompTable(STANDOFF);
  await shamble.pass(23 * HOUR);
  expect(hoursOfPings(shamble, ann)).toEqual([0, 12, 20]);
  expect(labelsOf(shamble.lastPost())).toEqual(['Take turn', 'Snooze']);
  await say(ann, 'end');
  await shamble.pass(11 * HOUR);
  await say(zed, 'end');
  await shamble.pass(11 * HOUR);
  expect([hoursOfPings(shamble, ann), hoursOfPings(shamble, zed)]).toEqual([[0, 12, 20, 34], [23]]);
});

test('Snooze puts off the last reminder, and keeps nudges away', async () => {
  const { shamble, ann, zed, say } = await stompTable(STANDOFF);
  await shamble.pass(12 * HOUR);
  await shamble.click(ann, shamble.lastPost(), 'Snooze');
  expect(await say(zed, 'game nudge')).toMatch(/not disturbed/);
  await shamble.pass(11.5 * HOUR);
  expect(hoursOfPings(shamble, ann)).toEqual([0, 12, 23]);
});

test('a nudge is rare, and never comes in quiet hours', async () => {
  const { shamble, ann, zed, guest, say } = await stompTable(STANDOFF, { pace: 'none' }, annInTokyo);
  const nudge = async () => (await shamble.click(zed, shamble.boards()[0]!, 'Nudge')).content;
  expect(await nudge()).toMatch(/too soon/);
  await shamble.pass(7 * HOUR);
  expect(await nudge()).toMatch(/resting/);
  await shamble.pass(5 * HOUR);
  expect(await say(guest, 'game nudge')).toMatch(/^Only the players/);
  expect(await nudge()).toBe('Ann will be nudged.');
  await shamble.pass(10 * HOUR);
  expect(await nudge()).toMatch(/too soon/);
  await shamble.pass(30 * DAY);
  expect(hoursOfPings(shamble, ann)).toEqual([0, 12]);
});

test('reminders go by DM only if asked for, and to the channel if the DM is refused', async () => {
  const { shamble, ann, say } = await stompTable(STANDOFF);
  await say(ann, 'my reminders', { dm: true });
  await shamble.pass(12 * HOUR);
  expect((await shamble.click(ann, shamble.lastPost(ann.dm.id), 'Take turn')).content).toContain('your turn to');
  ann.refusesDms = true;
  await shamble.pass(8 * HOUR);
  const { channel } = shamble.discord;
  expect(shamble.pingsOf(ann).map(({ channelId }) => channelId)).toEqual([channel.id, ann.dm.id, channel.id]);
});

test('absence stops the clock in all one’s games from then on, up to a limit', async () => {
  const { shamble, ann, zed, say } = await stompTable(STANDOFF);
  await shamble.pass(4 * HOUR);
  expect(await say(ann, 'my away', { until: '1 March' })).toMatch(/21 days ahead at most/);
  await say(ann, 'my away', { until: '15 Jan' });
  expect(await say(zed, 'games')).toContain(`<t:${Date.parse('2027-01-15T20:00Z') / 1000}:f>`);
  await shamble.pass(3 * DAY);
  expect(hoursOfPings(shamble, ann)).toEqual([0]);
  await say(ann, 'my away', { until: 'off' });
  await shamble.pass(20 * HOUR);
  expect(await shamble.awaited()).toBe(zed);
});

test('a live clock runs through quiet hours, and still wakes nobody', async () => {
  const { shamble, ann, zed, say } = await stompTable({ ...STANDOFF, turn: 'zombies' }, { pace: 'live' }, annInTokyo);
  await say(ann, 'game extend', { hours: 3 });
  await shamble.pass(2 * HOUR);
  await say(zed, 'end');
  await shamble.pass(10 * MINUTE);
  expect(await shamble.awaited()).toBe(zed);
  expect(shamble.pingsOf(ann)).toEqual([]);
});

test('/games lists tables across servers, those awaiting me first, and works in a DM', async () => {
  const { shamble, ann, zed, say } = await stompTable(STANDOFF);
  const { discord } = shamble;
  const far = discord.addChannel('far', discord.addGuild('Far away'));
  ann.channel = zed.channel = far;
  await shamble.startGame('stomp', { 'survivor-1': zed, zombies: ann }, { scenario: STANDOFF });
  zed.channel = zed.dm;
  expect((await say(zed, 'games')).split('\n')).toEqual([
    expect.stringMatching(new RegExp(`/${far.guild!.id}/${far.id}\\) as Ann. \\*\\*Your turn.\\*\\* Due <t:`)),
    expect.stringMatching(new RegExp(`/${discord.channel.id}\\) as Zombies. Waiting for Ann`)),
  ]);
});

test('a substitute does not inherit a Snooze', async () => {
  const { shamble, ann, guest, say } = await stompTable(STANDOFF);
  await shamble.pass(12 * HOUR);
  await shamble.click(ann, shamble.lastPost(), 'Snooze');
  await say(ann, 'game replace', { player: guest });
  await shamble.click(guest, shamble.lastPost(), 'Accept');
  await shamble.pass(21 * HOUR);
  expect(hoursOfPings(shamble, guest)).toEqual([12, 12, 24, 32]);
});
