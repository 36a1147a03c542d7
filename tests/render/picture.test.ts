import { describe, expect, it } from 'vitest';
import { squaresOf } from '../../src/engine/board/grid.js';
import { LOOKS, type Mark, type Scene, type Token } from '../../src/engine/scene.js';
import { grown } from '../../src/render/drawing/geometry.js';
import { Sprites } from '../../src/render/drawing/sprites.js';
import { jpegOf } from '../../src/render/encoding.js';
import { fontsProblem } from '../../src/render/font-files.js';
import { layoutOf } from '../../src/render/layout.js';
import { paint } from '../../src/render/paint.js';
import { drawBoard, type Framing } from '../../src/render/picture.js';
import { range } from '../../src/util/lists.js';
import { decoded, difference, leastDifference, pixelsIn, squareBox, squarePixels } from './pixels.js';
import { EDGES, field, fullCard, horde, sampler, survivor, zombie } from './scenes.js';

const ENDLESS = { boards: 1000, parts: 1000, states: 1000, patterns: 1000 };
const small = (rest: Partial<Scene>) => field(8, 8, rest);

describe('a picture', () => {
  it('has its fonts', () => {
    expect(fontsProblem()).toBeUndefined();
  });

  it.each([
    ['every feature', sampler()],
    ['600 zombies', horde()],
    ['one square', field(1, 1)],
    ['a corridor', field(2, 30)],
    ['forty cards', small({ cards: range(40).map((index) => fullCard(`Unit ${index}`)) })],
    ['a crowd on rubble', horde({ grounds: { '.': { look: 'rubble', tint: 'red' } } })],
  ])('of %s is opaque, 300 KB at most, and between 4:3 and 4:5', async (_, scene) => {
    const jpeg = drawBoard(scene);
    const { width, height } = await decoded(jpeg);
    expect(jpeg.length).toBeLessThanOrEqual(300_000);
    expect(height / width).toBeGreaterThanOrEqual(0.75);
    expect(height / width).toBeLessThanOrEqual(1.25);
    expect(
      paint(scene, 'action')
        .data()
        .every((value, index) => index % 4 < 3 || value === 255),
    ).toBe(true);
  });

  it('is made smaller when nothing else will fit it', async () => {
    const jpeg = jpegOf(paint(sampler(), 'whole'), 100_000);
    expect(jpeg.length).toBeLessThanOrEqual(100_000);
    expect((await decoded(jpeg)).width).toBeLessThan(1000);
  });

  it('is the same whatever was drawn before it', async () => {
    const factions = { dead: { colour: 'red', shape: 'square' }, living: { colour: 'teal', shape: 'shield' } } as const;
    drawBoard({ ...sampler(), factions });
    const kept = await decoded(await paint(sampler(), 'action').encode('png'));
    const fresh = await decoded(await paint(sampler(), 'action', new Sprites(ENDLESS)).encode('png'));
    expect(kept.pixels.equals(fresh.pixels)).toBe(true);
  });
});

