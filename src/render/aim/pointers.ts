import type { Target } from '../../engine/aim.js';
import { type Point, type Side, type Square, squareAt } from '../../engine/board/grid.js';
import type { Token } from '../../engine/scene.js';
import { groupedBy, leastBy, sortedBy, sum } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { isShown, middleOf, type View, type Viewport } from '../board/view.js';
import { along, angleOf, type Box, boxAround, centreOf, clamp, distance, grown, ORIGIN } from '../drawing/geometry.js';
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
const SPACING = 4;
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
  /** These two are empty where its edge is too crowded for them. */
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
    name ? widthOf(pen, name, TEXT) + 2 * GAP : 0,
    distance ? widthOf(pen, distance, TEXT) + 2 * GAP : 0,
  ];
}

function lengthOf(pen: Pen, pointer: Unplaced): number {
  return ARROW + GAP + sum(partsOf(pen, pointer));
}

function nameless(pointer: Unplaced): Unplaced {
  return pointer.piece || pointer.label ? { ...pointer, name: '' } : pointer;
}

/** What a pointer keeps as its edge fills up. Its piece or its label still says what it stands for. */
const ABRIDGEMENTS: readonly ((pointer: Unplaced) => Unplaced)[] = [
  (pointer) => pointer,
  nameless,
  (pointer) => ({ ...nameless(pointer), distance: '' }),
];

/** Where a side's tabs can lie. Above and below, that is across the whole picture. */
function trackOn(frame: Box, side: Side): { axis: keyof Point; start: number; length: number } {
  return side === 'north' || side === 'south'
    ? { axis: 'x', start: POINTER_MARGIN, length: WIDTH - 2 * POINTER_MARGIN }
    : { axis: 'y', start: frame.y, length: frame.height };
}

function tabOn(frame: Box, side: Side, middle: number, length: number): Box {
  const { x, y, width, height } = grown(frame, THICKNESS / 2 + 2);
  return side === 'north' || side === 'south'
    ? boxAround({ x: middle, y: side === 'south' ? y + height : y }, length, THICKNESS)
    : boxAround({ x: side === 'east' ? x + width : x, y: middle }, THICKNESS, length);
}

/** The sides of the frame that a point is beyond, beginning with the one that its line of sight crosses. */
function sidesTowards(frame: Box, { x, y }: Point): Side[] {
  const beyond: [Side, number][] = [
    ['north', (frame.y - y) / frame.height],
    ['south', (y - frame.y) / frame.height - 1],
    ['west', (frame.x - x) / frame.width],
    ['east', (x - frame.x) / frame.width - 1],
  ];
  return sortedBy(beyond, ([, by]) => -by).flatMap(([side, by]) => (by > 0 ? side : []));
}

/** Where the line from the middle of the frame to a point outside it crosses its edge. */
function crossing(frame: Box, to: Point): Point {
  const from = centreOf(frame);
  const share = Math.min(frame.width / 2 / Math.abs(to.x - from.x), frame.height / 2 / Math.abs(to.y - from.y));
  return along(from, angleOf(from, to), distance(from, to) * clamp(share, 0, 1));
}

function targetOf(view: Viewport, { squares }: Unplaced): Point {
  return middleOf(view, must(squares[0]));
}

function spaceFor(pen: Pen, pointers: readonly Unplaced[]): number {
  return sum(pointers.map((pointer) => lengthOf(pen, pointer) + SPACING));
}

/** In the order of their lines of sight, each as near to its own as the others leave room. Nothing if they do not fit. */
function lineUp(pen: Pen, view: Viewport, side: Side, pointers: readonly Unplaced[]): Pointer[] | undefined {
  const { axis, start, length } = trackOn(view.box, side);
  const wanted = (pointer: Unplaced): number => crossing(view.box, targetOf(view, pointer))[axis];
  const inOrder = sortedBy(pointers, wanted);
  const fitting = ABRIDGEMENTS.map((abridge) => inOrder.map(abridge)).find((all) => spaceFor(pen, all) <= length);
  let reached = start;
  return fitting?.map((pointer, index) => {
    const own = lengthOf(pen, pointer);
    const from = clamp(wanted(pointer) - own / 2, reached, start + length - spaceFor(pen, fitting.slice(index)));
    reached = from + own + SPACING;
    return { ...pointer, box: tabOn(view.box, side, from + own / 2, own) };
  });
}

/**
 * A pointer for each thing that matters outside the frame, on an edge that it is beyond. Nothing if some edge has no
 * room for all of its own.
 */
export function pointersOf(pen: Pen, view: Viewport): Pointer[] | undefined {
  const sidesOf = (pointer: Unplaced): Side[] => sidesTowards(view.box, targetOf(view, pointer));
  const bySide = new Map<Side, Unplaced[]>();
  // What lies beyond a corner has two edges to choose from, so it chooses last.
  for (const pointer of sortedBy(beyondFrame(view), (each) => sidesOf(each).length)) {
    const joined = (side: Side): Unplaced[] => [...(bySide.get(side) ?? []), pointer];
    const load = (side: Side): number => Math.max(1, spaceFor(pen, joined(side)) / trackOn(view.box, side).length);
    const side = must(leastBy(sidesOf(pointer), load));
    bySide.set(side, joined(side));
  }
  const lines = Array.from(bySide, ([side, pointers]) => lineUp(pen, view, side, pointers));
  return lines.every((line) => line !== undefined) ? lines.flat() : undefined;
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
  if (named) placed(pen, named, turn, () => write(pen, name, ORIGIN, { ...TEXT, align: 'center' }));
  if (far)
    placed(pen, far, turn, () => write(pen, pointer.distance, ORIGIN, { ...TEXT, align: 'center', colour: GOLD }));
}
