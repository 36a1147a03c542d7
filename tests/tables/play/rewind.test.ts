import { expect, test } from 'vitest';
import { CLEARING, stompTable } from '../../support/stomp.js';

test('a rewind needs every other player, is announced, and never repeats the dice', async () => {
  const { shamble, ann, zed, ben, pieces, say } = await stompTable({ ...CLEARING, turn: 'zombies' });
  await say(zed, 'do', { orders: 'move d5 d3; bite d2; end' });
  const { counts } = (await shamble.table()).table;
  expect((await zed.autocomplete('game rewind', { turn: '' }, 'turn')).choices.map(({ name }) => name)).toEqual([
    'Turn 2 (round 1, Ann)',
    'Turn 1 (round 1, Zombies)',
  ]);
  await say(zed, 'game rewind');
  const question = shamble.lastPost();
  expect(question.content).toMatch(/start of turn 1 .* Dice or cards have been seen/);
  expect((await shamble.click(zed, question, 'Accept')).content).toMatch(/not for you/);
  await shamble.click(ann, question, 'Accept');
  expect(await pieces()).toBe('d2 h1 d3 a8');
  const oldPanel = await shamble.slash(ann, 'turn');
  await shamble.click(ben, question, 'Accept');

  expect(await pieces()).toBe('d2 h1 d5 a8');
  expect(shamble.boards().at(-1)!.content).toMatch(
    new RegExp(`^<@${zed.id}>, your turn.*rewound to the start of turn 1.*have been seen`, 's'),
  );
  expect((await shamble.click(ann, oldPanel, 'End turn')).content).toMatch(/out of date/);
  await say(zed, 'do', { orders: 'move d5 d3; bite d2; end' });
  expect((await shamble.table()).table).toMatchObject({ turn: 2, counts: { rolls: counts.rolls + 1 } });
});

test('one no, or the end of the turn, drops it', async () => {
  const { shamble, ann, zed, ben, pieces, say } = await stompTable();
  await say(ann, 'do', { orders: 'move c2; end' });
  await say(ann, 'game rewind', { turn: '1' });
  expect(shamble.lastPost().content).toContain('No dice or cards have been seen');
  await shamble.click(zed, shamble.lastPost(), 'Decline');
  expect(shamble.lastPost().content).toMatch(/said no to the rewind/);
  await say(ann, 'game rewind');
  const question = shamble.lastPost();
  await say(ben, 'end');
  expect((await shamble.click(zed, question, 'Accept')).content).toMatch(/no longer open/);
  expect(await say(ann, 'game rewind', { turn: '99' })).toMatch(/Pick one of the last 10 turns/);
  expect(await pieces()).toBe('c2 h1 d5 a8');
});

test('against bots alone it happens at once', async () => {
  const { ann, zed, ben, pieces, say } = await stompTable();
  for (const user of [zed, ben]) await say(user, 'game resign');
  await say(ann, 'do', { orders: 'move c1; end' });
  expect(await say(ann, 'game rewind')).toBe('The game is rewound.');
  expect(await pieces()).toBe('d2 h1 d5 a8');
});