describe('what differs in play differs in the picture', () => {
  const onD4 = (rest: Partial<Scene>) => squarePixels(small(rest), 'd4');

  it("a choice's label leaves the head of an arrow in view", () => {
    const arrow: Mark = { kind: 'way', squares: ['c2', 'b2'], colour: 'red', style: 'planned' };
    const aim = { targets: [{ at: 'b2', label: 'b2' }] };
    const [labelled, both] = [field(5, 3, { aim }), field(5, 3, { aim, marks: [arrow] })];
    const square = squareBox(both, 'b2');
    const middle = grown(square, -square.width * 0.42);
    expect(difference(pixelsIn(labelled, middle), pixelsIn(both, middle))).toBeGreaterThan(0.5);
  });

  it('a token shows on its square and no other', () => {
    const [empty, taken] = [small({}), small({ tokens: [zombie('b7')] })];
    const changed = ['b7', 'b2', 'g7', 'a7', 'c7', 'b8', 'b6'].filter(
      (square) => difference(squarePixels(empty, square), squarePixels(taken, square)) > 0.05,
    );
    expect(changed).toEqual(['b7']);
  });

  it('grounds', () => {
    const grounds = [
      ...LOOKS.map((look) => ({ look })),
      { look: 'wood', tint: 'red' },
      { look: 'wood', dark: true },
    ] as const;
    expect(leastDifference(grounds.map((ground) => onD4({ grounds: { '.': ground } })))).toBeGreaterThan(0.02);
  });

  it.each([8, 41])('edges, on a board of %i', (side) => {
    const scenes = [[], ...EDGES.map((kind) => [{ at: 'd4', side: 'north', kind } as const])].map((edges) =>
      field(side, side, { edges }),
    );
    const around = grown(squareBox(scenes[0]!, 'd4'), 8);
    expect(leastDifference(scenes.map((scene) => pixelsIn(scene, around)))).toBeGreaterThan(0.01);
  });

  it('sides of one colour', () => {
    const shapes = ['circle', 'square', 'hexagon', 'diamond', 'shield'] as const;
    const pictures = shapes.map((shape) =>
      onD4({ tokens: [zombie('d4')], factions: { dead: { colour: 'green', shape } } }),
    );
    expect(leastDifference(pictures)).toBeGreaterThan(0.1);
  });

  it("a token's state", () => {
    const states: Partial<Token>[] = [
      {},
      { spent: true },
      { prominent: true, initials: 'Do' },
      { initials: 'Fi' },
      { badges: [{ icon: 'hand', name: 'held' }] },
      ...['A', 'B'].map((code) => ({ code })),
      ...[2, 3].map((count) => ({ count })),
      ...[1, 2].map((value) => ({ harm: { name: 'bites', value, of: 3 } })),
      ...[7, 8].map((value) => ({ harm: { name: 'dents', value, of: 12 } })),
      ...[0, 1].map((value) => ({ energy: { name: 'points', value, of: 4 } })),
    ];
    expect(leastDifference(states.map((state) => onD4({ tokens: [zombie('d4', state)] })))).toBeGreaterThan(0.003);
  });

  it('each of thirteen tokens on a square', () => {
    const crowd = (odd: number) => range(13).map((index) => zombie('d4', index === odd ? { faction: 'living' } : {}));
    expect(leastDifference(range(14).map((odd) => onD4({ tokens: crowd(odd) })))).toBeGreaterThan(0.015);
  });

  it('dice', () => {
    const around = grown(squareBox(small({}), 'd4'), 120);
    const rolled = (face: number) => pixelsIn(small({ marks: [{ kind: 'dice', at: 'd4', faces: [face] }] }), around);
    expect(leastDifference([1, 2, 3, 4, 5, 6, 12].map(rolled))).toBeGreaterThan(0.0002);
  });

  it('marks', () => {
    const marks: Mark[] = [
      ...([undefined, 'forced', 'planned'] as const).map(
        (style): Mark => ({ kind: 'way', squares: ['c4', 'd4'], style }),
      ),
      ...[true, false].map((missed): Mark => ({ kind: 'attack', from: 'a4', to: 'd4', missed })),
      { kind: 'link', from: 'c4', to: 'd4' },
      { kind: 'area', squares: ['d4'], colour: 'red' },
      { kind: 'wall', at: 'd4', side: 'north' },
      ...(['arrived', 'removed'] as const).map((kind) => ({ kind, at: 'd4' })),
    ];
    expect(leastDifference([onD4({}), ...marks.map((mark) => onD4({ marks: [mark] }))])).toBeGreaterThan(0.003);
  });
});

describe('nothing hides what matters', () => {
  it('arrows and dice leave the face of a token clear', () => {
    const tokens = [survivor('d4'), zombie('d5')];
    const marks: Mark[] = [
      { kind: 'way', squares: ['a4', 'd4', 'h4'] },
      { kind: 'way', squares: ['d1', 'd4'] },
      { kind: 'attack', from: 'd5', to: 'd4' },
      { kind: 'dice', at: 'd4', faces: [1, 2, 3] },
    ];
    const face = grown(squareBox(small({}), 'd4'), -32);
    expect(difference(pixelsIn(small({ tokens }), face), pixelsIn(small({ tokens, marks }), face))).toBe(0);
  });

  it('a caption steps aside for a token', () => {
    const tokens = [zombie('d4')];
    const named = small({ tokens, places: [{ name: 'Kitchen', from: 'd3', to: 'd5', captionAt: 'd4' }] });
    const changed = (scene: Scene, square: string) =>
      difference(squarePixels(small({ tokens: scene.tokens }), square), squarePixels(scene, square));
    expect(changed({ ...named, tokens: [] }, 'd3') + changed({ ...named, tokens: [] }, 'd5')).toBe(0);
    expect(changed(named, 'd3') + changed(named, 'd5')).toBeGreaterThan(0.08);
  });

  it('a banner lies over a crowd, and a minor one waits for a close view with room for it', () => {
    const crowd = squaresOf({ columns: 48, rows: 48 }).map((at) => zombie(at));
    const changed = (minor: boolean, framing: Framing, tokens = crowd) => {
      const places = [{ name: 'dockers', from: 'a1', to: 'av48', captionAt: 'x24', faction: 'dead', minor }];
      const [bare, named] = [field(48, 48, { tokens }), field(48, 48, { tokens, places })];
      const around = grown(squareBox(bare, 'x24', framing), 40);
      return difference(pixelsIn(bare, around, framing), pixelsIn(named, around, framing));
    };
    expect(changed(false, 'whole')).toBeGreaterThan(0.06);
    expect(changed(true, 'whole', [])).toBe(0);
    expect(changed(true, { around: ['x24'] })).toBe(0);
    expect(changed(true, { around: ['x24'] }, [])).toBeGreaterThan(0);
  });

  it('a long name stays off the meters and cards beside it', () => {
    const scene = (title: string) => small({ cards: [fullCard(title), fullCard('Ben'), fullCard('Cal')] });
    const { footer, height } = layoutOf(scene('Ann'), 'whole');
    const beside = { x: footer.cardWidth - 90, y: height - footer.height, width: 500, height: footer.height };
    expect(difference(pixelsIn(scene('Ann'), beside), pixelsIn(scene('WW Ж\n'.repeat(500)), beside))).toBe(0);
  });
});
