import { expect, test } from 'vitest';
import { boardAsPage, boardReply } from '../../../src/commands/format/pictures.js';
import { sceneFor } from '../../../src/commands/look/board.js';
import { boardText } from '../../../src/render/text.js';
import { changeTable } from '../../../src/tables/storage/change.js';
import { range } from '../../../src/util/lists.js';
import { DAY, HOUR, MINUTE } from '../../../src/util/time.js';
import { DUEL } from '../../support/duel.js';
import { startShamble } from '../../support/shamble.js';
import { failNext, isAnswer, isPost, startDuel } from '../helpers.js';

/** Meets every post to the game's channel with a fault, until the function that it gives is called. */
function block({ discord, channel }, fault) {
  discord.faults.onRequest = (request) => (isPost(request) && request.path.includes(channel.id) ? fault : undefined);
  return () => {
    discord.faults.onRequest = () => undefined;
  };
}

/** The outbox is looked at after each step. */
async function passInSteps({ shamble }, steps: number, step: number) {
  for (let done = 0; done < steps; done++) await shamble.pass(step);
}

test('where uploads are limited (400001), the board goes as a page, with its ping, and the game runs on', async () => {
  const { shamble, discord, ada, bea, table } = await startDuel();
  discord.guild.limitsUploads = true;
  await shamble.slash(ada, 'do', { orders: 'end' });
  const post = shamble.lastPost();
  expect(post).toMatchObject({ attachments: [], embeds: [{ description: expect.stringContaining('a1') }] });
  expect(shamble.pingsOf(bea).at(-1)).toMatchObject({ messageId: post.id });
  expect((await table()).phase).toBe('running');

  failNext(shamble, isAnswer, 400001);
  const panel = await shamble.click(bea, post, 'Take turn');
  expect(panel.content).toContain('Discord would not take the file');
});

test('without Embed Links as well, the post still has its words and its ping', async () => {
  const { shamble, discord, channel, ada, bea, table } = await startDuel();
  discord.guild.limitsUploads = true;
  discord.deny(channel, ['EmbedLinks']);
  await shamble.slash(ada, 'do', { orders: 'end' });
  expect(shamble.lastPost()).toMatchObject({ content: expect.stringContaining('your turn'), embeds: [] });
  expect(shamble.pingsOf(bea).at(-1)).toMatchObject({ messageId: shamble.lastPost().id });
  expect((await table()).phase).toBe('running');
});

test.each([40004, 50008, 50009, 40333])(
  'a refusal of every post (%i) stops the clocks, tells the parent channel once, and ends by itself',
  async (code) => {
    const duel = await startDuel({ thread: true });
    const { shamble, discord, channel, ada, bea, table, texts } = duel;
    const unblock = block(duel, code);
    await shamble.slash(ada, 'do', { orders: 'end' });
    await passInSteps(duel, 3, DAY);
    expect(await table()).toMatchObject({ phase: 'paused', waits: [{ seat: 'zombies', clock: { left: DAY } }] });
    expect(texts(discord.channel)).toEqual([expect.stringMatching(/is paused: Discord refuses.*\n.*by itself/)]);

    unblock();
    await shamble.pass(15 * MINUTE);
    expect(await table()).toMatchObject({ phase: 'running', waits: [{ clock: { left: DAY } }] });
    expect(shamble.boards(channel.id)).toHaveLength(2);
    expect(shamble.pingsOf(bea).at(-1)).toMatchObject({ channelId: channel.id, at: shamble.clock.now });
  },
);

test('a refused reminder, which is dropped once the game pauses, does not leave it paused for good', async () => {
  const duel = await startDuel();
  const unblock = block(duel, 40004);
  await duel.shamble.pass(0.6 * DAY);
  expect((await duel.table()).phase).toBe('paused');
  unblock();
  await duel.shamble.pass(15 * MINUTE);
  expect((await duel.table()).phase).toBe('running');
});

