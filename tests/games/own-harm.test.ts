import { expect, test } from 'vitest';
import { labelsOf, startShamble } from '../support/shamble.js';
import { grunts, gun, squad, table } from './apocalypse/table.js';
import { ana, mapWith, rex, zombie } from './rivals/support.js';
import { ann, bob, car, cat, STREET, walker } from './zones/support.js';

const HURT = { wounds: 1 };
const DRIVER = [ann('a1'), car('a1', 'Ann')];
const GUNNER = ann('a1', { hands: ['smg'] });

async function zonesPanel(pieces: object[], command: string, values = {}, options = {}) {
  const shamble = await startShamble();
  const [ada] = shamble.users;
  const mission = { title: 'Errand', goal: { objectives: true }, driving: true };
  const scenario = { map: STREET, mission, options, pieces: [...pieces, { kind: 'objective', at: 'f1' }] };
  await shamble.startGame('zones', { 'player-1': ada }, { scenario });
  const answer = await shamble.slash(ada, command, values);
  return (command === 'turn' ? await shamble.click(ada, answer, 'End turn') : answer).content;
}

test.each([
  ['It kills Bob!', [...DRIVER, bob('b1', HURT)], 'drive Ann b1', {}],
  ['It wounds Bob! A wound destroys a card.', [...DRIVER, bob('b1', { hands: ['axe'] })], 'drive Ann b1', {}],
  ['It hits Bob!', [...DRIVER, bob('b1', { ...HURT, hands: ['vest'] })], 'drive Ann b1', {}],
  ['50% to kill Bob!', [...DRIVER, bob('b1', HURT)], 'drive Ann b1', { cars: 'dice' }],
  ['91% to kill Bob!', [GUNNER, bob('b1', HURT), walker('b1')], 'shoot Ann smg b1', {}],
  ['91% to hit Bob, 65% to kill Bob!', [GUNNER, bob('b1'), walker('b1')], 'shoot Ann smg b1', {}],
  [
    'to hit Bob or Cat, and it may kill Bob or Cat!',
    [ann('a1', { hands: ['pistol'] }), bob('b1'), cat('b1', HURT), walker('b1')],
    'shoot Ann pistol b1',
    {},
  ],
])('Dead Zones warns "%s"', async (warning, pieces, orders, options) => {
  expect(await zonesPanel(pieces, 'do', { orders }, options)).toContain(warning);
});

test('Dead Zones says whom the end of the turn would kill', async () => {
  expect(await zonesPanel([ann('a1', HURT), bob('f1'), walker('a1')], 'turn')).toContain(
    'zombies would deal 1 hit on a1, killing Ann.',
  );
});

test.each([
  [/% to be killed\./, [ana('d5', { ...HURT, health: 2 }), rex('i9'), zombie('e5')]],
  [/\(\d+% to kill\).*\(\d+% to be killed\)/, [ana('d5', { ...HURT, health: 2 }), rex('e5', { ...HURT, health: 2 })]],
  [/2 lost fights would kill Ana!/, [ana('d5', { health: 2 }), rex('i9'), zombie('e5', 2)]],
])('Rivals asks before a move, and warns %s', async (warning, pieces) => {
  const shamble = await startShamble();
  const [ada, bea] = shamble.users;
  const scenario = { ...mapWith(), turn: 'team-1', pieces: [...pieces, zombie('a1')] };
  await shamble.startGame('rivals', { 'team-1': ada, 'team-2': bea }, { scenario });
  const asking = await shamble.slash(ada, 'do', { orders: 'activate Ana; move Ana e5' });
  expect(labelsOf(asking)).toContain('Do it');
  expect(asking.content).toMatch(warning);
});

test.each([
  ['An overheated gun can kill its bearer.', { rules: ['gets-hot'] }, 'x30'],
  ['A stray blast can kill survivors.', { area: 'blast' }, 'x26'],
])('Apocalypse warns "%s"', (warning, weapon, target) => {
  const previews = (more: object) => {
    const game = table([squad('men', 'x20', { weapons: [gun(more)] }), grunts(target, 3)]);
    return ['shoot men A', 'volley'].map((order) => game.preview(order).text!.includes(warning));
  };
  expect(previews(weapon)).toEqual([true, true]);
  expect(previews({})).toEqual([false, false]);
});
