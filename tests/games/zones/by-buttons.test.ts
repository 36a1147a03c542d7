import { expect, test } from 'vitest';
import { order } from '../../../src/engine/verb.js';
import type { Message } from '../../../src/practice/stand-in/messages.js';
import { playByButtons, type Wish } from '../../support/by-buttons.js';
import { labelsOf, startShamble } from '../../support/shamble.js';
import { ann, bob, house, STREET, walker } from './support.js';

const firstOffered: Wish = ({ game }, at) => game.advice.shortcuts(at)[0]?.orders ?? [order('end')];

test('one player wins the tutorial by buttons alone, within the tap budget for a side', async () => {
  const shamble = await startShamble();
  await shamble.slash(shamble.users[0], 'game new', { game: 'zones' });
  expect(shamble.posts()[0]!.content).toMatch(/an easy mission, won in/);
  await shamble.click(shamble.users[0], shamble.posts()[0]!, 'Start');
  const taps = await playByButtons(shamble, { wish: firstOffered });
  expect(shamble.lastPost().content).toMatch(/completed the mission/);
  expect(Math.max(...taps['player-1']!)).toBeLessThanOrEqual(20);
});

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
    const files = message.attachments.filter(({ filename }) => !filename.endsWith('.png'));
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

  expect(await offered('melee', {}, 'with')).toEqual([expect.stringMatching(/^axe · 50% to kill; /)]);
  expect(await offered('shoot', { with: 'pistol' }, 'target')).toEqual([
    'a1 · 1 walker; pistol: 75% to kill',
    'b1 · 2 walkers; pistol: 0% to kill, 75% to hit Bob, 25% to kill Bob',
  ]);
  const before = await shamble.table();
  const asked = await shamble.slash(ada, 'shoot', { with: 'pistol', target: 'b1' });
  expect([asked.content, labelsOf(asked)]).toEqual([
    expect.stringContaining('75% to hit Bob, 25% to kill Bob!'),
    ['Do it', 'Back'],
  ]);
  expect((await shamble.table()).state).toEqual(before.state);
});

test('five people and a bot finish the tutorial by buttons, within the tap budget for one piece', async () => {
  const shamble = await startShamble();
  const people = shamble.users.slice(0, 5).map((user, index) => [`player-${index + 1}`, user] as const);
  await shamble.startGame('zones', { ...Object.fromEntries(people), 'player-6': 'bot' });
  const taps = await playByButtons(shamble, { wish: firstOffered });
  expect(shamble.lastPost().content).toMatch(/completed the mission/);
  expect(Object.keys(taps).toSorted()).toEqual(people.map(([seat]) => seat));
  expect(Math.max(...Object.values(taps).flat())).toBeLessThanOrEqual(12);
});