test('posts that are held up for over 15 minutes stop the clocks until one gets through', async () => {
  const duel = await startDuel({ thread: true });
  const { shamble, discord, channel, ada, table, texts } = duel;
  const unblock = block(duel, 130000);
  await shamble.slash(ada, 'do', { orders: 'end' });
  await passInSteps(duel, 10, MINUTE);
  expect((await table()).phase).toBe('running');
  await passInSteps(duel, 6, MINUTE);
  await shamble.restart(HOUR);
  await passInSteps(duel, 2, DAY);
  expect((await table()).pause?.why).toMatch(/not getting through/);

  unblock();
  await shamble.pass(5 * MINUTE);
  const { phase, waits } = await table();
  expect([phase, waits[0].seat]).toEqual(['running', 'zombies']);
  expect(waits[0].clock.left).toBeGreaterThanOrEqual(DAY - 15 * MINUTE);
  expect(shamble.boards(channel.id)).toHaveLength(2);
  expect(texts()).toContainEqual(expect.stringContaining('stopped the clocks meanwhile'));
  expect(texts(discord.channel)).toEqual([]);
});

test('at the live pace the clocks stop well within a turn', async () => {
  const duel = await startDuel();
  await changeTable(duel.shamble.services, duel.id, null, (draft) => {
    draft.table.settings.pace = 'live';
  });
  block(duel, 130000);
  await duel.announce('Held');
  await passInSteps(duel, 3, MINUTE);
  expect((await duel.table()).phase).toBe('paused');
});

test('the end of a refusal does not end the host’s own pause', async () => {
  const duel = await startDuel();
  const { shamble, ada, table, texts } = duel;
  const unblock = block(duel, 40004);
  await shamble.slash(ada, 'game pause');
  unblock();
  await shamble.pass(15 * MINUTE);
  expect(texts().at(-1)).toContain('the host stopped the clocks');
  expect((await table()).pause?.why).toBe('the host stopped the clocks');
});

test('a thread that is locked during a stall is told as locked', async () => {
  const duel = await startDuel({ thread: true });
  const unblock = block(duel, 40004);
  await duel.announce('Held');
  unblock();
  duel.channel.locked = true;
  await duel.shamble.pass(15 * MINUTE);
  expect((await duel.table()).pause?.why).toBe('its thread was locked');
  expect(duel.texts(duel.discord.channel).at(-1)).toContain('unlock the thread');
});

test('a lobby whose post was refused is posted as soon as anyone uses it', async () => {
  const shamble = await startShamble();
  const [ada, bea] = shamble.users;
  failNext(shamble, isPost, 50001);
  await shamble.slash(ada, 'game new', DUEL);
  expect(shamble.posts()).toEqual([]);
  await shamble.slash(bea, 'game join', { seat: 'zombies' });
  expect(shamble.posts()).toMatchObject([{ content: expect.stringContaining(bea.id) }]);
});

test('a reminder to an account that can take no messages (50033) goes to the channel', async () => {
  const { shamble, ada, channel } = await startDuel();
  await shamble.slash(ada, 'my reminders', { dm: true });
  failNext(shamble, ({ path }) => path === '/users/@me/channels', 50033);
  await shamble.pass(0.6 * DAY);
  expect(shamble.pingsOf(ada).at(-1)).toMatchObject({ channelId: channel.id, messageId: shamble.lastPost().id });
});

test('a text board goes in the message, then on a page, and only then in a file as well', async () => {
  const { shamble } = await startDuel();
  const scene = sceneFor(await shamble.table(), '');
  const withLines = (count: number) => ({
    ...scene,
    cards: [{ ...scene.cards[0], lines: range(count).map((line) => `Line ${line} of a long card`) }],
  });
  expect(boardReply('Heading', withLines(1), 'text')).toEqual({ text: expect.stringContaining('Line 0') });
  expect(boardReply('Heading', withLines(120), 'text')).toEqual({
    text: 'Heading',
    page: { title: 'The board', text: expect.stringContaining('Line 119') },
  });
  const { page, files } = boardAsPage(withLines(300));
  expect(page.text.length).toBeLessThanOrEqual(4096);
  expect(String(files[0].bytes)).toBe(boardText(withLines(300)));
});
