import { SIDES, squareAt, squaresOf } from '../../src/engine/board/grid.js';
import { type Card, type Edge, LOOKS, type Scene, type Token } from '../../src/engine/scene.js';
import { range } from '../../src/util/lists.js';

export function field(columns: number, rows: number, rest: Partial<Scene> = {}): Scene {
  return {
    columns,
    rows,
    title: 'A field',
    status: 'Round 1',
    terrain: range(rows).map(() => '.'.repeat(columns)),
    grounds: { '.': { look: 'grass' } },
    edges: [],
    places: [],
    factions: { dead: { colour: 'green', shape: 'hexagon' }, living: { colour: 'blue', shape: 'circle' } },
    tokens: [],
    marks: [],
    cards: [],
    legend: [],
    ...rest,
  };
}

export function zombie(at: string, rest: Partial<Token> = {}): Token {
  return { at, name: 'zombie', icon: 'shambling-zombie', faction: 'dead', ...rest };
}

export function survivor(at: string, name = 'Ann', rest: Partial<Token> = {}): Token {
  return { at, name, icon: 'run', faction: 'living', code: name.slice(0, 3), ...rest };
}

/** 600 zombies, strewn over 48 by 48 squares. */
export function horde(rest: Partial<Scene> = {}): Scene {
  const squares = squaresOf({ columns: 48, rows: 48 });
  const zombies = range(600).map((index) => zombie(squares[((index * (index + 1)) / 2) % 2048]!));
  return field(48, 48, { tokens: [...zombies, survivor('av48')], ...rest });
}

export const EDGES = ['wall', 'built', 'broken', 'door', 'open-door', 'locked-door', 'window', 'exit'] as const;

export function fullCard(title: string): Card {
  const axe = { icon: 'fire-axe', name: 'Fire axe' };
  return {
    title,
    icon: 'run',
    faction: 'living',
    lines: ['Slippery, +1 free move'],
    harm: { name: 'wounds', value: 1, of: 2 },
    energy: { name: 'actions', value: 2, of: 3 },
    track: {
      name: 'XP',
      value: 12,
      of: 43,
      stages: [
        { from: 0, colour: 'blue' },
        { from: 7, colour: 'yellow' },
        { from: 19, colour: 'red' },
      ],
    },
    slots: [
      { name: 'Hands', items: [axe, { icon: 'sawed-off-shotgun', name: 'Shotgun' }] },
      { name: 'Reserve', items: [{ icon: 'flashlight', name: 'Torch' }, null, null] },
    ],
  };
}

/** Every feature of a scene at once. */
export function sampler(): Scene {
  const stunned = { icon: 'knocked-out-stars', name: 'stunned' };
  return field(10, 7, {
    terrain: ['0001144556', '0001144556', '2222222222', '33t2dd7788', '33t2dd7788', '9902000000', '990200000 '],
    grounds: {
      ...Object.fromEntries(LOOKS.map((look, index) => [index, { look }])),
      t: { look: 'tile', tint: 'red', name: 'overrun' },
      d: { look: 'wood', dark: true },
    },
    edges: [
      ...EDGES.map((kind, index): Edge => ({ at: squareAt(index + 1, 3), side: 'north', kind })),
      ...SIDES.map((side): Edge => ({ at: 'j7', side, kind: side === 'west' ? 'door' : 'wall' })),
    ],
    places: [{ name: 'Kitchen', from: 'f6', to: 'i7', captionAt: 'g7', note: '4/6' }],
    tokens: [
      survivor('b6', 'Ann', { harm: { name: 'bites', value: 1, of: 3 }, energy: { name: 'points', value: 2, of: 4 } }),
      zombie('c6', { badges: [stunned] }),
      zombie('e5', { count: 12 }),
      survivor('e5', 'Ben'),
      ...['Cal', 'Dee', 'Eve'].map((name) => survivor('h5', name)),
      ...range(4).map((count) => zombie('b3', { count: count + 1 })),
      { at: 'a7', name: 'tree', icon: 'pine-tree', colour: 'green' },
      { at: 'g1', size: { columns: 2, rows: 2 }, name: 'truck', icon: 'truck', faction: 'living' },
    ],
    marks: [
      { kind: 'way', squares: ['a4', 'a5', 'b5', 'b6'], colour: 'blue' },
      { kind: 'way', squares: ['d6', 'c6'], style: 'forced', colour: 'orange' },
      { kind: 'way', squares: ['b3', 'c3', 'd3', 'd2'], style: 'planned', colour: 'green' },
      { kind: 'attack', from: 'h5', to: 'e5' },
      { kind: 'attack', from: 'c6', to: 'b6', missed: true },
      { kind: 'link', from: 'c6', to: 'b6' },
      { kind: 'area', squares: ['i3', 'j3', 'j2'], colour: 'red' },
      { kind: 'arrived', at: 'b3' },
      { kind: 'removed', at: 'f5' },
      { kind: 'dice', at: 'h5', faces: [6, 3, 5] },
    ],
    aim: { selected: [{ at: 'b6' }], legal: ['e1', 'e2'], targets: [{ at: 'e1', label: '1' }] },
    cards: ['Ann', 'Ben', 'Cal', 'Dee', 'Eve', 'Fay'].map((name) => ({ ...fullCard(name), active: name === 'Ann' })),
    legend: [
      { name: 'Built', edge: 'built' },
      { name: 'Overrun', ground: 't' },
      stunned,
      { name: 'Zombie', icon: 'shambling-zombie', faction: 'dead' },
    ],
  });
}
