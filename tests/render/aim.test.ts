import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Aim } from '../../src/engine/aim.js';
import { kingSteps, squareAt, squaresOf } from '../../src/engine/board/grid.js';
import type { Mark, Scene } from '../../src/engine/scene.js';
import { middleOf } from '../../src/render/board/view.js';
import { centreOf, grown, overlap } from '../../src/render/drawing/geometry.js';
import { WIDTH } from '../../src/render/drawing/theme.js';
import { type Layout, layoutOf } from '../../src/render/layout.js';
import { HEADER } from '../../src/render/panels/header.js';
import { survey } from '../../src/render/survey.js';
import { altText, boardText } from '../../src/render/text.js';
import { difference, leastDifference, pixelsIn, squareBox, squarePixels } from './pixels.js';
import { field, survivor, zombie } from './scenes.js';

const ann = { at: 'x24', name: 'Ann' };
const far = (aim: Aim, rest: Partial<Scene> = {}) =>
  field(48, 48, { tokens: [survivor('x24'), zombie('x45', { group: 'horde B' }), zombie('z26')], aim, ...rest });

describe('a picture that is aimed', () => {
  it('holds what is near, and points to what is far with its name and distance', () => {
    const scene = far({
      selected: [ann],
      targets: [{ at: 'a24', label: '1' }],
      threats: [{ at: 'z26' }, { at: 'x45' }],
    });
    const { pointers, box } = layoutOf(scene, 'action');
    expect(pointers).toMatchObject([
      { name: 'Horde B', distance: '21 away', role: 'threat' },
      { name: 'a24', distance: '23 away', label: '1', role: 'target' },
    ]);
    expect([pointers[0]!.box.y < box.y, pointers[1]!.box.x < box.x]).toEqual([true, true]);
    const bare = far({ selected: [ann], threats: [{ at: 'z26' }] });
    for (const pointer of pointers)
      expect(difference(pixelsIn(scene, pointer.box, 'action'), pixelsIn(bare, pointer.box, 'action'))).toBeGreaterThan(
        0.3,
      );
  });

  it('calls a far place what its button does, and not by the square that stands for it', () => {
    const scene = far({ selected: [ann], targets: [{ at: 'a24', name: 'West' }] });
    expect(layoutOf(scene, 'action').pointers).toMatchObject([{ name: 'West', distance: '23 away' }]);
  });

  it('points once to a group, and measures to its nearest piece', () => {
    const tokens = [survivor('x24'), ...['x45', 'x47', 'z48'].map((at) => zombie(at, { group: 'horde B' }))];
    const aim = { selected: [ann], targets: [{ at: 'x47', name: 'B' }], threats: [{ at: 'z48' }] };
    expect(layoutOf(far(aim, { tokens }), 'action').pointers).toMatchObject([{ name: 'Horde B', distance: '21 away' }]);
  });

  it('measures a straight line where the game does', () => {
    const scene = far({ selected: [ann], threats: [{ at: 'c4' }] }, { measure: 'inches' });
    expect(layoutOf(scene, 'action').pointers).toMatchObject([{ distance: '29″' }]);
  });

  it('draws back to hold every block and the orders on offer, and keeps the piece 20 px wide', () => {
    const blocks = [
      { label: '1', from: 'j10', to: 'n14' },
      { label: '2', from: 'ai33', to: 'am37' },
    ];
    const marks: Mark[] = [{ kind: 'attack', from: 'x24', to: 'x45' }];
    for (const [aim, corners] of [
      [{ blocks }, ['j10', 'am37']],
      [{ marks }, ['x24', 'x45']],
    ] as const) {
      const shown = survey(far({ selected: [ann], ...aim }));
      expect(corners.filter((square) => !shown.shows(square))).toEqual([]);
      expect(shown.pieceWidth(ann)).toBeGreaterThanOrEqual(20);
    }
  });

  it('shows everything or gives its name and distance, at 20 px, with pointers clear of the board and of each other', () => {
    const side = fc.integer({ min: 5, max: 60 });
    const spots = (maxLength: number) => fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength });
    const property = fc.property(side, side, spots(2), spots(25), spots(3), (columns, rows, ...picked) => {
      const [selected = [], targets = [], threats = []] = picked.map((points) =>
        points.map(([x, y]) => ({ at: squareAt(x % columns, y % rows) })),
      );
      const all = [...selected, ...targets, ...threats];
      const tokens = [...new Set(all.map(({ at }) => at))].map((at) => zombie(at));
      const scene = field(columns, rows, { tokens, aim: { selected, targets, threats } });
      const shown = survey(scene);
      expect(all.filter(({ at }) => !shown.shows(at) && !shown.spellsOut(at))).toEqual([]);
      expect([...selected, ...targets].filter((spot) => !(shown.pieceWidth(spot)! >= 20))).toEqual([]);
      const { pointers, box, footer, height } = layoutOf(scene, 'action');
      const header = { x: 0, y: 0, width: WIDTH, height: HEADER };
      const below = { ...header, y: height - footer.height, height: footer.height };
      const boxes = [box, header, below, ...pointers.map((pointer) => pointer.box)];
      expect(boxes.filter(({ x, width }) => x < 0 || x + width > WIDTH)).toEqual([]);
      expect(boxes.filter((one) => boxes.some((other) => other !== one && overlap(one, other) > 0))).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('draws back rather than show only empty ground, or more pointers than can be read', () => {
    const hordes = ['a1', 'a24', 'a48', 'x1', 'x48', 'av1', 'av24', 'av48', 'm1'].map((at) => ({ at }));
    expect(survey(far({ selected: [ann], legal: ['x45'] })).shows('x45')).toBe(true);
    expect(layoutOf(far({ selected: [ann], threats: hordes }), 'action').pointers.length).toBeLessThan(9);
    expect(layoutOf(far({ selected: [ann], others: hordes }), 'action').pointers).toHaveLength(9);
    expect(layoutOf(far({ selected: [ann], others: hordes.slice(0, 3) }), 'action').pointers).toHaveLength(3);
  });

  describe('on a crowded edge', () => {
    const crowded = (aim: Aim) => {
      const spots = [aim.targets, aim.threats, aim.others].flatMap((each) => each ?? []);
      const tokens = [survivor('x4'), ...spots.map(({ at }) => zombie(at, { group: `horde ${at}` }))];
      return layoutOf(far({ selected: [{ at: 'x4' }], ...aim }, { tokens }), 'action');
    };
    const spots = (...squares: string[]) => squares.map((at) => ({ at }));
    const linesOf = ({ pointers }: Layout) => new Set(pointers.map(({ box }) => box.y)).size;

    it('abridges the pointers to the player’s other pieces first', () => {
      const layout = crowded({ targets: spots('x44'), others: spots('v46', 'w46', 'y46', 'z46') });
      expect(layout.pointers.filter(({ name }) => name)).toMatchObject([{ name: 'Horde x44', distance: '40 away' }]);
      expect([layout.pointers.length, linesOf(layout)]).toEqual([5, 1]);
    });

    it('takes another line for targets and threats, and stays close', () => {
      const layout = crowded({ targets: spots('w44', 'x44'), threats: spots('y44', 'z44') });
      expect(layout.pointers.filter(({ name, distance }) => name && distance)).toHaveLength(4);
      expect([layout.cell, linesOf(layout)]).toEqual([crowded({ targets: spots('x44') }).cell, 2]);
    });
  });

  it('holds a near threat before far legal squares', () => {
    const legal = ['x25', 'x28', 'x32', 'x35', 'x36', 'x37', 'x38', 'x39', 'x40'];
    const tokens = [survivor('x24'), zombie('x21')];
    expect(survey(far({ selected: [ann], legal, threats: [{ at: 'x21' }] }, { tokens })).shows('x21')).toBe(true);
  });

  it('holds all of a near horde before a far straggler', () => {
    const horde = ['x22', 'x20', 'x18'].map((at) => zombie(at, { group: 'horde A' }));
    const tokens = [survivor('x24'), ...horde, zombie('x36')];
    const picture = survey(far({ selected: [ann], threats: [{ at: 'x22' }, { at: 'x36' }] }, { tokens }));
    expect([picture.shows('x18'), picture.pointsTo('x36')]).toEqual([true, true]);
  });

  it('is framed as a post is until something is selected', () => {
    const [post, idle] = [
      layoutOf(far({}, { aim: undefined }), 'action'),
      layoutOf(far({ threats: [{ at: 'a1' }] }), 'action'),
    ];
    expect([idle.cell, idle.footer.overview, idle.pointers.length]).toEqual([post.cell, post.footer.overview, 1]);
  });

  it('measures a threat from the nearest piece that it threatens', () => {
    const tokens = [survivor('x20', 'Ann'), survivor('x28', 'Ben'), zombie('x48')];
    const { pointers } = layoutOf(far({ threats: [{ at: 'x48' }], threatened: ['x20', 'x28'] }, { tokens }), 'action');
    expect(pointers.map(({ distance }) => distance)).toEqual(['20 away']);
  });

  it('tints every legal square and no other', () => {
    const legal = squaresOf({ columns: 7, rows: 5 });
    const [bare, tinted] = [field(8, 8), field(8, 8, { aim: { legal } })];
    const changed = (square: string) => difference(squarePixels(bare, square), squarePixels(tinted, square)) > 0.7;
    expect(['a1', 'd3', 'g5', 'h5', 'g6'].map(changed)).toEqual([true, true, true, false, false]);
  });

  it('tells a selected piece, a target and an order on offer apart', () => {
    const spots = [{ at: 'd4' }];
    const attack: Mark[] = [{ kind: 'attack', from: 'a4', to: 'd4' }];
    const aims: Aim[] = [
      {},
      { selected: spots },
      { targets: spots },
      { marks: attack },
      { blocks: [{ label: '1', from: 'd4', to: 'e5' }] },
    ];
    const scenes = [...aims.map((aim) => ({ aim })), { marks: attack }].map((rest) =>
      field(8, 8, { tokens: [zombie('d4')], ...rest }),
    );
    expect(leastDifference(scenes.map((scene) => squarePixels(scene, 'd4')))).toBeGreaterThan(0.03);
  });

  it('lets no dice, caption or banner cover a choice', () => {
    const legal = squaresOf({ columns: 8, rows: 8 }).filter((square) => square !== 'd4');
    const tokens = [survivor('d4')];
    const aim = { selected: [{ at: 'd4' }], legal, targets: [{ at: 'd5', label: 'd5' }] };
    const bare = field(8, 8, { tokens, aim });
    const busy: Scene = {
      ...bare,
      marks: [{ kind: 'dice', at: 'd4', faces: [1, 2, 3] }],
      places: [
        { name: 'Kitchen', from: 'c3', to: 'f6', captionAt: 'd5', note: '4/6' },
        { name: 'B', from: 'd4', to: 'd4', captionAt: 'd4', faction: 'dead' },
      ],
    };
    const { box } = layoutOf(bare, 'whole');
    expect(difference(pixelsIn(bare, box), pixelsIn(busy, box))).toBe(0);
    const roomy = { ...aim, legal: ['d5', 'c4', 'e4'] };
    expect(difference(pixelsIn({ ...bare, aim: roomy }, box), pixelsIn({ ...busy, aim: roomy }, box))).toBeGreaterThan(
      0.005,
    );
  });

  it('keeps the name of an occupied square off its neighbours', () => {
    const aimed = (label?: string) =>
      field(14, 14, { tokens: [zombie('e12')], aim: { targets: [{ at: 'e12', label }] } });
    const middle = (scene: Scene, at: string) => pixelsIn(scene, grown(squareBox(scene, at), -16));
    const changed = (at: string) => difference(middle(aimed('e12'), at), middle(aimed(), at)) > 0.3;
    expect(['d12', 'f12', 'e11', 'e13'].filter(changed)).toEqual([]);
  });

  it('names a lone piece that is drawn larger than its square', () => {
    const corners = ['a1', 'a48', 'av1', 'av48', 'x24'];
    const named = (name: string) =>
      far(
        { legal: corners, targets: corners.map((at) => ({ at })) },
        {
          tokens: corners.map((at) => zombie(at)),
          places: [{ name, from: 'x24', to: 'x24', captionAt: 'x24', faction: zombie('x24').faction }],
        },
      );
    const around = (scene: Scene) => pixelsIn(scene, grown(squareBox(scene, 'x24', 'action'), 70), 'action');
    expect(difference(around(named('A')), around(named('W')))).toBeGreaterThan(0);
  });

  it('keeps a long label inside its own empty square', () => {
    const aimed = (label?: string) =>
      far({ selected: [ann], legal: ['q24', 'af24'], targets: [{ at: 'aa22', label }] });
    const beside = (scene: Scene) => pixelsIn(scene, grown(squareBox(scene, 'ab22', 'action'), -3), 'action');
    expect(difference(beside(aimed()), beside(aimed('aa22')))).toBe(0);
  });

  it('puts the label of a piece near it, or deep in a crowd on its own square, and never on another piece', () => {
    const changedBy = (squares: string[]) => {
      const tokens = squares.map((at) => zombie(at));
      const aimed = (label: string) => far({ targets: [{ at: 'y24', label }] }, { tokens });
      const middle = (scene: Scene, at: string) => pixelsIn(scene, grown(squareBox(scene, at, 'action'), -8), 'action');
      const near = squares.filter((at) => kingSteps(at, 'y24') <= 1);
      return near.filter((at) => difference(middle(aimed('11'), at), middle(aimed('28'), at)) > 0);
    };
    expect(changedBy(['x24', 'y24', 'z24'])).toEqual([]);
    expect(changedBy(['x23', 'y23', 'z23', 'x24', 'y24', 'z24', 'x25', 'y25', 'z25'])).toEqual([]);
    const crowd = squaresOf({ columns: 48, rows: 48 }).filter((at) => kingSteps(at, 'y24') <= 4);
    expect(changedBy(crowd)).toEqual(['y24']);
  });

  it('is told in the text board and the alt text', () => {
    const blocks = [{ label: '1', from: 'w23', to: 'y25' }];
    const scene = far({ selected: [ann], legal: ['w24', 'w25'], blocks, threats: [{ at: 'x45' }] });
    for (const text of [boardText(scene), altText(scene)])
      expect(text).toMatch(
        /Selected: Ann on x24\.\sThreats: Horde B on x45 \(21 away\)\.\sBlocks: 1 is w23 to y25\.\sLegal squares: w24, w25\./,
      );
  });
});

describe('a crowded square', () => {
  const crowd = ['Ann', 'Ben', 'Cal', 'Dee', 'Eve'].map((name) => survivor('d4', name));

  it('is shown again under the board, with every piece 20 px wide', () => {
    const scene = field(12, 12, { tokens: [...crowd, zombie('h8')] });
    const { crowds, box } = layoutOf(scene, 'action');
    expect(crowds.map(({ at, placements }) => [at, placements.length])).toEqual([['d4', 5]]);
    expect(crowds[0]!.box.y).toBeGreaterThan(box.y + box.height);
    expect(survey(scene).pieceWidth({ at: 'd4' })).toBeGreaterThanOrEqual(20);
  });

  it('is not, where its pieces are large enough', () => {
    expect(layoutOf(field(5, 3, { tokens: crowd.map((token) => ({ ...token, at: 'b2' })) }), 'action').crowds).toEqual(
      [],
    );
  });

  it('marks only the piece that is named', () => {
    const pictures = ['Ann', 'Ben', undefined].map((name) =>
      squarePixels(field(5, 5, { tokens: crowd, aim: { selected: [{ at: 'd4', name }] } }), 'd4'),
    );
    expect(leastDifference(pictures)).toBeGreaterThan(0.02);
  });
});

it('a pointer lies on an edge that its piece is beyond, clear of the others, however many there are', () => {
  const spots = fc.uniqueArray(fc.constantFrom(...squaresOf({ columns: 48, rows: 12 })), {
    minLength: 4,
    maxLength: 16,
  });
  let pointed = 0;
  const property = fc.property(spots, (squares) => {
    const others = squares.map((at) => ({ at }));
    const scene = far({ selected: [ann], others }, { tokens: [survivor('x24'), ...squares.map((at) => zombie(at))] });
    const layout = layoutOf(scene, 'action');
    const picture = survey(scene);
    expect(squares.filter((at) => !picture.shows(at) && !picture.pointsTo(at))).toEqual([]);
    const isBeyond = ({ x, y }: { x: number; y: number }) => {
      const { box } = layout;
      return [x < box.x, x > box.x + box.width, y < box.y, y > box.y + box.height];
    };
    for (const {
      box,
      squares: [at],
    } of layout.pointers) {
      const [tab, piece] = [isBeyond(centreOf(box)), isBeyond(middleOf(layout, at!))];
      expect(tab.some((beyond, side) => beyond && piece[side])).toBe(true);
      expect(layout.pointers.filter((other) => overlap(other.box, box) > 0)).toHaveLength(1);
    }
    pointed = Math.max(pointed, layout.pointers.length);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
  expect(pointed).toBeGreaterThan(8);
});

it('scenery under a piece on a small square is drawn over it', () => {
  const crate = { at: 'c3', name: 'crate', icon: 'wooden-crate', colour: 'yellow' } as const;
  const town = (tokens: Scene['tokens']) => field(14, 14, { tokens, aim: { selected: [{ at: 'c3' }] } });
  const [covered, bare] = [town([survivor('c3'), crate]), town([survivor('c3')])];
  const { box } = layoutOf(covered, 'action').placements.find(({ token }) => token === crate)!;
  expect(box.width).toBeGreaterThanOrEqual(25);
  expect(difference(pixelsIn(covered, box, 'action'), pixelsIn(bare, box, 'action'))).toBeGreaterThan(0.6);
});
