import { expect, test } from 'vitest';
import { labelsOf, startShamble } from '../support/shamble.js';

async function learner() {
  const shamble = await startShamble({ channels: ['elsewhere'] });
  const [ada, bea] = shamble.users;
  const learn = async () => {
    let panel = await shamble.slash(ada, 'help');
    for (const label of ['Learn Zombie Stomp', 'Leave lesson', 'Play the bots'])
      panel = await shamble.click(ada, panel, label);
  };
  await learn();
  const say = async (...args: Parameters<typeof shamble.slash>) => (await shamble.slash(...args)).content;
  return { shamble, ada, bea, learn, say, thread: shamble.discord.threads[0]! };
}

test('in a channel with no game, a command means my one game in its threads', async () => {
  const { shamble, ada, bea, say, thread } = await learner();
  expect(await say(ada, 'turn')).toMatch(/your turn/i);
  expect((await ada.autocomplete('move', {}, 'target')).choices).not.toEqual([]);
  expect((await shamble.slash(ada, 'help')).embeds[0]!.title).toBe('Orders in Zombie Stomp');
  expect((await shamble.slash(ada, 'game export')).attachments).toHaveLength(1);
  const { turn } = (await shamble.table(thread.id)).table;
  await say(ada, 'do', { orders: 'end' });
  expect((await shamble.table(thread.id)).table.turn).toBeGreaterThan(turn);
  expect(shamble.posts()).toEqual([]);

  expect(await say(bea, 'turn')).toMatch(/^No game is being played here/);
  expect((await ada.slash('turn', {}, { channel: shamble.channels[0] })).message!.content).toMatch(/^No game/);

  shamble.discord.world.updateThread(thread, { archived: true });
  await shamble.restart();
  expect(await say(ada, 'game abandon')).toContain(`End the game in <#${thread.id}>`);
});

test('with several, it links to each and does nothing', async () => {
  const { shamble, ada, learn, say } = await learner();
  await learn();
  const [first, second] = shamble.discord.threads.map(({ id }) => id);
  expect(await say(ada, 'do', { orders: 'end' })).toMatch(
    new RegExp(`^You have games in (<#(${first}|${second})>( and )?){2}\\.`),
  );
  expect(labelsOf(await shamble.slash(ada, 'help'))).toContain('Learn Zombie Stomp');
});

test('the channel’s own game comes first, and once it is over it still has the rematch', async () => {
  const { shamble, ada, say } = await learner();
  await say(ada, 'game new', { game: 'axe' });
  expect(await say(ada, 'board')).toMatch(/has not started/);
  await shamble.click(ada, await shamble.slash(ada, 'game abandon'), 'Abandon it');
  expect(await say(ada, 'turn')).toMatch(/your turn/i);
  expect(await say(ada, 'game rematch')).toMatch(/rematch is open/);
  expect((await shamble.table()).table).toMatchObject({ gameId: 'axe', phase: 'lobby' });
});
