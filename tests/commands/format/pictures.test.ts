import { expect, test } from 'vitest';
import { pictureForPost, pictureOf } from '../../../src/commands/format/pictures.js';
import { seededDice } from '../../../src/engine/chance/dice.js';
import { stomp } from '../../../src/games/stomp/game.js';
import { range } from '../../../src/util/lists.js';

test('a panel’s picture goes ahead of a backlog of posts', async () => {
  const options = stomp.options.parse({});
  const scene = stomp.scene(stomp.setUp({ options, seats: ['zombies', 'survivor-1'] }, seededDice(1)), null);
  let posted = 0;
  const posts = range(12).map(() => pictureForPost(scene).then(() => posted++));
  await Promise.race(posts);
  await pictureOf(scene);
  expect(posted).toBeLessThan(8);
  await Promise.all(posts);
});
