import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { squareAt } from '../../../src/engine/board/grid.js';
import { campaignFormOf } from '../../../src/engine/campaigns/file.js';
import { readScenario, scriptSchema } from '../../../src/engine/scenarios/scenario.js';
import { games } from '../../../src/games/list.js';
import { fileSchema } from '../../../src/games/zones/scenario.js';
import { range } from '../../../src/util/lists.js';

const hasLimit = ({ checks = [] }) =>
  checks
    .map((check) => check._zod.def)
    .some(
      ({ check, pattern }) =>
        check === 'max_length' || (pattern && /^\^[^*+]*\$$/.test(pattern.source) && !pattern.source.includes(',}')),
    );

/** The places where a schema takes a list or a text of any length, or takes what it does not look at. */
function unbounded(schema, path = ''): string[] {
  const def = schema._zod.def;
  const inside = (part, step = '') => (part ? unbounded(part, path + step) : []);
  const isOpen = {
    array: () => !hasLimit(def),
    string: () => !hasLimit(def),
    record: () => def.keyType._zod.def.type !== 'enum',
    object: () => def.catchall && def.catchall._zod.def.type !== 'never',
    tuple: () => def.rest,
    ...Object.fromEntries(['unknown', 'any', 'custom', 'lazy', 'map', 'set'].map((type) => [type, () => true])),
  }[def.type];
  return [
    ...(isOpen?.() ? [path] : []),
    ...Object.entries(def.shape ?? {}).flatMap(([key, part]) => inside(part, `.${key}`)),
    ...[def.element, def.valueType, ...(def.items ?? [])].flatMap((part) => inside(part, '[]')),
    ...[def.innerType, def.in, def.left, def.right, ...(def.options ?? [])].flatMap((part) => inside(part)),
  ];
}

test('the walk finds a list or a text without a limit, however deep', () => {
  const entry = z.union([z.object({ name: z.string().regex(/^a+$/), code: z.string().regex(/^a{1,3}$/) }), z.int()]);
  expect(unbounded(z.object({ few: z.array(entry).max(3).default([]), many: z.array(z.int()).optional() }))).toEqual([
    '.few[].name',
    '.many',
  ]);
});

describe('every list and text has a limit', () => {
  test('in dice and orders', () => expect(unbounded(scriptSchema)).toEqual([]));

  test('in a campaign, but for the keys that its game checks as a mission’s', () => {
    const game = games.find(({ campaigns }) => campaigns)!;
    const { sharedKeys, missionKeys } = game.campaigns!;
    const gameKeys = [...sharedKeys.map((key) => `.${key}`), ...missionKeys.map((key) => `.missions[].${key}`)];
    expect(unbounded(campaignFormOf(game))).toEqual(gameKeys);
  });

  test.each(games)('in the files of $id', (game) => {
    // A mission's schema hides its form, to name mistakes of sense together with it.
    const scenario = game.id === 'zones' ? fileSchema : game.scenario.schema(game.options.parse({}));
    expect(unbounded(scenario)).toEqual([]);
    expect(unbounded(game.options)).toEqual([]);
    if (game.extras.loadout) expect(unbounded(game.extras.loadout.schema)).toEqual([]);
  });
});

const read = (file) => readScenario(games, Buffer.from(JSON.stringify(file)));
const square = (index: number) => squareAt(index % 48, Math.floor(index / 48));
const warlord = { kind: 'survivor', model: 'captain', at: 'av48', warlord: true };
const apocalypse = (count: number, piece) => ({
  game: 'apocalypse',
  pieces: [warlord, ...range(count).map((index) => ({ at: square(index), ...piece(index) }))],
});
const rivals = (map) => ({ game: 'rivals', homes: ['a1', 'z26'], map: { columns: 26, rows: 26, ...map } });

test.each([
  {
    most: 60,
    says: /map.buildings: expected at most 60 entries$/,
    file: (count) =>
      rivals({
        buildings: range(count).map((index) => ({
          name: `House${'x'.repeat(index % 8)}${'y'.repeat(index >> 5)}${'abcd'[(index >> 3) % 4]}`,
          from: 'c3',
          to: 'd4',
        })),
      }),
  },
  {
    most: 1300,
    says: /map.walls: expected at most 1300 entries$/,
    file: (count) => rivals({ walls: range(count).map(() => 'e5 east') }),
  },
  {
    most: 39,
    says: /expected at most 40 units of player-1$/,
    file: (count) => apocalypse(count, (index) => ({ kind: 'survivor', model: 'volunteer', unit: `squad-${index}` })),
  },
  {
    most: 119,
    says: /expected at most 120 models of player-1$/,
    file: (count) => apocalypse(count, () => ({ kind: 'survivor', model: 'volunteer' })),
  },
  { most: 200, says: /expected at most 200 hordes$/, file: (count) => apocalypse(count, () => ({ kind: 'grunt' })) },
  {
    most: 200,
    says: /expected at most 200 pieces of terrain$/,
    file: (count) => apocalypse(count, () => ({ kind: 'wood' })),
  },
  {
    most: 100,
    says: /expected at most 100 barricades$/,
    file: (count) => apocalypse(count, (index) => ({ kind: 'barricade', at: square(index * 6) })),
  },
])('a scenario at a limit is read, and one past it is refused: $says', ({ most, says, file }) => {
  expect(read(file(most)).reason).toBeUndefined();
  expect(read(file(most + 1)).reason).toMatch(says);
});
