import { expect, test } from 'vitest';
import { games } from '../../../src/games/list.js';
import { ann, bob, STREET, walker } from '../../games/zones/support.js';
import { labelsOf, startShamble } from '../../support/shamble.js';
import { stompTable } from '../../support/stomp.js';

/** In Dead Zones a shot names its weapon before its target, though Discord lists the options the other way round. */
async function shooters() {
  const shamble = await startShamble();
  const [ada] = shamble.users;
  const pieces = [ann('a1', { hands: ['pistol', 'rifle'] }), bob('a1'), walker('b1'), walker('c1')];
  await shamble.startGame('zones', { 'player-1': ada }, { scenario: { map: STREET, pieces } });
  const offered = async (values: object, option: string) =>
    (await ada.autocomplete('shoot', { ...values, [option]: '' }, option)).choices.map(({ value }) => value);
  return { shamble, ada, offered };
}

test('autocomplete works whichever option is filled in first', async () => {
  const { offered } = await shooters();
  expect(await offered({}, 'target')).toEqual(['b1', 'c1']);
  expect(await offered({ with: 'pistol' }, 'target')).toEqual(['b1']);
  expect(await offered({ target: 'c1' }, 'with')).toEqual(['rifle']);
});

test('what was given is kept when something before it is left out', async () => {
  const { shamble, ada } = await shooters();
  const before = await shamble.table();
  const shoot = (values: object) => shamble.slash(ada, 'shoot', { ...values });
  expect((await shoot({ target: 'c1' })).content).toContain('Your order: `shoot Ann rifle c1`');
  expect((await shoot({ target: 'f1' })).content).toMatch(/^f1 is at range 5/m);
  expect((await shoot({ piece: 'Bob', target: 'b1' })).content).toMatch(/^No order that begins with "shoot Bob"/m);
  const which = await shoot({ target: 'b1' });
  expect(labelsOf(which)).toEqual(['Shoot Ann pistol b1', 'Shoot Ann rifle b1', 'Back']);
  expect((await shamble.click(ada, which, /rifle/)).content).toContain('Your order: `shoot Ann rifle b1`');
  expect((await shamble.table()).state).toEqual(before.state);
});

test('where several pieces could be meant, each is a button', async () => {
  const { shamble, ada } = await shooters();
  const which = await shamble.slash(ada, 'move', { target: 'b1' });
  expect((await shamble.click(ada, which, 'Move Bob b1')).content).toMatch(/^Bob went a1 → b1/m);
});

test('a whole order typed into one option is understood', async () => {
  const { shamble, ada } = await shooters();
  expect((await shamble.slash(ada, 'shoot', { target: 'rifle c1' })).content).toMatch(/^Ann fired the rifle at c1/m);
  expect((await shamble.slash(ada, 'move', { piece: 'Bob b1' })).content).toMatch(/^Bob went a1 → b1/m);
  expect((await shamble.slash(ada, 'move', { target: 'Ann b1' })).content).toMatch(/^Ann went a1 → b1/m);
});

test('a verb’s command has the options that some game’s verb takes, and no others', async () => {
  const { discord } = await startShamble();
  await discord.ready();
  const optionsOf = (verb: string) =>
    discord.world.commands.find(({ name }) => name === verb)!.options?.map(({ name }) => name) ?? [];
  expect(optionsOf('shoot')).toEqual(['piece', 'target', 'with']);
  expect(optionsOf('shove')).toEqual(['piece', 'target']);
  expect(optionsOf('end')).toEqual([]);
  for (const { name, args } of games.flatMap(({ verbs }) => verbs))
    for (const { option } of Object.values(args)) expect(optionsOf(name), name).toContain(option);
});

test('/move e4, with one piece, is the move to e4', async () => {
  const { ann, say, pieces } = await stompTable();
  expect((await ann.autocomplete('move', { piece: 'e' }, 'piece')).choices.map(({ value }) => value)).toContain('e4');
  expect(await say(ann, 'move', { piece: 'h8' })).toBe(await say(ann, 'move', { target: 'h8' }));
  await say(ann, 'move', { piece: 'e4' });
  expect(await pieces()).toBe('e4 h1 d5 a8');
});

test('a lone value is tried as each argument, but one that fits stays where it is', async () => {
  const { shamble, ada } = await shooters();
  const shoot = async (values: object) => (await shamble.slash(ada, 'shoot', { ...values })).content;
  expect(await shoot({ piece: 'c1' })).toContain('Your order: `shoot Ann rifle c1`');
  expect(await shoot({ piece: 'pistol' })).toBe(await shoot({ with: 'pistol' }));
  expect(await shoot({ target: 'pistol' })).toBe(await shoot({ with: 'pistol' }));
  expect(await shoot({ piece: 'Anm' })).toContain('Did you mean Ann?');
  expect((await shamble.slash(ada, 'move', { piece: 'Bob' })).content).toContain('`move Bob');
});
