import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../src/util/time.js';
import { failNext, isPost } from '../../discord/helpers.js';
import { sql } from '../../support/databases.js';
import { STANDOFF, stompTable } from '../../support/stomp.js';

const DAMAGE = {
  state: "json_set(document, '$.value.state.state', 7)",
  'state’s version': "json_set(document, '$.value.state.version', 99)",
  document: 'substr(document, 1, length(document) - 9)',
  'document’s format': "json_set(document, '$.format', 99)",
};

async function damagedGame(damage: string) {
  const game = await stompTable(STANDOFF);
  await sql(game.shamble.location, `UPDATE GameTable SET document = ${damage}`);
  return game;
}

test.each(Object.entries(DAMAGE))(
  'a game whose %s cannot be read says so, and any player can end it',
  async (_, damage) => {
    const { shamble, ann, zed, guest, say } = await damagedGame(damage);
    expect(await say(ann, 'turn')).toMatch(/^I cannot read what is saved of this game.*\/game abandon/);
    expect(await say(zed, 'games')).toContain(shamble.discord.channel.id);
    expect(await say(guest, 'game abandon')).toMatch(/^Only/);
    expect((await shamble.click(zed, await shamble.slash(zed, 'game abandon'), 'Abandon it')).content).toBe(
      'The game is abandoned.',
    );
    expect(await say(ann, 'turn')).toMatch(/^That game (is over|was abandoned)/);
    expect(await say(ann, 'game new', { game: 'axe' })).toMatch(/^The lobby is open\./);
    expect(shamble.errors.splice(0)).toContainEqual(expect.stringContaining('a command failed'));
  },
);

test.each(Object.entries(DAMAGE))(
  'a game whose %s cannot be read keeps nobody from being forgotten',
  async (_, damage) => {
    const { shamble, zed } = await damagedGame(damage);
    await shamble.click(zed, await shamble.slash(zed, 'my forget'), 'Forget me');
    expect(JSON.stringify(await sql(shamble.location, 'SELECT * FROM GameTable, Seating'))).not.toContain(zed.id);
    shamble.errors.splice(0);
  },
);

test('nobody runs out of time in a game that cannot be read, and it plays on once mended', async () => {
  const { shamble, ann, zed, say } = await damagedGame(DAMAGE['state’s version']);
  await shamble.pass(3 * DAY);
  expect(shamble.lastPost().content).toMatch(/^The game is paused: what is saved of it cannot be read/);
  expect(await say(zed, 'game resume')).toMatch(/^I cannot read/);
  await sql(shamble.location, "UPDATE GameTable SET document = json_set(document, '$.value.state.version', 1)");
  await say(zed, 'game resume');
  await shamble.pass(DAY - 1);
  expect(await shamble.awaited()).toBe(ann);
  expect(shamble.errors.splice(0)).toHaveLength(2);
});

test('a player’s settings that cannot be read stop no game', async () => {
  const { shamble, ann, zed, say } = await stompTable(STANDOFF);
  await sql(shamble.location, "UPDATE Player SET document = '{'");
  await say(ann, 'end');
  expect(await shamble.awaited()).toBe(zed);
  expect(shamble.errors.splice(0)).toContainEqual(expect.stringContaining('settings cannot be read'));
});

test('a post that cannot be read is dropped when its game is ended', async () => {
  const { shamble, ann, say } = await stompTable(STANDOFF);
  failNext(shamble, isPost, ...Array(4).fill('500-before'));
  await say(ann, 'end');
  await sql(shamble.location, "UPDATE OutboxMessage SET document = '{'");
  await shamble.click(ann, await shamble.slash(ann, 'game abandon'), 'Abandon it');
  expect(shamble.lastPost().content).toContain('has abandoned the game');
  expect(shamble.errors.splice(0)).toEqual([expect.stringContaining('a post cannot be read')]);
});

test('nobody runs out of time while their table’s document cannot be read', async () => {
  const { shamble, ann } = await stompTable(STANDOFF, { pace: 'live' });
  const shiftFormat = (by: number) =>
    sql(
      shamble.location,
      `UPDATE GameTable SET document = json_set(document, '$.format', (document ->> 'format') + ${by})`,
    );
  await shiftFormat(90);
  await shamble.pass(12 * MINUTE);
  await shiftFormat(-90);
  await shamble.pass(MINUTE / 2);
  expect(await shamble.awaited()).toBe(ann);
  expect(shamble.lastPost().content).toMatch(/^A reminder/m);
  expect(shamble.errors.splice(0)).toContainEqual(expect.stringContaining('a table failed'));
});
