import type { Target } from '../../engine/aim.js';
import { type Point, SIDES, type Side, type Square, squareAt } from '../../engine/board/grid.js';
import type { Token } from '../../engine/scene.js';
import { groupedBy, leastBy, range, sum } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { isShown, middleOf, type View, type Viewport } from '../board/view.js';
import {
  along,
  angleOf,
  type Box,
  boxAround,
  centreOf,
  clamp,
  distance,
  grown,
  ORIGIN,
  overlap,
} from '../drawing/geometry.js';
import { widthOf, write } from '../drawing/lettering.js';
import { outlined, type Pen, placed, stroke, traceBox, tracePolygon } from '../drawing/pen.js';
import { GOLD, HUES, INK, MUTED, NIGHT, WIDTH } from '../drawing/theme.js';
import { AIMED_SIZE } from '../tokens/placement.js';
import { drawBody, drawPlate, plateAround } from '../tokens/token.js';
import { distanceText, nameOf, piecesAt, squaresOfSpot, squaresSelected } from './spots.js';

/** Pointers lie in the margin round the frame, so that they hide no square. */
export const POINTER_MARGIN = 58;
const THICKNESS = 54;
const ARROW = 34;
const GAP = 6;
const STEP = 12;
const TEXT = { size: 27, within: 170 };
const LABEL = { size: 28, within: 70 };

const STYLES = {
  target: { trim: GOLD, paint: HUES.yellow.deep },
  threat: { trim: HUES.red.bright, paint: HUES.red.deep },
  other: { trim: MUTED, paint: NIGHT },
};
type Role = keyof typeof STYLES;

/** A tab at the edge of the frame, for something beyond it. */
export interface Pointer {
  /** All that it stands for. It points at the first. */
  readonly squares: readonly Square[];
  readonly name: string;
  readonly distance: string;
  readonly label?: string;
  readonly piece?: Token;
  readonly role: Role;
  readonly box: Box;
}

type Unplaced = Omit<Pointer, 'box'>;

/** Distances are from the selection, or else from the targets in the frame, or else from its middle. */
function originsOf(view: Viewport): Square[] {
  const { scene, shown } = view;
  const { x, y } = centreOf(shown);
  const targets = (scene.aim?.targets ?? []).map(({ at }) => at).filter((at) => isShown(view, at));
  const middle = squareAt(Math.floor(x), scene.rows - 1 - Math.floor(y));
  return [squaresSelected(scene), targets].find(({ length }) => length > 0) ?? [middle];
}

/** One for each group, piece or square outside the frame, however many buttons name it. */
function beyondFrame(view: Viewport): Unplaced[] {
  const { scene } = view;
  const { targets = [], threats = [], others = [] } = scene.aim ?? {};
  const as = (role: Role, spots: readonly Target[]): (Target & { role: Role })[] =>
    spots.map((spot) => ({ ...spot, role }));
  const spots = [...as('target', targets), ...as('threat', threats), ...as('other', others)];
  const subjects = groupedBy(
    spots.filter(({ at }) => !isShown(view, at)),
    (spot) => {
      const [piece] = piecesAt(scene, spot);
      return piece?.group ?? piece ?? spot.at;
    },
  );
  const origins = originsOf(view);
  const threatened = scene.aim?.threatened?.length ? scene.aim.threatened : origins;
  return [...subjects.values()].map((alike) => {
    const spot = must(alike[0]);
    const squares = squaresOfSpot(scene, spot);
    return {
      squares,
      name: nameOf(scene, spot),
      distance: distanceText(scene, spot.role === 'threat' ? threatened : origins, squares),
      label: spot.label,
      piece: piecesAt(scene, spot)[0],
      role: spot.role,
    };
  });
}

/** The lengths of a pointer's parts, in the order in which they lie. */
function partsOf(pen: Pen, { name, distance, label, piece }: Unplaced): [number, number, number, number] {
  return [
    label && label !== name ? plateAround(pen, label, ORIGIN, LABEL).width + GAP : 0,
    piece ? AIMED_SIZE + GAP : 0,
    widthOf(pen, name, TEXT) + 2 * GAP,
    widthOf(pen, distance, TEXT) + 2 * GAP,
  ];
}

