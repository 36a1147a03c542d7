import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { games } from '../../../src/games/list.js';
import type { User } from '../../../src/practice/stand-in/user.js';
import { HOUR } from '../../../src/util/time.js';
import { withoutDrawing } from '../../support/by-buttons.js';
import { labelsOf, startShamble } from '../../support/shamble.js';
import { pick, threeFriends } from './support.js';

const REOPEN = 'Reopen my turn';

async function friends(more = {}) {
  const table = await threeFriends([], more);
  const { shamble } = table;
  return {
    ...table,
    playAfter: async (user: User, seat: string) =>
      pick(shamble, user, await shamble.slash(user, 'team'), seat, 'Play after…'),
    timeLeft: async () => (await shamble.table()).table.waits.find(({ seat }) => seat === 'player-1')?.clock.left,
  };
}

test('whoever plays after a friend is left in peace, and is pinged with their time whole once the friend has played', async () => {
  const { shamble, ada, bea, cy, order, awaited, playAfter, timeLeft } = await friends();
  await order(cy, 'end');
  await shamble.pass(4 * HOUR);
  expect((await playAfter(ada, 'player-2')).content).toContain('Your clock has stopped');
  const pings = shamble.pingsOf(ada).length;
  await shamble.pass(19 * HOUR);
  await shamble.restart();
  await order(bea, 'move Bob b1');
  expect((await order(ada, 'move Ann b1')).content).toContain('You have put your turn off');
  expect(shamble.pingsOf(ada)).toHaveLength(pings);

  await order(bea, 'end');
  expect(await awaited()).toEqual(['player-1']);
  expect(shamble.pingsOf(ada)).toHaveLength(pings + 1);
  expect(await timeLeft()).toBe(20 * HOUR);
});

test('nobody can wait for someone who waits, so a clock always runs; Play now ends the wait', async () => {
  const { shamble, ada, bea, cy, awaited, playAfter } = await friends();
  const stale = await shamble.slash(bea, 'team');
  await playAfter(ada, 'player-2');
  expect((await pick(shamble, bea, stale, 'player-1', 'Play after…')).content).toContain('has no turn to play now');
  await playAfter(bea, 'player-3');
  expect(await awaited()).toEqual(['player-3']);
  expect(JSON.stringify((await shamble.slash(cy, 'team')).components)).not.toContain('Play after');

  const pings = shamble.pingsOf(ada).length;
  expect((await shamble.click(ada, await shamble.slash(ada, 'turn'), 'Play now')).content).toContain('your turn to');
  expect(await awaited()).toEqual(['player-1', 'player-3']);
  expect(shamble.pingsOf(ada)).toHaveLength(pings);
});

test('a friend who runs out of time, or resigns, ends the wait too', async () => {
  const { shamble, ada, bea, cy, awaited, playAfter } = await friends();
  await playAfter(cy, 'player-2');
  await playAfter(ada, 'player-2');
  await shamble.slash(bea, 'game resign');
  expect(await awaited()).toEqual(['player-1', 'player-3']);
  await playAfter(ada, 'player-3');
  await shamble.pass(25 * HOUR);
  expect(await awaited()).toEqual(['player-1']);
});

test('an ended turn is reopened with the actions that were left, until the zombies move', async () => {
  const { shamble, ada, bea, cy, order, who, awaited } = await friends();
  await order(ada, 'move Ann c1; end');
  await order(bea, 'move Bob b1');
  const waiting = await shamble.slash(ada, 'turn');
  await shamble.click(ada, structuredClone(waiting), REOPEN);
  expect((await shamble.slash(bea, 'undo')).content).toContain('nothing to undo');
  expect((await order(ada, 'move Ann d1; move Ann e1')).content).toContain('Ann has no actions left');
  expect(await who('Ann')).toMatchObject({ at: 'd1' });

  for (const user of [ada, bea, cy]) await order(user, 'end');
  const { state } = await shamble.table();
  expect((await shamble.click(ada, waiting, REOPEN)).content).toContain('open already');
  expect((await shamble.table()).state).toEqual(state);
  expect(await awaited()).toHaveLength(3);
});

