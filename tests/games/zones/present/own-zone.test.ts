import { expect, test } from 'vitest';
import { labelsOf, startShamble } from '../../../support/shamble.js';
import { ann, bob, car, house, walker } from '../support.js';

async function tableWith(...pieces: object[]) {
  const shamble = await startShamble();
  const [ada] = shamble.users;
  const scenario = { map: house(false), pieces, spawnDeck: [{}, {}] };
  await shamble.startGame('zones', { 'player-1': ada }, { scenario });
  return {
    slash: (name: string, values = {}) => shamble.slash(ada, name, values),
    click: (...args: [Parameters<typeof labelsOf>[0], string | RegExp]) => shamble.click(ada, ...args),
    targets: async (values: object) =>
      (await ada.autocomplete('move', { target: '', ...values }, 'target')).choices.map(({ name }) => name),
    stored: async () => (await shamble.table()).state,
  };
}

test('picking the own zone lists what can be used, for nothing, and a tap uses it', async () => {
  const { slash, click, stored } = await tableWith(
    ann('a1', { hands: ['crowbar'] }),
    bob('a1'),
    car('a1'),
    { kind: 'objective', at: 'a1' },
    walker('c1'),
  );
  const before = await stored();
  const home = await slash('turn');
  expect(home.content).toContain('**Here:** 1 objective, 1 car, a shut door to a2 and Bob');
  const here = await click(home, 'Look around');
  expect(here.content.split('\n')).toEqual([
    'Ann is on a1, with:',
    '- 1 objective: you can take.',
    '- 1 car: you can enter or search.',
    '- A shut door to a2: you can open.',
    '- Bob: you can trade.',
  ]);
  expect(labelsOf(here)).toEqual(['Take', 'Enter…', 'Search', 'Open a2', 'Trade Bob give-crowbar', 'Back']);
  expect(await stored()).toEqual(before);
  expect((await click(here, 'Take')).content).toMatch(/^Ann took/m);
});

test('it says why a thing cannot be used, and is offered to one who cannot leave', async () => {
  const { slash, click } = await tableWith(ann('a1', { hands: ['pistol', 'bat'] }), car('a1'), walker('a1', 3));
  const here = await click(await slash('turn'), 'Look around');
  expect(here.content.split('\n').slice(1)).toEqual([
    '- 3 walkers: you can shoot or melee.',
    '- 1 car: Ann cannot get into a car with zombies on a1.',
    '- A shut door to a2: Ann needs a crowbar, axe, sledge or chainsaw in hand to open a door.',
  ]);
  expect((await click(here, 'Shoot pistol a1')).content).toMatch(/75%/);
});

test('a driver gets the uses of the car', async () => {
  const { slash } = await tableWith(ann('c1'), car('c1', 'Ann'));
  const here = await slash('move', { piece: 'ann', target: 'C1' });
  expect(labelsOf(here)).toEqual(['Drive…', 'Seat…', 'Exit', 'Search', 'Back']);
});

test('/move offers the own zone, and each other with its way and cost', async () => {
  const { slash, click, targets } = await tableWith(ann('b1'), walker('d1'));
  expect(await targets({})).toEqual([
    'b1 ‹here›',
    'c1 ‹1 action›',
    'a1 ‹1 action›',
    'd1 ‹2 actions · by c1, into 1 walker›',
    'e1 ‹2 actions · by c1, stopped on d1 by 1 walker›',
  ]);
  expect((await slash('move', { target: 'b1' })).content).toBe('Ann is on b1, with nothing to use there.');
  const asked = await slash('move');
  expect(labelsOf(asked)).toContain('b1 · here');
  expect((await click(asked, /^d1/)).content).toContain('b1 → c1 → d1: 2 actions.');
});

test('with the piece left out, a zone is offered as what picking it will do', async () => {
  const { slash, targets } = await tableWith(ann('a1'), bob('b1', { actionsLeft: 0 }));
  expect(await targets({})).toEqual(expect.arrayContaining([expect.stringMatching(/^a1 ‹here/), 'b1 ‹1 action›']));
  expect(await targets({ piece: 'Bob' })).toEqual(['b1 ‹here›']);
  expect((await slash('move', { target: 'a1' })).content).toMatch(/^Ann is on a1/);
  expect((await slash('move', { target: 'b1' })).content).toMatch(/^Ann went a1 → b1/m);
});

test('with the piece left out, a target that is one’s own survivor stays the target', async () => {
  const { slash } = await tableWith(ann('a1', { hands: ['crowbar', 'axe'] }), bob('a1', { actionsLeft: 0 }));
  expect((await slash('trade', { target: 'Bob', with: 'give-crowbar give-axe' })).content).toMatch(
    /^Ann gave .*crowbar/m,
  );
});
