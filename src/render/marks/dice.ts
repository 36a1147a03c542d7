import type { Point, Square } from '../../engine/board/grid.js';
import type { Colour } from '../../engine/scene.js';
import { groupedBy, sum } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { isShown, type Layers, type MarkOf, middleOf, reachOn, type Stage } from '../board/view.js';
import {
  along,
  angleOf,
  boxAround,
  centreOf,
  clamp,
  distance,
  keptWithin,
  moved,
  noise,
  ORIGIN,
} from '../drawing/geometry.js';
import { write } from '../drawing/lettering.js';
import { fill, outlined, type Pen, placed, traceBox, traceCircle, tracePolygon } from '../drawing/pen.js';
import { HUES, INK, MUTED, NIGHT, shade } from '../drawing/theme.js';

const MOST_DICE = 8;
const MOST_ROWS = 3;
const PADDING = 4;
/** Each face's pips, as places in a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface Die {
  readonly face: number | string;
  readonly colour: Colour;
}

function drawDie(pen: Pen, { face, colour }: Die, at: Point, size: number): void {
  const pips = typeof face === 'number' ? PIPS[face - 1] : undefined;
  placed(pen, at, (noise(at.x, at.y) - 0.5) * 0.16, () => {
    traceBox(pen, boxAround({ x: 0, y: size * 0.09 }, size), size * 0.2);
    outlined(pen, HUES[colour].mid, INK, 2);
    traceBox(pen, boxAround(ORIGIN, size), size * 0.2);
    outlined(pen, HUES[colour].bright, shade(0.8), 1.5);
    if (!pips) write(pen, String(face), ORIGIN, { size: size * 0.7, colour: INK, align: 'center', within: size * 0.9 });
    for (const pip of pips ?? []) {
      traceCircle(pen, { x: ((pip % 3) - 1) * size * 0.27, y: (Math.floor(pip / 3) - 1) * size * 0.27 }, size * 0.105);
      fill(pen, INK);
    }
  });
}

/** Rolls of different colours share a row, as the two sides of a fight do. A gap parts them. */
function rowsOf(rolls: readonly MarkOf<'dice'>[]): (Die | null)[][] {
  const rows: (Die | null)[][] = [];
  for (const { faces, colour = 'white' } of rolls) {
    const shown =
      faces.length > MOST_DICE ? [...faces.slice(0, MOST_DICE - 1), `+${faces.length - MOST_DICE + 1}`] : faces;
    const thrown = shown.map((face) => ({ face, colour }));
    const row = rows.at(-1);
    const joins = row && !row.includes(null) && row[0]?.colour !== colour && row.length + thrown.length <= MOST_DICE;
    if (joins) row.push(null, ...thrown);
    else rows.push(thrown);
  }
  return rows.slice(-MOST_ROWS);
}

/** The last rolls made on a square, in a tray that sits on the clearest ground nearby and points to the square. */
function diceTray(stage: Stage, at: Square, rolls: readonly MarkOf<'dice'>[]): Layers {
  const { pen, cell, space } = stage;
  const rows = rowsOf(rolls);
  const size = clamp(cell * 0.32, 25, 34);
  const pitch = size * 1.2;
  const widthOf = (die: Die | null): number => (die ? pitch : pitch * 0.4);
  const widths = rows.map((row) => sum(row.map(widthOf)));
  const middle = middleOf(stage, at);
  const wanted = boxAround(middle, Math.max(...widths) + 2 * PADDING, rows.length * pitch + 2 * PADDING);
  space.take(boxAround(middle, cell + 14));
  const tray = space.claimClear(wanted, {
    reach: { x: cell * 1.6 + wanted.width / 2, y: cell * 1.6 + wanted.height / 2 },
  });
  if (!tray) return {};
  const root = centreOf(keptWithin(boxAround(middle, 20), tray));
  const angle = angleOf(middle, root);
  const tip = along(middle, angle, Math.min(distance(middle, root), reachOn(stage, at)));
  return {
    label: () => {
      tracePolygon(pen, [tip, along(root, angle + Math.PI / 2, 8), along(root, angle - Math.PI / 2, 8)]);
      outlined(pen, MUTED, INK, 1.5);
      traceBox(pen, tray, 8);
      outlined(pen, NIGHT, MUTED, 2);
      for (const [index, row] of rows.entries()) {
        let left = { x: centreOf(tray).x - must(widths[index]) / 2, y: tray.y + PADDING + (index + 0.5) * pitch - 1 };
        for (const die of row) {
          if (die) drawDie(pen, die, moved(left, pitch / 2, 0), size);
          left = moved(left, widthOf(die), 0);
        }
      }
    },
  };
}

/** Dice that would cover a choice are left out: the story and Why? have them. */
export function diceLayers(stage: Stage): Layers[] {
  const rolls = stage.scene.marks.flatMap((mark) =>
    mark.kind === 'dice' && mark.faces.length > 0 && isShown(stage, mark.at) ? mark : [],
  );
  return [...groupedBy(rolls, ({ at }) => at)].map(([at, here]) => diceTray(stage, at, here));
}
