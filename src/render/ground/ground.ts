import { groupedBy } from '../../util/lists.js';
import { inPixels, type View } from '../board/view.js';
import { type Box, centreOf, distance, grown, moved } from '../drawing/geometry.js';
import { fillBoxes, isolated } from '../drawing/pen.js';
import { INK, light, shade } from '../drawing/theme.js';
import { drawLitter } from './litter.js';
import { drawMarkings } from './markings.js';
import { type GroundSquare, groundSquaresOf, stripsOf } from './squares.js';
import { textureOf } from './textures.js';
import { drawTints } from './tints.js';

/** Solid, since it is laid under the whole board, where a see-through paint would be many times slower. */
const SHADOW = '#0c0e13';
const LIGHT_STEP = 0.05;
/** Squares up to this size get a plain grid, and are not chequered. */
const FINE = 30;

/** The board's rim and shadow. They are drawn round each strip of squares, so the board can have any outline. */
function drawSlab({ pen }: View, strips: readonly Box[]): void {
  for (const [reach, drop, paint] of [
    [6, 2, SHADOW],
    [4, 0, '#6f6653'],
    [2, 0, INK],
  ] as const) {
    fillBoxes(
      pen,
      strips.map((strip) => moved(grown(strip, reach), 0, drop)),
      paint,
    );
  }
}

function drawTextures(view: View, squares: readonly GroundSquare[]): void {
  const { pen, cell } = view;
  const origin = inPixels(view, { x: 0, y: 0, width: 0, height: 0 });
  for (const [look, alike] of groupedBy(squares, ({ ground }) => ground.look)) {
    isolated(pen, () => {
      pen.translate(origin.x, origin.y);
      pen.imageSmoothingEnabled = false;
      pen.fillStyle = textureOf(view, look, cell);
      for (const { x, y, width, height } of stripsOf(alike)) pen.fillRect(x - origin.x, y - origin.y, width, height);
    });
  }
}

/** Light falls off towards the corners, a square at a time: a smooth gradient would double the picture's bytes. */
function drawLight({ pen, box, cell }: View, squares: readonly GroundSquare[]): void {
  const middle = centreOf(box);
  const reach = distance(middle, box);
  const stepsOf = (square: GroundSquare): number => {
    const gloom = (distance(middle, centreOf(square.box)) / reach) ** 2 * 0.4 - 0.08;
    return Math.round(gloom / LIGHT_STEP) + (cell > FINE ? (square.x + square.y) % 2 : 0);
  };
  for (const [steps, alike] of groupedBy(squares, stepsOf)) {
    fillBoxes(pen, stripsOf(alike), steps < 0 ? light(-steps * LIGHT_STEP * 0.7) : shade(steps * LIGHT_STEP));
  }
}

/** Each dark line has a light one beside it, so that squares look like tiles. */
function drawGrid({ pen, cell }: View, all: readonly GroundSquare[]): void {
  const squares = all.filter(({ ground }) => ground.look !== 'roof');
  const strips = stripsOf(squares);
  const lines = (offset: number, thickness: number): Box[] => [
    ...strips.map(({ x, y, width }) => ({ x, y: y + offset, width, height: thickness })),
    ...squares.map(({ box }) => ({ x: box.x + offset, y: box.y, width: thickness, height: cell })),
  ];
  const groove = Math.ceil(cell / 62);
  fillBoxes(pen, lines(0, groove), shade(cell > FINE ? 0.55 : 0.32));
  if (cell > FINE) fillBoxes(pen, lines(groove, 1), light(0.12));
}

export function drawGround(view: View): void {
  const squares = groundSquaresOf(view);
  drawSlab(view, stripsOf(squares));
  drawTextures(view, squares);
  for (const square of squares) drawLitter(view, square);
  drawMarkings(view, squares);
  drawLight(view, squares);
  drawGrid(view, squares);
  drawTints(view, squares);
}
