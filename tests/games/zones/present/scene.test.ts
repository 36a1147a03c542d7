import { expect, test } from 'vitest';
import { zones } from '../../../../src/games/zones/game.js';
import { boardText } from '../../../../src/render/text.js';
import { ann, bob, car, cat, house, noise, start, walker } from '../support.js';

const pieces = [
  ann('a1', { xp: 20, wounds: 1, hands: ['axe'], reserve: ['food'], skills: ['scout'] }),
  walker('c1', 3),
  walker('b2'),
  noise('b1', 2),
  car('d1'),
  { kind: 'objective', at: 'a2' },
];
const sceneOf = (options = {}) =>
  zones.scene(start(pieces, { map: { ...house(false), spawns: ['e1'] }, options }).position('player-1').view, null);

test('the board has streets, rooms, doors and every piece, with counts', () => {
  const { terrain, grounds, edges, tokens } = sceneOf();
  expect(terrain.map((row) => grounds[row[0]!]!.name)).toEqual(['room', 'street']);
  expect(edges.filter(({ kind }) => kind !== 'wall')).toEqual([{ at: 'a2', side: 'south', kind: 'door' }]);
  expect(tokens.map(({ at, name, count = 1 }) => `${at} ${count} ${name}`)).toEqual([
    'a1 1 Ann',
    'c1 3 walker',
    'b2 1 walker',
    'e1 1 spawn zone',
    'a2 1 objective',
    'd1 1 car',
    'b1 2 noise',
  ]);
});

test("a survivor's card has hands, reserve, wounds, skills and the experience track", () => {
  expect(sceneOf().cards).toMatchObject([
    {
      slots: [{ items: [{ name: 'axe' }, null] }, { items: [{ name: 'food' }, null, { name: 'wound' }] }],
      harm: { value: 1 },
      lines: ['Scout, a skill to pick'],
      track: { value: 20, stages: [{ from: 0 }, { from: 7 }, { from: 19 }, { from: 43 }] },
    },
  ]);
});

test('fog darkens what nobody sees', () => {
  const { terrain, grounds, tokens } = sceneOf({ fog: true });
  expect(terrain.map((row) => grounds[row[1]!]!.dark)).toEqual([true, false]);
  expect(tokens.filter(({ name }) => name === 'walker')).toMatchObject([{ at: 'c1' }]);
});

test('who sits in which car is drawn, and said', () => {
  const riders = [ann('a1'), bob('a1'), cat('a1'), car('a1', 'Ann'), car('a1', null, 'Cat')];
  const scene = zones.scene(start(riders).state, null);
  expect(scene.tokens.map(({ name, vehicle }) => [name, vehicle])).toEqual([
    ['Ann', 'car 1'],
    ['Bob', undefined],
    ['Cat', 'car 2'],
    ['car', 'car 1'],
    ['car', 'car 2'],
  ]);
  expect(boardText(scene)).toMatch(/Ann \(driving, car 1\): a1\.\nBob: a1\.\nCat \(passenger, car 2\): a1\./);
});