/** Every place along a side of the frame for a tab of a length. Above and below, that is across the whole picture. */
function berthsOn(frame: Box, side: Side, length: number): Box[] {
  const track = grown(frame, THICKNESS / 2 + 2);
  const level = side === 'north' || side === 'south';
  const spare = Math.max(0, (level ? WIDTH - 2 * POINTER_MARGIN : frame.height) - length);
  return range(Math.floor(spare / STEP) + 1).map((step) => {
    const offset = length / 2 + step * STEP;
    return level
      ? boxAround({ x: POINTER_MARGIN + offset, y: track.y + (side === 'south' ? track.height : 0) }, length, THICKNESS)
      : boxAround({ x: track.x + (side === 'east' ? track.width : 0), y: frame.y + offset }, THICKNESS, length);
  });
}

/** Where the line from the middle of the frame to a point outside it crosses its edge. */
function crossing(frame: Box, to: Point): Point {
  const from = centreOf(frame);
  const share = Math.min(frame.width / 2 / Math.abs(to.x - from.x), frame.height / 2 / Math.abs(to.y - from.y));
  return along(from, angleOf(from, to), distance(from, to) * clamp(share, 0, 1));
}

/** A pointer for each thing that matters outside the frame, as near to its line of sight as the others leave room. */
export function pointersOf(pen: Pen, view: Viewport): Pointer[] {
  const pointers: Pointer[] = [];
  for (const pointer of beyondFrame(view)) {
    const length = ARROW + GAP + sum(partsOf(pen, pointer));
    const wanted = crossing(view.box, middleOf(view, must(pointer.squares[0])));
    const free = SIDES.flatMap((side) => berthsOn(view.box, side, length)).filter((berth) =>
      pointers.every(({ box }) => overlap(grown(box, 2), berth) === 0),
    );
    const box = leastBy(free, (berth) => distance(centreOf(berth), wanted));
    if (box) pointers.push({ ...pointer, box });
  }
  return pointers;
}

function drawArrow(pen: Pen, at: Point, angle: number, colour: string): void {
  placed(pen, at, angle, () => {
    tracePolygon(pen, [
      { x: 16, y: 0 },
      { x: -13, y: 13 },
      { x: -6, y: 0 },
      { x: -13, y: -13 },
    ]);
    outlined(pen, colour, INK, 1.5);
  });
}

export function drawPointer(view: View, pointer: Pointer): void {
  const { pen } = view;
  const { squares, name, label, piece, role, box } = pointer;
  const { trim, paint } = STYLES[role];
  traceBox(pen, grown(box, -1), 12);
  outlined(pen, paint, INK, 2);
  stroke(pen, trim, 2.5);

  // Words on the sides are turned to stand on the frame's edge; pieces and labels stay upright.
  const turn = box.width > box.height ? 0 : box.x < view.box.x ? -Math.PI / 2 : Math.PI / 2;
  let reached = -Math.max(box.width, box.height) / 2 + GAP;
  const [arrow, plate, figure, named, far] = [ARROW, ...partsOf(pen, pointer)].map((length) => {
    reached += length;
    return length > 0 ? along(centreOf(box), turn, reached - length / 2) : undefined;
  });
  drawArrow(pen, must(arrow), angleOf(centreOf(view.box), middleOf(view, must(squares[0]))), trim);
  if (plate && label) drawPlate(pen, label, plate, { ...LABEL, paint: GOLD, colour: INK });
  if (figure && piece) drawBody(view, piece, boxAround(figure, AIMED_SIZE));
  placed(pen, must(named), turn, () => write(pen, name, ORIGIN, { ...TEXT, align: 'center' }));
  placed(pen, must(far), turn, () => write(pen, pointer.distance, ORIGIN, { ...TEXT, align: 'center', colour: GOLD }));
}
