import { Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { modalBody } from '../../../src/practice/stand-in/modal-limits.js';
import { setUp } from './small-bot.js';

const options = (count: number) =>
  Array.from({ length: count }, (_, index) => ({ label: `No. ${index}`, value: `${index}` }));
const field = (type: number, name: string, more = {}) => ({
  type: 18,
  label: name,
  component: { type, custom_id: name, ...more },
});
const modal = (...components: object[]) => ({ custom_id: 'form', title: 'A form', components });
const boxes = (count: number) => options(count).map(({ value }) => field(23, value));

test.each([
  ['five parts', boxes(5), [{ type: 10, content: 'Hello' }, ...boxes(5)]],
  ['25 in a menu', [field(3, 'a', { options: options(25) })], [field(3, 'a', { options: options(26) })]],
  ['two radio buttons', [field(21, 'a', { options: options(2) })], [field(21, 'a', { options: options(1) })]],
  ['ten radio buttons', [field(21, 'a', { options: options(10) })], [field(21, 'a', { options: options(11) })]],
  [
    'nothing disabled',
    [field(3, 'a', { options: options(1) })],
    [field(3, 'a', { options: options(1), disabled: true })],
  ],
  [
    'an optional menu that can be cleared',
    [field(3, 'a', { options: options(1), required: false, min_values: 0 })],
    [field(3, 'a', { options: options(1), required: false })],
  ],
  ['ids that differ', boxes(2), [...boxes(1), ...boxes(1)]],
])('a modal is held to %s', (_, good, bad) => {
  expect([good, bad].map((parts) => modalBody.safeParse(modal(...parts)).success)).toEqual([true, false]);
});

test('discord.js reads each kind of field as it was filled in', async () => {
  const form = modal(
    { type: 10, content: 'Hello' },
    field(3, 'menu', { options: options(3) }),
    field(21, 'radio', { options: options(2), required: false }),
    field(23, 'box', { default: true }),
    field(19, 'file'),
  );
  const { ann } = await setUp((it) => {
    if (!it.isModalSubmit())
      return it.client.rest.post(Routes.interactionCallback(it.id, it.token), {
        body: { type: 9, data: form },
        auth: false,
      });
    const { fields } = it;
    const read = [fields.getStringSelectValues('menu'), fields.getRadioGroup('radio'), fields.getCheckbox('box')];
    return it.reply(JSON.stringify([...read, fields.getUploadedFiles('file').first().name]));
  });
  const opened = (await ann.slash('help')).modal!;
  const file = { name: 'a.yaml', bytes: Buffer.from('a') };
  await expect(ann.submit(opened, { menu: '7', file })).rejects.toThrow('"menu" needs one of No. 0');
  await expect(ann.submit(opened, { menu: '1' })).rejects.toThrow('"file" needs a file');
  expect((await ann.submit(opened, { menu: 'No. 2', file })).message!.content).toBe('[["2"],null,true,"a.yaml"]');
});
