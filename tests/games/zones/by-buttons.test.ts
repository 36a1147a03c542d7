import { expect, test } from 'vitest';
import type { Message } from '../../../src/practice/stand-in/messages.js';
import { labelsOf, startShamble } from '../../support/shamble.js';
import { ann, bob, house, STREET, walker } from './support.js';

test('what lies in a deck shows in no panel, board, autocomplete, export or undo', async () => {
  const shamble = await startShamble();
  const [ada] = shamble.users;
  const scenario = {
    map: { ...house(true), spawns: ['e1'] },
    pieces: [ann('a2', { hands: ['pan'] })],
    searchDeck: ['bat', 'crossbow'],
    spawnDeck: [{ abomination: 1 }],
  };
  await shamble.startGame('zones', { 'player-1': ada }, { scenario });
  const shown: unknown[] = [];
  const look = async (name: string, values = {}) => {
    const message: Message = await shamble.slash(ada, name, values);
    const files = message.attachments.filter(({ filename }) => !filename.endsWith('.jpg'));
    shown.push(message, ...files.map(({ id }) => String(shamble.discord.files.get(id)!.bytes)));
    return message;
  };

  expect((await look('search')).content).toMatch(/found the bat/);
  expect((await look('undo')).content).not.toMatch(/Took back/);
  await look('discard', { with: 'pan' });
  expect((await look('undo')).content).toMatch(/Took back/);
  expect(labelsOf(await look('turn'))).toContain('Suggest');
  shown.push(await shamble.click(ada, await look('turn'), 'Suggest'));
  await look('board', { text: true });
  await look('odds');
  await look('game export');
  const { choices } = await ada.autocomplete('discard', { with: '' }, 'with');
  expect(choices.map(({ value }) => value)).toEqual(['bat', 'pan']);
  expect(shown.at(-1)).toMatch(/found the bat/);
  expect(JSON.stringify([shown, choices, shamble.posts()])).not.toMatch(/crossbow|abomination/i);

  const next = await shamble.slash(ada, 'do', { orders: 'end' });
  expect(next.content + (await shamble.slash(ada, 'search')).content).toMatch(/abomination[^]*crossbow/);
});

test('an attack shows its chances before it is made, and one that could hit a friend asks', async () => {
  const shamble = await startShamble();
  const [ada] = shamble.users;
  const pieces = [ann('a1', { hands: ['pistol', 'axe'] }), bob('b1'), walker('a1'), walker('b1', 2)];
  await shamble.startGame('zones', { 'player-1': ada }, { scenario: { map: STREET, pieces } });
  const offered = async (verb: string, values: object, option: string) =>
    (await ada.autocomplete(verb, { ...values, [option]: '' }, option)).choices.map(({ name }) => name);

  expect(await offered('melee', {}, 'with')).toEqual([expect.stringMatching(/^axe ‹50% to kill; /)]);
  expect(await offered('shoot', { with: 'pistol' }, 'target')).toEqual([
    'a1 ‹1 walker; pistol: 75% to kill›',
    'b1 ‹2 walkers; pistol: 0% to kill, 75% to hit Bob, 25% to kill Bob›',
  ]);
  const before = await shamble.table();
  const asked = await shamble.slash(ada, 'shoot', { with: 'pistol', target: 'b1' });
  expect([asked.content, labelsOf(asked)]).toEqual([
    expect.stringContaining('75% to hit Bob, 25% to kill Bob!'),
    ['Back', 'Do it'],
  ]);
  expect((await shamble.table()).state).toEqual(before.state);
});

test('an event is secret until it happens, and its text stays text', async () => {
  const shamble = await startShamble();
  const [ada] = shamble.users;
  const events = [{ round: 2, text: '@everyone **Boo** [here](https://example.com)', at: 'f1', zombies: { hound: 1 } }];
  const scenario = { map: STREET, pieces: [ann('a1')], zombies: [{ name: 'hound', actions: 3 }], events };
  await shamble.startGame('zones', { 'player-1': ada }, { scenario });
  const panel = await shamble.slash(ada, 'turn');
  expect(panel.content).toMatch(/Something happens as the next round begins/);
  expect(JSON.stringify([panel, shamble.posts()])).not.toMatch(/Boo|hound/i);

  await shamble.slash(ada, 'do', { orders: 'end' });
  const post = shamble.posts().at(-1)!;
  expect(post.content).toMatch(/\\\*\\\*Boo\\\*\\\*[^]*1 hound appeared/);
  expect(post.content).not.toMatch(/@everyone|[^\\]\[here|https:\/\//);
  expect((await shamble.slash(ada, 'turn')).content).toMatch(/Hound: 3 actions, dies to damage 1/);
});

test.each([
  ['balanced', true],
  [undefined, false],
])('with a scenario and the preset %s, whether a player who died is called again is %s', async (preset, isBack) => {
  const shamble = await startShamble();
  const [ada, ben] = shamble.users;
  const pieces = [ann('a1'), bob('f1'), walker('a1', 2)];
  await shamble.startGame('zones', { 'player-1': ada, 'player-2': ben }, { scenario: { map: STREET, pieces }, preset });
  await shamble.slash(ada, 'do', { orders: 'end' });
  await shamble.slash(ben, 'do', { orders: 'end' });
  const posts = shamble
    .posts()
    .map(({ content }) => content)
    .join('\n');
  expect(posts).toMatch(/Ann died/);
  expect(/Mara joined the survivors/.test(posts)).toBe(isBack);
  expect(/lost your last piece/.test(posts)).toBe(!isBack);
  expect(labelsOf(await shamble.slash(ada, 'turn')).includes('End turn')).toBe(isBack);
});
