import { ComponentType, MessageFlags } from 'discord.js';
import { expect, test } from 'vitest';
import { controlsOf } from '../../../src/practice/stand-in/user.js';
import { failNext, isAcknowledgement } from '../../discord/helpers.js';
import { withoutDrawing } from '../../support/by-buttons.js';
import { labelsOf, startShamble } from '../../support/shamble.js';
import { stompTable } from '../../support/stomp.js';

const { TextDisplay, MediaGallery, ActionRow } = ComponentType;

async function withPanel() {
  withoutDrawing();
  const table = await stompTable();
  return { ...table, home: await table.shamble.slash(table.ann, 'turn') };
}

test('the prompt stands between the board and its buttons, and a post that pings is a plain message', async () => {
  const { shamble, home } = await withPanel();
  expect(home.layout!.slice(0, 4)).toMatchObject([
    { type: TextDisplay, content: expect.stringContaining('your turn to') },
    {
      type: MediaGallery,
      items: [{ media: { url: home.attachments[0]!.url }, description: expect.stringContaining('Ann') }],
    },
    { type: TextDisplay, content: expect.stringContaining('Move where?') },
    { type: ActionRow },
  ]);
  expect(shamble.posts().filter(({ flags }) => flags & MessageFlags.IsComponentsV2)).toEqual([]);
});

test('a refusal keeps the board and the buttons, and other screens take the panel’s place', async () => {
  const { shamble, ann, home } = await withPanel();
  shamble.discord.deny(shamble.discord.channel, ['AttachFiles']);
  const refused = await shamble.click(ann, home, 'Move');
  expect(refused.content).toMatch(/^I need the Attach Files permission/);
  expect(refused.layout![0]).toEqual(home.layout![1]);
  expect(controlsOf(refused)).toEqual(controlsOf(home));

  shamble.discord.deny(shamble.discord.channel, []);
  const more = await shamble.click(ann, refused, 'More');
  const rules = await shamble.click(ann, more, 'Rules');
  expect(rules).toMatchObject({ id: home.id, embeds: [], content: expect.stringMatching(/^### /) });
  expect((await ann.select(rules, 'Moving')).message!.content).toMatch(/^### Moving/);
  expect((await shamble.click(ann, more, 'Board')).layout).toContainEqual(
    expect.objectContaining({ type: MediaGallery }),
  );
});

test('a plain private message, as 0.2.0’s panels are, becomes the new panel', async () => {
  const { shamble, ann, zed, say } = await withPanel();
  await say(ann, 'end');
  const waiting = await shamble.slash(zed, 'turn');
  expect(waiting.layout).toBeUndefined();
  await say(shamble.users[2], 'end');
  const panel = await shamble.click(zed, await shamble.click(zed, waiting, 'More'), 'Back to my turn');
  expect(panel).toMatchObject({ id: waiting.id, flags: MessageFlags.Ephemeral | MessageFlags.IsComponentsV2 });
  expect(labelsOf(panel)).toContain('Horde');
});

test('a tapped button shows an hourglass until the answer comes, or nothing if Discord refuses that', async () => {
  const { shamble, ann, home } = await withPanel();
  const seen: unknown[] = [];
  const { world, messages } = shamble.discord;
  world.on('change', () =>
    seen.push(controlsOf(messages.get(home.channel_id, home.id)).filter((each) => 'emoji' in each)),
  );
  await shamble.click(ann, home, 'Move');
  expect(seen).toMatchObject([[{ label: 'Move', disabled: true, emoji: { name: '⏳' } }], []]);

  const tries = failNext(shamble, isAcknowledgement, 50035);
  expect((await shamble.click(ann, messages.get(home.channel_id, home.id), 'Back')).content).toContain('your turn');
  expect(tries.map(({ body }) => (body as { type: number }).type)).toEqual([7, 6]);
});

test.each([
  ['a slip of the finger', 'move d3\nmvoe d4\nend', 'move d3; mvoe d4; end', 'd2'],
  ['an order that is refused', 'move d3\nmove h8\nend', 'move h8; end', 'd3'],
])('after %s, the Type form comes back with what was not played', async (_, text, unplayed, square) => {
  const { ann, home, pieces } = await withPanel();
  const answer = (await ann.submit((await ann.click(home, 'Type')).modal!, { text })).message!;
  expect((await pieces()).split(' ')[0]).toBe(square);
  for (const label of ['Correct my orders', 'Type'])
    expect((await ann.click(answer, label)).modal!.components).toMatchObject([{ component: { value: unplayed } }]);
});

test('so it does if the turn has moved on meanwhile', async () => {
  const { ann, home, say } = await withPanel();
  const { modal } = await ann.click(home, 'Type');
  await say(ann, 'move', { target: 'd3' });
  const answer = (await ann.submit(modal!, { text: 'move c3; end' })).message!;
  expect(answer.content).toContain('out of date');
  expect((await ann.click(answer, 'Correct my orders')).modal!.components).toMatchObject([
    { component: { value: 'move c3; end' } },
  ]);
});

test('what a menu shows already cannot be picked, so a lobby’s menu is cleared after a refusal', async () => {
  const shamble = await startShamble();
  const [ada, bea] = shamble.users;
  const rules = await shamble.slash(ada, 'rules', { game: 'stomp', topic: 'Moving' });
  await expect(ada.select(rules, 'Moving')).rejects.toThrow(/sends nothing/);

  await shamble.slash(ada, 'game new', { game: 'stomp' });
  const [lobby] = shamble.posts();
  shamble.discord.deny(shamble.discord.channel, ['AttachFiles']);
  expect((await bea.select(lobby!, 'survivor-2')).message!.content).toMatch(/^I need the Attach Files/);
  shamble.discord.deny(shamble.discord.channel, []);
  expect((await bea.select(lobby!, 'survivor-2')).message!.content).toContain('You play **Ben**');
});
