import { MessageFlags } from 'discord.js';
import { expect, test } from 'vitest';
import { draftOrders } from '../../../src/engine/bots/bots.js';
import { median } from '../../../src/engine/bots/statistics.js';
import { verbOf } from '../../../src/engine/orders/legality.js';
import { positionOf } from '../../../src/engine/position.js';
import { argumentAt } from '../../../src/engine/verb.js';
import { ownSeat } from '../../../src/tables/seats/queries.js';
import { playByButtons } from '../../support/by-buttons.js';
import { startShamble } from '../../support/shamble.js';

test('a whole game by slash commands, with a restart in the middle of a turn', async () => {
  const shamble = await startShamble();
  const [ada, bea, cy] = shamble.users;
  await shamble.startGame('stomp', { zombies: ada, 'survivor-1': bea, 'survivor-2': cy });

  let orders = 0;
  for (let user = await shamble.awaited(); user; user = await shamble.awaited()) {
    const { table, game, state } = await shamble.table();
    const order = draftOrders(game, positionOf(game, state, ownSeat(table, user.id).seat), 'normal', orders)[0]!;
    const values = Object.fromEntries(
      order.words.map((word, index) => [argumentAt(verbOf(game, order), index)!.option, word]),
    );
    const answer = await shamble.slash(user, order.verb, values);
    expect(answer.content).not.toMatch(/refused/);
    expect(answer.flags & MessageFlags.Ephemeral).toBeTruthy();
    if (++orders === 4) await shamble.restart();
  }

  const { table } = await shamble.table();
  expect(table.phase).toBe('finished');
  expect(orders).toBeGreaterThan(8);
  // The lobby, the opening board, and one board for each turn: nothing else is public.
  expect(shamble.boards()).toHaveLength(table.turn);
  expect(shamble.posts()).toHaveLength(table.turn + 1);
  for (const { attachments } of shamble.boards())
    expect(attachments).toMatchObject([{ description: expect.stringMatching(/Zombie Stomp/) }]);
  expect(shamble.discord.notifications).toHaveLength(table.turn - 1 + 3);
  expect(shamble.lastPost().content).toContain(table.secret);
});

test.each([1, 2])('a whole game by buttons alone, within the tap budget, with a restart (seed %i)', async (seed) => {
  const shamble = await startShamble({ seed });
  const [ada, ...friends] = shamble.users;
  await shamble.slash(ada, 'game new', { game: 'stomp', preset: 'original' });
  for (const friend of friends.slice(0, 3)) await shamble.click(friend, shamble.posts()[0]!, 'Join');
  await shamble.click(ada, shamble.posts()[0]!, 'Start');

  const { zombies, ...survivors } = await playByButtons(shamble, {
    afterTurn: (turns) => turns === 3 && shamble.restart(),
  });
  expect(median(zombies!)).toBeLessThanOrEqual(20);
  expect(Math.max(...Object.values(survivors).flat())).toBeLessThanOrEqual(12);
});

test('a manual set-up can be played by buttons, against a bot', async () => {
  const shamble = await startShamble();
  await shamble.startGame(
    'stomp',
    { 'survivor-1': shamble.users[0], zombies: 'bot' },
    { options: 'setup: manual, survivors: 3' },
  );
  const taps = await playByButtons(shamble);
  expect(median(taps['survivor-1']!)).toBeLessThanOrEqual(20);
});
