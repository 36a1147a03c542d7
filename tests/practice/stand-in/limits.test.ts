import { Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { checkOpenApi } from '../../support/openapi.js';
import { button, codeOf, MODAL, menu, row, setUp } from './small-bot.js';

const x = (length) => 'x'.repeat(length);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(`n${index}`));
const withRows = (...components) => ({ components });
/** The stand-in's own limits must hold without the OpenAPI file. */
const alone = { onRequest: undefined };

/** Each limit, as a body that is exactly at it and one that is just past it. */
const MESSAGE_LIMITS = {
  content: (over) => ({ content: x(2000 + over) }),
  rows: (over) => withRows(...times(5 + over, (name) => row(button(name)))),
  'buttons in a row': (over) => withRows(row(...times(5 + over, button))),
  label: (over) => withRows(row(button('a', { label: x(80 + over) }))),
  custom_id: (over) => withRows(row(button('a', { custom_id: x(100 + over) }))),
  'repeated custom_id': (over) => withRows(row(button('a')), row(button(over ? 'a' : 'b'))),
  'link button': (over) =>
    withRows(row(button('a', { style: 5, url: 'https://a.invalid', custom_id: over ? 'a' : undefined }))),
  emoji: (over) => withRows(row(button('a', { emoji: { name: over ? '→' : '🧟‍♀️' } }))),
  options: (over) => withRows(row(menu(...times(25 + over, String)))),
  'repeated option': (over) => withRows(row(menu('a', over ? 'a' : 'b'))),
  'select beside a button': (over) => withRows(row(menu('a'), ...times(over, button))),
  embeds: (over) => ({ embeds: times(10 + over, (title) => ({ title })) }),
  'embed total': (over) => ({ embeds: [{ description: x(4096) }, { description: x(1904 + over) }] }),
  'embed picture': (over) => ({ embeds: [{ title: 'a', image: over ? { url: 'attachment://none.png' } : undefined }] }),
  nonce: (over) => ({ content: 'a', nonce: x(25 + over) }),
  mentions: (over) => ({ content: 'a', allowed_mentions: { parse: over ? ['users'] : [], users: ['1'] } }),
  'ephemeral post': (over) => ({ content: 'a', flags: over ? 64 : 4096 }),
  'misspelt key': (over) => ({ content: 'a', [over ? 'allowedMentions' : 'allowed_mentions']: {} }),
};

test.each(Object.entries(MESSAGE_LIMITS))('a message keeps to the limit on %s', async (_, body) => {
  const { discord, post } = await setUp(undefined, alone);
  expect(await codeOf(post(body(0)))).toBe('accepted');
  expect(await codeOf(post(body(1)))).toBe(50035);
  expect(discord.violations).toHaveLength(1);
  expect(discord.messagesIn()).toHaveLength(1);
});

test('empty messages, too many files, large files and long alt text are refused', async () => {
  const { discord, post } = await setUp(undefined, alone);
  const file = (name, size = 1) => ({ name, data: Buffer.alloc(size) });
  expect(await codeOf(post({ content: ' ' }))).toBe(50006);
  expect(await codeOf(post({}, { files: times(11, file) }))).toBe(50035);
  expect(await codeOf(post({}, { files: [file('a', 10 * 2 ** 20 + 1)] }))).toBe(40005);
  expect(await codeOf(post({ attachments: [{ id: 0, description: x(1025) }] }, { files: [file('a')] }))).toBe(50035);
  expect(discord.violations).toHaveLength(4);
});

const command = (...options) => ({ name: 'a', description: 'a', options });
const text = (name, more = {}) => ({ type: 3, name, description: 'a', ...more });
const choices = (count, length = 1) => times(count, (value) => ({ name: x(length), value }));

const COMMAND_LIMITS = {
  count: (over) => times(100 + over, (name) => ({ ...command(), name })),
  name: (over) => [{ ...command(), name: over ? 'Move' : 'move' }],
  description: (over) => [{ ...command(), description: x(100 + over) }],
  options: (over) => [command(...times(25 + over, text))],
  order: (over) => [command(text('a', { required: !over }), text('b', { required: true }))],
  nesting: (over) => [command(text('a', { type: 1, options: [text('b', { type: over ? 1 : 3 })] }))],
  choices: (over) => [command(text('a', { choices: choices(25 + over) }))],
  autocomplete: (over) => [command(text('a', { autocomplete: true, choices: choices(over) }))],
  size: (over) => [command(...times(3 + over, (name) => text(name, { choices: choices(25, 100) })))],
};

test.each(Object.entries(COMMAND_LIMITS))('commands keep to the limit on %s', async (_, body) => {
  const { client } = await setUp(undefined, alone);
  const put = (over) => client.rest.put(Routes.applicationCommands(client.application.id), { body: body(over) });
  expect(await codeOf(put(0))).toBe('accepted');
  expect(await codeOf(put(1))).toBe(50035);
});

test('a callback must suit its interaction and keep to its limits', async () => {
  const codes = [];
  const { ann } = await setUp(async (it) => {
    const answer = (body) => it.client.rest.post(Routes.interactionCallback(it.id, it.token), { body, auth: false });
    const suggestions = (count) => ({ type: 8, data: { choices: choices(count) } });
    const modal = (title) => ({ type: 9, data: { ...MODAL, title } });
    const tries = it.isAutocomplete() ? [{ type: 5 }, suggestions(26)] : [{ type: 6 }, modal(x(46))];
    for (const body of tries) codes.push(await codeOf(answer(body)));
    await answer(it.isAutocomplete() ? suggestions(25) : modal(x(45))).catch(() => {});
  }, alone);
  expect((await ann.autocomplete('game new', {}, 'seat')).choices).toHaveLength(25);
  expect((await ann.slash('help')).modal.title).toBe(x(45));
  expect(codes).toEqual([50035, 50035, 50035, 50035]);
});

test.skipIf(!checkOpenApi)('the OpenAPI check passes a good body, and refuses and records a bad one', async () => {
  const { discord, post } = await setUp();
  expect(await codeOf(post(MESSAGE_LIMITS.custom_id(0)))).toBe('accepted');
  expect(await codeOf(post(MESSAGE_LIMITS.custom_id(1)))).toBe(50035);
  expect(discord.violations).toEqual([expect.stringMatching(/OpenAPI: .*custom_id must NOT have more than 100/)]);
});
