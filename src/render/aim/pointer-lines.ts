// Where the pointers lie: in lines along the edges of the frame.

import { type Point, SIDES, type Side } from '../../engine/board/grid.js';
import { leastBy, sortedBy, sum } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { middleOf, type Viewport } from '../board/view.js';
import { along, angleOf, type Box, boxAround, centreOf, clamp, distance, grown } from '../drawing/geometry.js';
import type { Pen } from '../drawing/pen.js';
import { WIDTH } from '../drawing/theme.js';
import { beyondFrame, lengthOf, type Pointer, type Unplaced } from './pointers.js';

/** What a line of pointers takes of the margin round the frame. They lie there so that they hide no square. */
export const POINTER_LINE = 58;
const THICKNESS = 54;
const SPACING = 4;
const MOST_LINES = 3;

/** What a pointer to one of the player's other pieces loses, in turn, to spare its edge a line. */
const ABRIDGEMENTS: readonly Partial<Unplaced>[] = [{}, { name: '' }, { name: '', distance: '' }];

export type PerSide = Readonly<Record<Side, number>>;

export function perSide(amount: (side: Side) => number): PerSide {
  return { north: amount('north'), east: amount('east'), south: amount('south'), west: amount('west') };
}

/** Where a side's tabs can lie. Above and below, that is across the whole picture. */
function trackOn(frame: Box, side: Side): { axis: keyof Point; start: number; length: number } {
  return side === 'north' || side === 'south'
    ? { axis: 'x', start: POINTER_LINE, length: WIDTH - 2 * POINTER_LINE }
    : { axis: 'y', start: frame.y, length: frame.height };
}

function tabOn(frame: Box, side: Side, line: number, middle: number, length: number): Box {
  const { x, y, width, height } = grown(frame, (line + 0.5) * POINTER_LINE);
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

/** Each goes in the first line that has room for it, so the most important lie next to the frame. */
function inLines(pen: Pen, pointers: readonly Unplaced[], length: number): Unplaced[][] {
  const lines: Unplaced[][] = [];
  for (const pointer of pointers) {
    const line = lines.find((others) => spaceFor(pen, [...others, pointer]) <= length);
    if (line) line.push(pointer);
    else lines.push([pointer]);
  }
  return lines;
}

/** As few lines as will do, and in those as many words as fit. Targets and threats keep all of theirs. */
function fewestLines(pen: Pen, pointers: readonly Unplaced[], length: number): Unplaced[][] {
  const ways = ABRIDGEMENTS.map((lost) =>
    pointers.map((pointer) => (pointer.role === 'other' && pointer.piece ? { ...pointer, ...lost } : pointer)),
  );
  return must(
    leastBy(
      ways.map((abridged) => inLines(pen, abridged, length)),
      (lines) => lines.length,
    ),
  );
}

/** In the order of their lines of sight, each as near to its own as the others leave room. */
function lineUp(pen: Pen, view: Viewport, side: Side, line: number, pointers: readonly Unplaced[]): Pointer[] {
  const { axis, start, length } = trackOn(view.box, side);
  const wanted = (pointer: Unplaced): number => crossing(view.box, targetOf(view, pointer))[axis];
  const inOrder = sortedBy(pointers, wanted);
  let reached = start;
  return inOrder.map((pointer, index) => {
    const own = lengthOf(pen, pointer);
    const from = clamp(wanted(pointer) - own / 2, reached, start + length - spaceFor(pen, inOrder.slice(index)));
    reached = from + own + SPACING;
    return { ...pointer, box: tabOn(view.box, side, line, from + own / 2, own) };
  });
}

/**
 * A pointer for each thing that matters outside the frame, on an edge that it is beyond, and the lines that each edge
 * takes. Nothing if some edge has no room for all of its own.
 */
export function pointersOf(pen: Pen, view: Viewport): { pointers: Pointer[]; lines: PerSide } | undefined {
  const all = beyondFrame(view);
  const sidesOf = (pointer: Unplaced): Side[] => sidesTowards(view.box, targetOf(view, pointer));
  const chosen = new Map<Unplaced, Side>();
  const on = (side: Side): Unplaced[] => all.filter((pointer) => chosen.get(pointer) === side);
  const lengthOn = (side: Side): number => trackOn(view.box, side).length;
  // What lies beyond a corner has two edges to choose from, so it chooses last.
  for (const pointer of sortedBy(all, (each) => sidesOf(each).length)) {
    const load = (side: Side): number => Math.max(1, spaceFor(pen, [...on(side), pointer]) / lengthOn(side));
    chosen.set(pointer, must(leastBy(sidesOf(pointer), load)));
  }
  const bySide = new Map(SIDES.map((side) => [side, fewestLines(pen, on(side), lengthOn(side))]));
  const fits = ([side, lines]: [Side, Unplaced[][]]): boolean =>
    lines.length <= MOST_LINES && lines.every((line) => spaceFor(pen, line) <= lengthOn(side));
  if (![...bySide].every(fits)) return undefined;
  return {
    pointers: [...bySide].flatMap(([side, lines]) => lines.flatMap((line, at) => lineUp(pen, view, side, at, line))),
    lines: perSide((side) => must(bySide.get(side)).length),
  };
}
