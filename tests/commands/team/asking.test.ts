import { expect, test } from 'vitest';
import { HOUR } from '../../../src/util/time.js';
import { walker } from '../../games/zones/support.js';
import { threeFriends } from './support.js';

const TAKE_AXE = 'trade Ann Bob take-axe';

test('a card in a friend’s hand is asked for, even after they have ended, while the others play on', async () => {
  const { shamble, ada, bea, cy, order, who, awaited } = await threeFriends();
  await order(bea, 'end');
  const pings = shamble.pingsOf(bea).length;
  await order(ada, TAKE_AXE);
  expect(await who('Bob')).toMatchObject({ hands: ['axe', 'pistol'] });
  expect(shamble.pingsOf(bea)).toHaveLength(pings + 1);
  expect(shamble.lastPost().content).toContain('say if Ann may have Bob’s axe');
  expect(shamble.lastPost().content).toContain('waits for an answer');
  await order(cy, 'move Cat b1; end');
  expect(await awaited()).toEqual(['player-2']);

  await shamble.click(bea, await shamble.click(bea, await shamble.slash(bea, 'turn'), /^Yes/), 'Do it');
  expect(await who('Ann')).toMatchObject({ hands: ['pan', 'axe'] });
  expect(await awaited()).toEqual(['player-1']);
  expect((await shamble.slash(ada, 'turn')).content).toContain('Actions: Ann 2');
});

test('a no costs no action, and is not asked again in that round', async () => {
  const { shamble, ada, bea, order, awaited } = await threeFriends();
  await order(ada, TAKE_AXE);
  expect((await order(bea, 'move Bob b1')).content).toContain('First say if Ann may have');
  await order(bea, 'choose no');
  expect(await awaited()).toEqual(['player-1', 'player-2', 'player-3']);
  expect((await shamble.slash(ada, 'turn')).content).toContain('Actions: Ann 3');
  expect((await order(ada, TAKE_AXE)).content).toContain('asked for a card in this round already');
});

test('silence is a no, and costs the asker no time', async () => {
  const { shamble, ada, bea, cy, order, who } = await threeFriends();
  for (const user of [bea, cy]) await order(user, 'end');
  await order(ada, TAKE_AXE);
  await shamble.pass(24 * HOUR);
  expect(await who('Bob')).toMatchObject({ hands: ['axe', 'pistol'] });
  expect((await shamble.table()).table.waits).toMatchObject([{ seat: 'player-1', clock: { left: 24 * HOUR } }]);
});

test('the asker can stop asking', async () => {
  const { shamble, ada, order, awaited } = await threeFriends();
  await shamble.click(ada, await order(ada, TAKE_AXE), 'Stop asking');
  expect(await awaited()).toEqual(['player-1', 'player-2', 'player-3']);
});

test('a seat that is nobody’s is not asked', async () => {
  const { shamble, ada, bea, order, who } = await threeFriends();
  await order(bea, 'end');
  await shamble.slash(bea, 'game resign');
  await order(ada, TAKE_AXE);
  expect((await who('Ann'))?.hands).toContain('axe');
});

test.each(['bot', 'pause', 'remind'])(
  'with timeout: %s, an unanswered request is a no and no missed turn',
  async (policy) => {
    const { shamble, ada, bea, cy, order, awaited } = await threeFriends();
    await shamble.slash(ada, 'game pace', { pace: 'daily', timeout: policy });
    expect((await shamble.table()).table.settings.onTimeout).toBe(policy);
    for (const user of [bea, cy]) await order(user, 'end');
    await order(ada, TAKE_AXE);
    expect((await shamble.slash(cy, 'team')).content).toMatch(/waits for an answer[^]*has played/);
    await shamble.pass(25 * HOUR);
    expect(await awaited()).toEqual(['player-1']);
    expect((await shamble.table()).table).toMatchObject({ phase: 'running', silentSeats: [] });
    expect((await shamble.slash(bea, 'games')).content).not.toContain('ran out');
  },
);

test('orders that are typed behind a request are kept back, in plain words', async () => {
  const { ada, order } = await threeFriends();
  expect((await order(ada, `${TAKE_AXE}; move Ann b1`)).content).toMatch(
    /no longer your turn[^]*Not done: `move Ann b1`/,
  );
});

test('whoever ended the round is not told that their turn goes on after the zombies’ question', async () => {
  const { shamble, ada, bea, cy, order } = await threeFriends([walker('a1')], { options: { reactions: 'ask' } });
  for (const user of [ada, bea]) await order(user, 'end');
  expect((await order(cy, 'end')).content).toContain('for your next turn');
  expect((await shamble.slash(cy, 'team')).content).not.toContain('waits for an answer');
});

test('a card that is taken unasked from the reserve is named in the post', async () => {
  const { shamble, ada, order } = await threeFriends();
  await order(ada, 'trade Ann Bob take-food; end');
  expect(shamble.lastPost().content).toContain('Ann got the food from Bob');
});