test('a plan for the next round is not played in a reopened turn', async () => {
  const { shamble, ada, bea, cy, order, who } = await friends();
  await order(ada, 'end');
  await shamble.slash(ada, 'plan', { orders: 'move Ann b1', auto: true });
  await shamble.click(ada, await shamble.slash(ada, 'team'), REOPEN);
  expect(await who('Ann')).toMatchObject({ at: 'a1' });
  for (const user of [ada, bea, cy]) await order(user, 'end');
  expect(await who('Ann')).toMatchObject({ at: 'b1' });
});

test('in a strict line, an ended turn stays ended', async () => {
  const { shamble, ada, order } = await friends({ options: { order: 'strict' } });
  await order(ada, 'end');
  const team = await shamble.slash(ada, 'team');
  expect(team.content).toContain('strictly in line');
  expect(labelsOf(team)).not.toContain(REOPEN);
});

test('a request between two others does not prolong a wait', async () => {
  const { shamble, ada, bea, cy, order, awaited, playAfter } = await friends();
  await playAfter(bea, 'player-3');
  await order(ada, 'trade Ann Bob take-axe');
  await order(cy, 'end');
  expect((await shamble.table()).table.interrupted.map(({ seat, after }) => after ?? seat).toSorted()).toEqual([
    'player-1',
    'player-2',
  ]);
  await order(bea, 'choose no');
  expect(await awaited()).toEqual(['player-1', 'player-2']);
});

test('ending and reopening wins no time, but for a little to act in', async () => {
  const { shamble, ada, order, timeLeft } = await friends();
  for (const [hours, left] of [
    [10, 14],
    [13, 4],
  ] as const) {
    await shamble.pass(hours * HOUR);
    await shamble.click(ada, await order(ada, 'end'), REOPEN);
    expect(await timeLeft()).toBe(left * HOUR);
  }
});

test('a plan that is made while waiting for a friend is played once they have', async () => {
  const { shamble, ada, bea, order, who, playAfter } = await friends();
  await playAfter(ada, 'player-2');
  await shamble.slash(ada, 'plan', { orders: 'move Ann b1; end', auto: true });
  expect(await who('Ann')).toMatchObject({ at: 'a1' });
  await order(bea, 'end');
  expect(await who('Ann')).toMatchObject({ at: 'b1' });
});

test('nobody can have the bot post without end, but a turn can always be taken up', async () => {
  withoutDrawing();
  const { shamble, ada, playAfter, awaited } = await friends();
  const point = async () => (await shamble.slash(ada, 'point', { at: 'a1' })).content;
  for (let posts = 0; posts < 19; posts++) await point();
  const waiting = await playAfter(ada, 'player-2');
  expect(await point()).toContain('20 times within an hour');
  await shamble.click(ada, waiting, 'Play now');
  expect(await awaited()).toContain('player-1');
  await shamble.pass(HOUR);
  expect(await point()).toContain('Shared');
});

test('someone whose teammates are all bots has no Team button', async () => {
  const { shamble, ada, bea, cy } = await friends();
  for (const user of [bea, cy]) await shamble.slash(user, 'game resign');
  expect(labelsOf(await shamble.slash(ada, 'turn'))).not.toContain('Team');
});

test('a game that 0.2.0 stored can be waited in and reopened', async () => {
  const database = gunzipSync(readFileSync(new URL('../../fixtures/format-1.db.gz', import.meta.url)));
  const shamble = await startShamble({ database, channels: games.map(({ id }) => id) });
  const channel = shamble.channels.find(({ name }) => name === 'zones')!;
  const [ada, bea] = shamble.users;
  ada.channel = bea.channel = channel;
  const awaited = async () => (await shamble.table(channel.id)).table.waits.map(({ seat }) => seat).toSorted();
  await shamble.click(bea, await shamble.slash(bea, 'do', { orders: 'end' }), REOPEN);
  expect(await awaited()).toEqual(['player-1', 'player-2']);
  await pick(shamble, ada, await shamble.slash(ada, 'team'), 'player-2', 'Play after…');
  expect(await awaited()).toEqual(['player-2']);
  await shamble.slash(bea, 'do', { orders: 'end' });
  expect(await awaited()).toEqual(['player-1']);
});
