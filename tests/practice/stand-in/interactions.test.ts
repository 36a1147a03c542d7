import { setTimeout as sleep } from 'node:timers/promises';
import { MessageFlags, Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { button, codeOf, MODAL, menu, row, setUp } from './small-bot.js';

const flags = MessageFlags.Ephemeral;
const file = (name, text = name) => ({ name, attachment: Buffer.from(text), description: `About ${name}` });

test('a command carries each kind of option, and its deferred answer is private', async () => {
  const { discord, ann, bob } = await setUp(async (it) => {
    await it.deferReply({ flags });
    const { options } = it;
    const upload = await fetch(options.getAttachment('scenario').url);
    const seen = [options.getSubcommand(), options.getString('game'), options.getInteger('rounds')];
    seen.push(options.getBoolean('thread'), options.getUser('friend').displayName, await upload.text());
    await it.editReply({ content: seen.join(' '), files: [file('board.png')] });
  });
  const scenario = { name: 'my game.yaml', bytes: Buffer.from('turn: 1') };
  const answer = await ann.slash('game new', { game: 'stomp', rounds: 3, thread: true, friend: bob, scenario });

  expect(answer.message.content).toBe('new stomp 3 true Bob turn: 1');
  expect(answer.acknowledgedInMs).toBeGreaterThan(0);
  expect(answer.message.attachments).toMatchObject([{ filename: 'board.png', description: 'About board.png' }]);
  expect(discord.messagesIn(discord.channel, ann)).toEqual([answer.message]);
  expect(discord.messagesIn(discord.channel, bob)).toEqual([]);
  expect(discord.messagesIn(discord.channel)).toEqual([]);
  expect(discord.violations).toEqual([]);
});

test.each([
  ['game old', {}, 'no command /game old'],
  ['game', {}, 'no command /game'],
  ['say', {}, 'needs "text"'],
  ['say', { text: 'a', loud: true }, 'no option "loud"'],
  ['game new', { game: 'chess' }, 'one of stomp, axe'],
  ['game new', { rounds: 10 }, 'at most 9'],
  ['game new', { friend: '1' }, 'must be a user'],
])('a user cannot send /%s %j', async (name, values, reason) => {
  const { ann } = await setUp();
  await expect(ann.slash(name, values)).rejects.toThrow(reason);
});

test('autocomplete gets the half-typed option', async () => {
  const { ann } = await setUp((it) =>
    it.respond([{ name: it.options.getString('game'), value: it.options.getFocused() }]),
  );
  const { choices } = await ann.autocomplete('game new', { game: 'axe', seat: 'zo' }, 'seat');
  expect(choices).toEqual([{ name: 'axe', value: 'zo' }]);
});

test('buttons, menus and modals work, on a stale snapshot too, and only for those who see them', async () => {
  const { discord, ann, bob } = await setUp(async (it) => {
    if (it.isCommand()) return it.reply({ flags, components: [row(button('Go'), button('Type')), row(menu('North'))] });
    if (it.customId === 'type') return it.showModal(MODAL);
    await it.deferUpdate();
    await it.editReply({ content: it.fields?.getTextInputValue('orders') ?? it.values?.[0] ?? 'went', components: [] });
  });
  const { message } = await ann.slash('help');

  expect((await ann.click(message, 'Go')).message).toMatchObject({ id: message.id, content: 'went', components: [] });
  expect((await ann.select(message, 'North')).message.content).toBe('north');
  const { modal } = await ann.click(message, /^Ty/);
  await expect(ann.submit(modal, {})).rejects.toThrow('"Orders" needs');
  expect((await ann.submit(modal, { orders: 'end' })).message).toMatchObject({ id: message.id, content: 'end' });
  await expect(ann.click(message, 'Stop')).rejects.toThrow('There are: Go, Type');
  await expect(bob.click(message, 'Go')).rejects.toThrow('cannot see');
  expect(discord.violations).toEqual([]);
});

test('a follow-up fills a placeholder, a later one is a new message, and a delete is an answer', async () => {
  const { discord, ann } = await setUp(async (it) => {
    await it.deferReply({ flags });
    if (it.commandName === 'say') return it.deleteReply();
    await it.followUp('first');
    await it.followUp('second');
  });
  expect((await ann.slash('help')).message).toMatchObject({ content: 'first', flags });
  await discord.waitFor(() => discord.messagesIn().find((it) => it.content === 'second'));
  expect((await ann.slash('say', { text: 'x' })).message).toBeUndefined();
  expect(discord.messagesIn(discord.channel, ann)).toHaveLength(2);
});

test('an edit with files replaces them, one without keeps them, and a raw upload adds to them', async () => {
  let interaction;
  const { discord, client, ann } = await setUp((it) => (interaction = it).reply({ files: [file('a.png')] }));
  const names = () => discord.messagesIn()[0].attachments.map((it) => it.filename);
  const { message } = await ann.slash('help');
  await interaction.webhook.editMessage('@original', { files: [file('b.png')] });
  await interaction.webhook.editMessage('@original', 'words');
  expect(names()).toEqual(['b.png']);
  expect((await fetch(message.attachments[0].url)).status).toBe(404);
  const files = [{ name: 'c.png', data: Buffer.from('c') }];
  await client.rest.patch(Routes.channelMessage(discord.channel.id, message.id), { body: {}, files });
  expect(names()).toEqual(['b.png', 'c.png']);
});

test('an interaction delivered twice can be acknowledged once', async () => {
  const replies = [];
  const { discord, ann } = await setUp((it) => void replies.push(codeOf(it.reply('hello'))));
  await ann.slash('help', {}, { twice: true });
  await expect.poll(() => replies.length).toBe(2);
  expect(new Set(await Promise.all(replies))).toEqual(new Set(['accepted', 40060]));
  expect(discord.messagesIn()).toHaveLength(1);
});

test('an acknowledgement after 3 seconds is too late', async () => {
  let interaction;
  const { ann } = await setUp((it) => (interaction = it));
  await expect(ann.slash('help')).rejects.toThrow('did not respond within 3 seconds (/help)');
  await sleep(50);
  expect(await codeOf(interaction.deferReply())).toBe(10062);
});

test('a deferred answer that never comes is reported, and the token dies after 15 minutes', async () => {
  let interaction;
  const { ann, clock } = await setUp((it) => (interaction = it).deferReply(), { patienceMs: 200 });
  await expect(ann.slash('help')).rejects.toThrow('never gave it');
  clock.now += 14 * 60_000;
  expect(await codeOf(interaction.editReply('in time'))).toBe('accepted');
  clock.now += 60_000;
  expect(await codeOf(interaction.editReply('late'))).toBe(50027);
});

test('an interaction says where it is and what the bot and the member may do', async () => {
  const { discord, ann, bob } = await setUp((it) =>
    it.reply(`${it.inGuild()} ${it.appPermissions.has('AttachFiles')} ${it.memberPermissions?.has('ManageThreads')}`),
  );
  expect((await bob.slash('help')).message.content).toBe('true true true');
  discord.deny(discord.channel, ['AttachFiles']);
  expect((await ann.slash('help')).message.content).toBe('true false false');
  expect((await ann.slash('help', {}, { channel: ann.dm })).message.content).toBe('false true undefined');
  await expect(ann.slash('game new', {}, { channel: ann.dm })).rejects.toThrow('no command');
});
