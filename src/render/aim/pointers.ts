import type { Target } from '../../engine/aim.js';
import { type Point, type Square, squareAt } from '../../engine/board/grid.js';
import type { Token } from '../../engine/scene.js';
import { groupedBy, sum } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { isShown, middleOf, type View, type Viewport } from '../board/view.js';
import { along, angleOf, type Box, boxAround, centreOf, grown, ORIGIN } from '../drawing/geometry.js';
import { widthOf, write } from '../drawing/lettering.js';
import { outlined, type Pen, placed, stroke, traceBox, tracePolygon } from '../drawing/pen.js';
import { GOLD, HUES, INK, MUTED, NIGHT } from '../drawing/theme.js';
import { AIMED_SIZE } from '../tokens/placement.js';
import { drawBody, drawPlate, plateAround } from '../tokens/token.js';
import { distanceText, nameOf, piecesAt, squaresOfSpot, squaresSelected } from './spots.js';

const ARROW = 34;
const GAP = 6;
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
  /** On a crowded edge these two may be empty, but never for a target or a threat. */
  readonly name: string;
  readonly distance: string;
  readonly label?: string;
  readonly piece?: Token;
  readonly role: Role;
  readonly box: Box;
}

export type Unplaced = Omit<Pointer, 'box'>;

/** Distances are from the selection, or else from the targets in the frame, or else from its middle. */
function originsOf(view: Viewport): Square[] {
  const { scene, shown } = view;
  const { x, y } = centreOf(shown);
  const targets = (scene.aim?.targets ?? []).map(({ at }) => at).filter((at) => isShown(view, at));
  const middle = squareAt(Math.floor(x), scene.rows - 1 - Math.floor(y));
  return [squaresSelected(scene), targets].find(({ length }) => length > 0) ?? [middle];
}

/** One for each group, piece or square outside the frame, however many buttons name it. Targets come first, then threats. */
export function beyondFrame(view: Viewport): Unplaced[] {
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

export function lengthOf(pen: Pen, pointer: Unplaced): number {
  return ARROW + GAP + sum(partsOf(pen, pointer));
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
