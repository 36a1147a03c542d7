import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { games } from '../../../src/games/list.js';
import type { User } from '../../../src/practice/stand-in/user.js';
import { sqliteAt } from '../../../src/store/location.js';
import { inSession } from '../../../src/store/session.js';
import { DAY, MINUTE } from '../../../src/util/time.js';
import { order, rig, winStomp, withNames } from '../../support/club.js';
import { scratchFolder } from '../../support/services.js';
import { startShamble } from '../../support/shamble.js';
import { STANDOFF } from '../../support/stomp.js';

async function club(wishes = {}) {
  const shamble = await startShamble(wishes);
  const [ada, bea, cy] = shamble.users;
  const here = shamble.discord.channel.id;
  const named = (text: string) => withNames(text, shamble.users);
  const say = async (...args: Parameters<typeof shamble.slash>) => named((await shamble.slash(...args)).content);
  /** Ada is Ann and the host. Bea has the zombies. */
  const start = (values = {}) =>
    shamble.startGame('stomp', { 'survivor-1': ada, zombies: bea }, { preset: 'balanced', ...values });
  const win = (seat: string, ann = ada) => winStomp(shamble, here, seat, (each) => (each === 'zombies' ? bea : ann));
  const pass = async () => order(shamble, (await shamble.awaited())!, here, 'end');
  const record = async (user: User) => /won \d+ of \d+/.exec(await say(user, 'stats'))?.[0];
  const records = async () => [await record(ada), await record(bea)];
  const abandon = async (user: User) => {
    const question = await shamble.slash(user, 'game abandon');
    await shamble.click(user, question, 'Abandon it');
    return question.content;
  };
  return { shamble, ada, bea, cy, here, named, say, start, win, pass, record, records, abandon };
}
const ADA_WON = ['won 1 of 1', 'won 0 of 1'];
const BEA_WON = ['won 0 of 1', 'won 1 of 1'];
const NOBODY = [undefined, undefined];

test('a result changes the ratings in its post, and shows in /standings and /stats on that server alone', async () => {
  const { shamble, ada, bea, cy, named, say, start, win } = await club();
  await start();
  await win('survivor-1');
  const [, high, gain] = /Ratings: Bea \d+ \(−\d+\) and Ada (\d+) \(\+(\d+)\)/.exec(named(shamble.lastPost().content))!;
  expect(Number(high) - Number(gain)).toBe(1500);
  const standings = await say(bea, 'standings');
  expect(standings).toContain(`1. Ada ${high}? · won 1 of 1\n2. Bea ${3000 - Number(high)}? · won 0 of 1`);
  expect(standings).toContain('Head to head for Bea\n- Ada: won 0, lost 1');
  expect(await say(cy, 'standings', { player: ada })).toContain('- Bea: won 1, lost 0');
  expect(await say(cy, 'stats', { server: true })).toMatch(
    /(?=.*- Ada won 1 of 1)(?=.*- Bea won 0 of 1)(?=.*Ann won 1 of 1)/s,
  );

  cy.channel = shamble.discord.addChannel('far', shamble.discord.addGuild('Elsewhere'));
  expect(await say(cy, 'standings', { game: 'stomp', player: ada })).toContain('Nobody is rated here yet');
  expect(await say(cy, 'stats', { player: ada })).toContain('0 games');
  cy.channel = cy.dm;
  expect(await say(cy, 'standings')).toBe('Each server has its own standings. Ask on one.');
});

