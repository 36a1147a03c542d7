import { MessageFlags } from 'discord.js';
import { expect, test } from 'vitest';
import { MINUTE } from '../../../src/util/time.js';
import { startShamble } from '../../support/shamble.js';
import { failNext, isAcknowledgement, isAnswer, startDuel } from '../helpers.js';

test('with a dead token (10015, 50027) the turn stands, and the channel hears nothing private', async () => {
  const { shamble, discord, ada, bea, texts } = await startDuel();
  for (const [code, user] of [
    [10015, ada],
    [50027, bea],
  ] as const) {
    const [boards, tries] = [shamble.boards().length, failNext(shamble, isAnswer, code)];
    user.slash('do', { orders: 'end' }).catch(() => {});
    const said = `<@${user.id}>, Discord would not show my answer. </turn:${shamble.services.commandIds.get('turn')}> shows how the game stands.`;
    await discord.waitFor(() => texts().includes(said) && shamble.boards().length > boards);
    expect(shamble.posts().find(({ content }) => content === said)).toMatchObject({ attachments: [], components: [] });
    expect(tries).toHaveLength(1);
  }
});

test('an interaction that is too late (10062) changes nothing, and a saved turn is posted without its answer', async () => {
  const { shamble, discord, ada, table } = await startDuel();
  const before = await table();
  const late = failNext(shamble, isAcknowledgement, 10062);
  ada.slash('do', { orders: 'end' }).catch(() => {});
  await expect.poll(() => late, { timeout: MINUTE }).toHaveLength(1);
  await shamble.settle();
  expect(await table()).toEqual(before);

  failNext(shamble, isAnswer, 10062);
  ada.slash('do', { orders: 'end' }).catch(() => {});
  await discord.waitFor(() => shamble.boards().length === 2);
});

test('an interaction that was acknowledged already (40060), or comes twice, is applied once', async () => {
  const { shamble, discord, ada, table } = await startDuel();
  const { entries } = (await table()).counts;
  let event: object | undefined;
  discord.world.once('dispatch', (_, data) => (event = data));
  const acknowledgements = failNext(shamble, isAcknowledgement, '500-after');
  await ada.slash('do', { orders: 'move a1 a2' }, { twice: true });
  expect(acknowledgements).toHaveLength(2);

  // After an undo the order would be legal again, and a new process remembers no interaction.
  await shamble.slash(ada, 'undo');
  await shamble.restart();
  discord.world.emit('dispatch', 'INTERACTION_CREATE', event!, discord.guild.id);
  await discord.waitFor(() => discord.messagesIn(undefined, ada).some(({ content }) => /done already/.test(content)));
  expect((await table()).counts.entries).toBe(entries + 2);
});

test('an answer that is gone (10008), refused its file (40005, 400001) or blocked (200000) still reaches its player alone', async () => {
  const { shamble, ada } = await startDuel();
  const answerAfter = (code: number, command: string) => {
    failNext(shamble, isAnswer, code);
    return shamble.slash(ada, command);
  };
  expect(await answerAfter(10008, 'games')).toMatchObject({ flags: 64, content: expect.stringMatching(/Stomp/) });
  for (const code of [40005, 400001]) {
    const panel = await answerAfter(code, 'turn');
    expect(panel).toMatchObject({
      flags: MessageFlags.Ephemeral | MessageFlags.IsComponentsV2,
      attachments: [],
      content: expect.stringMatching(/^Discord would not take the file/),
    });
    expect(panel.components).not.toEqual([]);
  }
  expect((await answerAfter(200000, 'games')).content).toMatch(/^Discord would not show my answer/);
  expect(shamble.posts()).toHaveLength(2);
});

test('the limits on a line and on an upload are named, and nothing is changed or downloaded', async () => {
  const { shamble, discord, ada, table } = await startDuel();
  const before = await table();
  for (const orders of ['end;'.repeat(51), `end${' '.repeat(1000)};`]) {
    expect((await shamble.slash(ada, 'do', { orders })).content).toMatch(/50 orders and 1000 characters at most/);
  }
  discord.files.get = () => expect.fail('The file was downloaded');
  const scenario = { name: 'big.yaml', bytes: Buffer.alloc(256 * 1024 + 1, '#') };
  const refusal = await shamble.slash(ada, 'game new', { game: 'stomp', scenario });
  expect(refusal.content).toBe('That file is too large: the limit is 256 KB.');
  const file = { name: 'big.ros', bytes: Buffer.alloc(2 * 1024 * 1024 + 1, ' ') };
  expect((await shamble.slash(ada, 'army import', { file })).content).toMatch(/the limit is 2048 KB/);
  expect(await table()).toEqual(before);
});

test('the limits on games and on commands are named, and bind one server or one person', async () => {
  const shamble = await startShamble({ commandsPerMinute: 3, services: { gamesPerServer: 1 } });
  const { discord, users } = shamble;
  const [ada, bea] = users;
  const open = async (user) => (await shamble.slash(user, 'game new', { game: 'stomp' })).content;
  expect(await open(ada)).toMatch(/lobby is open/);
  expect(await open(ada)).toMatch(/^A server can have 1 games? at a time/);
  expect(discord.threads).toEqual([]);
  for (const user of users) user.channel = discord.addChannel('elsewhere', discord.addGuild('Another'));
  await shamble.slash(ada, 'games');
  expect(await open(ada)).toBe('That is more than 3 commands in a minute. Wait a moment.');
  expect(await open(bea)).toMatch(/lobby is open/);
  shamble.clock.now += MINUTE;
  expect(await open(ada)).toMatch(/lobby is open/);
});
