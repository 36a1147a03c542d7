import { expect, test } from 'vitest';
import { withoutDrawing } from '../../support/by-buttons.js';
import { isBoardPost, startShamble } from '../../support/shamble.js';
import { stompTable } from '../../support/stomp.js';
import { fillIn, threeFriends } from './support.js';

test('a ring or an arrow is posted with its caption, which stays text and pings nobody', async () => {
  const { shamble, ada, bea } = await threeFriends();
  const pings = shamble.discord.notifications.length;
  const picture = () => shamble.discord.files.get(shamble.lastPost().attachments[0]!.id)!.bytes;

  await shamble.slash(ada, 'point', { at: 'F2', caption: `**Run** @everyone <@${bea.id}>\n# now` });
  expect(shamble.lastPost().content).toBe(
    `<@${ada.id}> points at f2: \\*\\*Run\\*\\* @\u200beveryone \\<@\u200b${bea.id}> # now`,
  );
  const ringed = picture();
  await shamble.slash(ada, 'point', { at: 'bob', to: 'd1' });
  expect(shamble.lastPost().content).toBe(`<@${ada.id}> points from a1 to d1.`);
  expect(picture()).not.toEqual(ringed);
  await shamble.slash(ada, 'point', { at: 'e2' });
  expect(picture()).not.toEqual(ringed);
  expect(shamble.discord.notifications).toHaveLength(pings);
});

test('Point under the board opens a form, in any game', async () => {
  const { shamble, ann } = await stompTable();
  await fillIn(shamble, ann, await shamble.slash(ann, 'board'), 'Point', { at: 'c3', caption: 'Mine' });
  expect(shamble.lastPost().content).toContain('points at c3: Mine');
  expect(isBoardPost(shamble.lastPost())).toBe(true);
});

test('a place off the board, a long caption and an onlooker are refused', async () => {
  const { shamble, ada } = await threeFriends();
  const posts = shamble.posts().length;
  expect((await shamble.slash(ada, 'point', { at: 'z9' })).content).toContain('is no square, place or piece');
  expect((await shamble.slash(ada, 'point', { at: 'a1', caption: 'x'.repeat(201) })).content).toContain(
    '200 characters',
  );
  expect((await shamble.slash(shamble.users[5], 'point', { at: 'a1' })).content).toContain('You have no seat');
  expect(shamble.posts()).toHaveLength(posts);
});

test('a unit is pointed at by name, on one of its own squares', async () => {
  withoutDrawing();
  const shamble = await startShamble();
  const [ada] = shamble.users;
  await shamble.startGame('apocalypse', { 'player-1': ada });
  await shamble.slash(ada, 'point', { at: 'marksmen' });
  expect(shamble.lastPost().content).toMatch(/points at Marksmen \(\w+\)\./);
});