test('someone who stays out is named nowhere and loses nothing, and one who is forgotten is gone', async () => {
  const { shamble, ada, bea, named, say, start, win } = await club();
  const left = await shamble.click(bea, await shamble.slash(bea, 'standings'), 'Leave me out');
  await start();
  await win('survivor-1');
  expect(named(shamble.lastPost().content)).toMatch(/Ratings: Ada \d+ \(\+\d+\)\n/);
  const without = await say(ada, 'standings');
  expect(without + (await say(ada, 'stats', { server: true }))).not.toContain('Bea');
  for (const command of ['standings', 'stats'])
    expect(await say(ada, command, { player: bea })).toBe('Bea stays out of the standings.');
  await shamble.click(bea, left, 'List me again');
  expect(await say(ada, 'standings')).toMatch(/Bea \d+\? · won 0 of 1/);

  // She has left this one, so only its result names her.
  await start();
  await say(bea, 'game resign');
  expect(await say(bea, 'games')).not.toContain('Zombie Stomp 2');
  const exported = await shamble.slash(bea, 'my export');
  expect(
    JSON.parse(Buffer.from(shamble.discord.files.get(exported.attachments[0].id).bytes).toString()).results,
  ).toMatchObject([{ won: false }]);
  await shamble.click(bea, await shamble.slash(bea, 'my forget'), 'Forget me');
  expect(await say(ada, 'standings')).toBe(without);
  for (const table of ['GameTable', 'Seating', 'Result']) {
    const rows = await inSession(shamble.location, (session) => session.rows(`SELECT * FROM ${table}`));
    expect(JSON.stringify(rows)).not.toContain(bea.id);
  }
});

test.each([
  ['a scenario', { scenario: STANDOFF }],
  ['house options', { options: 'stamina: 7' }],
])('a table with %s says that it will not count, and does not', async (why, values) => {
  const { shamble, start, win, records } = await club();
  await start(values);
  await win('survivor-1');
  expect(shamble.lastPost().content).not.toContain('Ratings');
  expect(await records()).toEqual(NOBODY);
  await shamble.click(shamble.users[0], shamble.lastPost(), 'Rematch');
  expect(shamble.posts().at(-2)!.content).toContain(`It has ${why}, so it will not count`);
});

