import { expect, test } from 'vitest';
import { walker } from '../../games/zones/support.js';
import { withoutDrawing } from '../../support/by-buttons.js';
import { labelsOf } from '../../support/shamble.js';
import { stompTable } from '../../support/stomp.js';
import { fillIn, pick, threeFriends } from './support.js';

const PLAY = 'Play these orders';

async function proposing(...pieces: object[]) {
  const table = await threeFriends(pieces);
  const { shamble, ada } = table;
  const team = await shamble.click(ada, await shamble.slash(ada, 'turn'), 'Team');
  const builder = await pick(shamble, ada, team, 'player-2', 'Propose orders for…');
  const type = (text: string) => fillIn(shamble, ada, builder, 'Type', { text });
  async function propose(text: string) {
    await shamble.click(ada, await type(text), 'Propose');
    return shamble.lastPost();
  }
  return { ...table, builder, type, propose };
}

test('orders are put together by tapping, posted, and played by the friend with one tap', async () => {
  const { shamble, ada, bea, builder, who, awaited } = await proposing();
  let screen = builder;
  for (const value of ['move Bob', 'b1', 'noise Bob']) screen = await pick(shamble, ada, screen, value);
  screen = await shamble.click(ada, screen, 'Back');
  screen = await pick(shamble, ada, screen, 'end');
  await shamble.click(ada, screen, 'Propose');
  const post = shamble.lastPost();
  expect(post.content).toContain(`<@${ada.id}> proposes to <@${bea.id}>: \`move Bob b1; end\``);
  expect(await who('Bob')).toMatchObject({ at: 'a1' });

  await shamble.click(bea, post, PLAY);
  expect(await who('Bob')).toMatchObject({ at: 'b1' });
  expect(await awaited()).toEqual(['player-1', 'player-3']);
});

test('only the friend can play them, a double tap plays them once, and the button then goes', async () => {
  const { shamble, ada, bea, propose } = await proposing();
  const post = await propose('noise bob');
  for (const other of [ada, shamble.users[5]])
    expect((await shamble.click(other, post, PLAY)).content).toMatch(/are for Player 2|no seat/);
  await Promise.all([shamble.click(bea, post, PLAY), shamble.click(bea, post, PLAY)]);
  expect((await shamble.slash(bea, 'turn')).content).toContain('Actions: Bob 2');
  expect(labelsOf(shamble.lastPost())).toEqual(['Board']);
});

test('they wait on the friend’s panel, until the friend gives an order', async () => {
  const { lastAim } = withoutDrawing();
  const { shamble, bea, propose, who } = await proposing();
  await propose('move Bob b1');
  const panel = await shamble.slash(bea, 'turn');
  expect(panel.content).toContain('Player 1 proposes `move Bob b1`');
  expect(lastAim().marks).toMatchObject([{ kind: 'way', squares: ['a1', 'b1'] }]);
  const after = await shamble.click(bea, panel, 'Play the proposal');
  expect(await who('Bob')).toMatchObject({ at: 'b1' });
  expect(labelsOf(after)).not.toContain('Play the proposal');
});

test('an order that could hurt a friend, or would now do something else, asks first', async () => {
  const { shamble, bea, cy, order, propose } = await proposing(walker('b1', 2));
  const post = await propose('shoot Bob pistol b1');
  await order(cy, 'move Cat b1');
  const { state } = await shamble.table();
  expect((await shamble.click(bea, post, PLAY)).content).toContain('That has changed');
  expect((await shamble.table()).state).toEqual(state);
});

test('illegal orders are refused with the reason, and come back to be corrected', async () => {
  const { shamble, ada, type } = await proposing();
  const refusal = await type('move Bob b1\nmove Ann c1');
  expect(refusal.content).toContain('"move ann c1" would be refused');
  expect(JSON.stringify((await ada.click(refusal, 'Correct my orders')).modal)).toContain('move Bob b1; move Ann c1');
  expect(
    shamble
      .posts()
      .map(({ content }) => content)
      .join(),
  ).not.toContain('proposes');
});

test('rivals cannot look through each other’s seats', async () => {
  const { shamble, ann } = await stompTable();
  expect(labelsOf(await shamble.slash(ann, 'turn'))).not.toContain('Team');
  expect((await shamble.slash(ann, 'team')).content).toContain('are not one team');
});

test('no proposal reaches into the next round', async () => {
  const { type } = await proposing();
  expect((await type('end; discard Bob axe')).content).toContain('Nothing can follow');
});

test('a proposal is withdrawn when whoever made it leaves', async () => {
  const { shamble, ada, propose } = await proposing();
  const { id } = await propose('noise Bob');
  await shamble.slash(ada, 'game resign');
  expect(labelsOf(shamble.posts().find((post) => post.id === id)!)).toEqual(['Board']);
});

test('the builder rings the friend’s survivor, and labels the zones that it offers', async () => {
  const { lastAim } = withoutDrawing();
  const { shamble, ada, builder } = await proposing();
  await pick(shamble, ada, builder, 'move Bob');
  expect(lastAim().selected).toEqual([{ at: 'a1', name: 'Bob' }]);
  expect(lastAim().targets).toContainEqual(expect.objectContaining({ at: 'b1', label: 'b1' }));
});
