// What a player is deciding, drawn on the board: the legal squares, the blocks, and rings round the pieces concerned.

import type { Aim, Block, Spot, Target } from '../../engine/aim.js';
import type { Point, Square } from '../../engine/board/grid.js';
import type { Scene, Token } from '../../engine/scene.js';
import { groupedBy, range, sortedBy, unique } from '../../util/lists.js';
import { boxOf, inPixels, isShown, type Layers, type Stage } from '../board/view.js';
import { type Box, centreOf, clamp, distance, grown } from '../drawing/geometry.js';
import { fillBoxes, outlined, stroke, traceBox } from '../drawing/pen.js';
import { faded, GOLD, INK } from '../drawing/theme.js';
import { spanOf } from '../framing/frame.js';
import { traceOutline } from '../marks/areas.js';
import { traceShape } from '../tokens/figures.js';
import type { PlacedToken } from '../tokens/placement.js';
import { drawPlate, plateAround } from '../tokens/token.js';
import { squareLabel } from './labels.js';
import { piecesAt, piecesSelected } from './spots.js';

export const LEGAL = '#8fe3ff';
/** A paler tint would turn a wooden floor the grey of a stone one. */
const TINT = faded('#38c0ff', 0.44);
const SELECTED = '#ffffff';
const BLOCK_LABEL = { size: 38 };
const SMALL_BLOCK_LABEL = { size: 28, padding: 6 };
/** A block's label may lie on a wall or an arrow, but not on a piece. */
const MOST_HIDDEN = 500;

export function drawLegalSquares(stage: Stage, squares: readonly Square[]): void {
  const { pen, cell } = stage;
  const tiles = squares
    .filter((at) => isShown(stage, at))
    .map((at) => grown(boxOf(stage, at), -Math.ceil(cell * 0.04)));
  fillBoxes(pen, tiles, TINT);
  traceOutline(stage, squares);
  stroke(pen, LEGAL, clamp(cell * 0.045, 2, 4));
}

/** The points inside a block at which four squares meet. */
function crossingsIn({ cell }: Stage, { x, y, width, height }: Box): Point[] {
  const inner = (start: number, length: number): number[] =>
    length > cell
      ? range(Math.round(length / cell) - 1).map((line) => start + (line + 1) * cell)
      : [start, start + length];
  return inner(y, height).flatMap((top) => inner(x, width).map((left) => ({ x: left, y: top })));
}

/** Its label goes where nothing can be picked. In a block that is all choices it goes between squares, and is smaller. */
function block(stage: Stage, { label, from, to }: Block): Layers {
  const { pen, scene, space } = stage;
  const whole = inPixels(stage, spanOf(scene, [from, to]));
  const area = grown(whole, -3);
  const search = { reach: { x: area.width / 2, y: area.height / 2 }, within: whole };
  const clear = space.claimClear(plateAround(pen, label, centreOf(area), BLOCK_LABEL), search, MOST_HIDDEN);
  const style = clear ? BLOCK_LABEL : SMALL_BLOCK_LABEL;
  const crossings = sortedBy(crossingsIn(stage, whole), (point) => distance(point, centreOf(area)));
  const plate = clear ?? space.claimBest(crossings.map((point) => plateAround(pen, label, point, style)));
  return {
    under: () => {
      traceBox(pen, area, 8);
      stroke(pen, INK, 6);
      stroke(pen, GOLD, 3);
    },
    label: () => drawPlate(pen, label, centreOf(plate), { ...style, paint: GOLD, colour: INK }),
  };
}

/** A target that is named by its square, or that is a whole crowd, is a place rather than a piece. */
function pieceMeant(scene: Scene, target: Target): Token | undefined {
  const [piece, ...more] = piecesAt(scene, target);
  return more.length === 0 && target.label !== target.at ? piece : undefined;
}

/** The colour of each piece's ring. */
export function ringsOf(scene: Scene): Map<Token, string> {
  const targets = (scene.aim?.targets ?? []).flatMap((target) => pieceMeant(scene, target) ?? []);
  return new Map([
    ...targets.map((piece) => [piece, GOLD] as const),
    ...piecesSelected(scene).map((piece) => [piece, SELECTED] as const),
  ]);
}

/** Drawn before the piece, which covers all but its rim. */
export function drawRing(
  { pen, scene }: Pick<Stage, 'pen' | 'scene'>,
  { token, box, footprint }: PlacedToken,
  colour: string,
): void {
  const width = clamp(box.width * 0.14, 5, 9);
  if (footprint) traceBox(pen, grown(footprint, 1), 6);
  else traceShape(pen, scene.factions[token.faction ?? '']?.shape ?? 'circle', centreOf(box), box.width * 0.49 + width);
  outlined(pen, colour, INK, 2);
}

/** A square that a button names. */
function outline(stage: Stage, box: Box): Layers {
  const { pen, cell } = stage;
  return {
    under: () => {
      traceBox(pen, grown(box, -clamp(cell * 0.06, 1, 6)), cell * 0.1);
      stroke(pen, GOLD, clamp(cell * 0.04, 2, 4));
    },
  };
}

/** Keeps dice and captions off all that can be picked. Call it before anything claims a place. */
export function reserveChoices(stage: Stage, { selected = [], legal = [], targets = [], others = [] }: Aim): void {
  const squares = (spots: readonly Spot[]): Square[] => spots.map(({ at }) => at);
  for (const at of unique([...squares(selected), ...squares(targets), ...squares(others)])) {
    const pieces = (stage.occupied.get(at) ?? []).map(({ box }) => box);
    for (const box of [boxOf(stage, at), ...pieces]) stage.space.reserve(box, 'named');
  }
  for (const at of legal) if (isShown(stage, at)) stage.space.reserve(boxOf(stage, at), 'legal');
}

export function choiceLayers(stage: Stage, { blocks = [], targets = [] }: Aim): Layers[] {
  const shown = targets.filter(({ at }) => isShown(stage, at));
  const labels = [...groupedBy(shown, ({ at }) => at)].flatMap(([at, here]) => {
    const text = unique(here.flatMap(({ label }) => label ?? [])).join(' ');
    return text ? { label: squareLabel(stage, at, text) } : [];
  });
  return [
    ...shown.filter((target) => !pieceMeant(stage.scene, target)).map(({ at }) => outline(stage, boxOf(stage, at))),
    ...labels,
    ...blocks.map((each) => block(stage, each)),
  ];
}