test('resigning is a loss, whatever the bot makes of the seat, and the opponent need not play on', async () => {
  const { shamble, ada, bea, named, say, start, records } = await club();
  await start();
  expect(await say(bea, 'game resign')).toContain('counts as a loss');
  await say(ada, 'game resign');
  expect(named(shamble.posts().at(-2)!.content)).toContain('Ada wins, as the other side has resigned.');
  expect(await records()).toEqual(ADA_WON);
  expect(named(shamble.lastPost().content)).toMatch(/Ada \d+ \(\+/);
});

test('a host who pauses and resigns cannot come back for the win once the winner has left', async () => {
  const { ada, bea, say, start, records } = await club();
  await start();
  await say(ada, 'game pause');
  for (const user of [ada, bea]) await say(user, 'game resign');
  expect(await say(ada, 'game join')).not.toContain('You play');
  expect(await records()).toEqual(BEA_WON);
});

test('abandoning is no way out through a guest, and no win over someone who was given more time', async () => {
  const { shamble, ada, cy, say, start, pass, records, abandon } = await club();
  await start();
  await pass();
  await say(ada, 'game share', { player: cy });
  await shamble.click(cy, shamble.lastPost(), 'Accept');
  await say(ada, 'game host', { player: cy });
  expect(await abandon(cy)).toContain('your loss');
  expect(await records()).toEqual(BEA_WON);

  await start({ pace: 'relaxed' });
  do await pass();
  while ((await shamble.awaited()) === ada);
  await say(ada, 'game extend');
  await shamble.pass(4 * DAY);
  expect(await abandon(ada)).toContain('your loss');
  expect(await records()).toEqual(['won 0 of 2', 'won 2 of 2']);
});

test('someone who resigns and takes the seat back has not lost by it', async () => {
  const { ada, bea, say, start, win, records, shamble } = await club();
  await start();
  const waiting = (await shamble.awaited()) === ada ? bea : ada;
  await say(waiting, 'game resign');
  await say(waiting, 'game join');
  await win(waiting === ada ? 'survivor-1' : 'zombies');
  expect(await records()).toEqual(waiting === ada ? ADA_WON : BEA_WON);
});

test('a host who abandons is warned and loses, but not at a false start or when the opponent has vanished', async () => {
  const { shamble, ada, start, pass, records, abandon, named } = await club();
  await start();
  expect(await abandon(ada)).not.toContain('your loss');
  expect(await records()).toEqual(NOBODY);
  await start();
  await pass();
  expect(await abandon(ada)).toContain('counts as your loss');
  expect(named(shamble.lastPost().content)).toMatch(/^Ratings: Bea \d+ \(\+/);
  expect(await records()).toEqual(BEA_WON);

  await start({ pace: 'none' });
  do await pass();
  while ((await shamble.awaited()) === ada);
  await shamble.pass(4 * DAY);
  expect(await abandon(ada)).not.toContain('your loss');
  expect(await records()).toEqual(['won 1 of 2', 'won 1 of 2']);
});

test.each([
  ['game standin', { until: 'Friday' }, 'survivor-1', NOBODY],
  ['game standin', { until: 'Friday' }, 'zombies', BEA_WON],
  ['game share', {}, 'survivor-1', NOBODY],
  ['game replace', {}, 'survivor-1', BEA_WON],
])('after /%s %o, a friend plays on and %s wins', async (command, values, winner, expected) => {
  const { shamble, ada, cy, say, start, win, record, records } = await club();
  await start();
  await say(ada, command, { player: cy, ...values });
  await shamble.click(cy, shamble.lastPost(), 'Accept');
  await win(winner, cy);
  expect(await records()).toEqual(expected);
  expect(await record(cy)).toBeUndefined();
});

test('a win that the bot played after a timeout counts for nobody', async () => {
  const { shamble, ada, here, start, pass, records } = await club();
  await start();
  if ((await shamble.awaited()) !== ada) await pass();
  await rig(shamble, here, (state) => {
    state.pieces = state.pieces.filter(({ kind }) => kind === 'survivor');
    state.pieces[0].at = 'h8';
  });
  await shamble.pass(DAY + 1);
  expect(shamble.lastPost().content).toContain('Ann reached the helicopter');
  expect(await records()).toEqual(NOBODY);
});

test('a co-operative game has best results by mission, and no ratings', async () => {
  const { shamble, ada, bea, here, say, abandon } = await club();
  const start = () =>
    shamble.startGame('rivals', { 'team-1': ada, 'team-2': bea }, { preset: 'balanced', options: 'mission: hold-out' });
  await start();
  await rig(shamble, here, (state) => {
    state.kills = state.options.kills;
  });
  for (let user = await shamble.awaited(); user; user = await shamble.awaited())
    await order(shamble, user, here, 'end');
  await start();
  await order(shamble, (await shamble.awaited())!, here, 'end');
  await abandon(ada);
  expect(await say(ada, 'standings')).toMatch(/Zombies\nHold Out, balanced: won 1 of 2\n- 1 round: Ada and Bea\n/);
});

test('a game that 0.2.0 finished is counted after the upgrade, and a damaged one is tried only once', async () => {
  const path = join(scratchFolder(), 'old.db');
  writeFileSync(path, gunzipSync(readFileSync(new URL('../../fixtures/format-1.db.gz', import.meta.url))));
  await inSession(sqliteAt(path), (session) =>
    session.script(`UPDATE GameTable SET phase = 'finished', openChannelId = NULL, dueAt = NULL,
      document = json_set(document, '$.value.phase', 'finished', '$.value.waits', json('[]'),
        '$.value.state.state.stage', 'over') WHERE gameId = 'stomp' AND phase = 'running';
      UPDATE GameTable SET phase = 'finished', openChannelId = NULL, document = '{' WHERE gameId = 'axe';
      PRAGMA wal_checkpoint(TRUNCATE)`),
  );
  const { shamble, ada, say } = await club({ database: readFileSync(path), channels: games.map(({ id }) => id) });
  await shamble.pass(MINUTE);
  expect(shamble.errors.splice(0)).toEqual([expect.stringContaining('a table failed')]);
  expect(await say(ada, 'standings')).toMatch(/1\. Ada \d+\? · won 1 of 1\n2\. Bea/);
  expect(shamble.discord.messagesIn(shamble.channels[0])).toEqual([]);
});
