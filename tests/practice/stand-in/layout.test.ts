import { expect, test } from 'vitest';
import { Files } from '../../../src/practice/stand-in/files.js';
import { applyMessageRequest, NOTHING, readMessageRequest } from '../../../src/practice/stand-in/message-request.js';
import { range } from '../../../src/util/lists.js';
import { button, row } from './small-bot.js';

const V2 = 1 << 15;
const text = (content = 'a') => ({ type: 10, content });
const gallery = (name: string) => ({ type: 12, items: [{ media: { url: `attachment://${name}` } }] });
const rows = (count: number) => range(count).map((y) => row(...range(5).map((x) => button(`${x} ${y}`))));
const upload = () => new Map([['0', { name: 'a.png', bytes: Buffer.alloc(30) }]]);

function sent(body: object, before = NOTHING, uploads = new Map()) {
  return applyMessageRequest(before, readMessageRequest(body, uploads, V2), new Files('http://127.0.0.1', 5));
}

test('a message in Components V2 holds 40 components and 4000 characters, and no content or embeds', () => {
  const texts = (count: number) => range(count).map(() => text());
  expect(sent({ flags: V2, components: [...texts(4), ...rows(6)] }).components).toHaveLength(6);
  expect(() => sent({ flags: V2, components: [...texts(5), ...rows(6)] })).toThrow(/40 components/);
  expect(() => sent({ flags: V2, components: [text('x'.repeat(4000)), text()] })).toThrow(/4000 characters/);
  expect(() => sent({ flags: V2, content: 'a', components: [text()] })).toThrow(/no content or embeds/);
  expect(() => sent({ flags: V2, embeds: [{ title: 'a' }], components: [text()] })).toThrow(/no content or embeds/);
  expect(() => sent({ components: [text()] })).toThrow(/without Components V2/);
});

test('an edit into Components V2 must clear the content, and there is no way back', () => {
  const classic = sent({ content: 'old' });
  expect(() => sent({ flags: V2, components: [text()] }, classic)).toThrow(/no content/);
  const laidOut = sent({ flags: V2, content: null, components: [text('one'), text('two')] }, classic);
  expect(laidOut.content).toBe('one\n\ntwo');
  expect(() => sent({ flags: 0, content: 'new' }, laidOut)).toThrow(/no content/);
});

test('a component must name each upload, and only uploads', () => {
  expect(sent({ flags: V2, components: [gallery('a.png')] }, NOTHING, upload()).attachments).toHaveLength(1);
  expect(() => sent({ flags: V2, components: [text()] }, NOTHING, upload())).toThrow(/No component shows a.png/);
  expect(() => sent({ flags: V2, components: [gallery('b.png')] }, NOTHING, upload())).toThrow(/b.png is not attached/);
});
