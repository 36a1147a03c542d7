import { createCanvas } from '@napi-rs/canvas';
import { SIDES } from '../engine/board/grid.js';
import type { Scene } from '../engine/scene.js';
import { type PerSide, POINTER_LINE, perSide, pointersOf } from './aim/pointer-lines.js';
import type { Pointer } from './aim/pointers.js';
import { cardsAimedAt, piecesAimedAt, squaresAimedAt } from './aim/spots.js';
import { GUTTER } from './board/coordinates.js';
import type { Viewport } from './board/view.js';
import { WIDTH } from './drawing/theme.js';
import { frameOfAction } from './framing/action.js';
import { frameOfAim, isIdle } from './framing/aim.js';
import { type Frame, type Framing, isLarge, type Room, wholeFrame } from './framing/frame.js';
import { frameOfSquares } from './framing/zoom.js';
import { CROWD_ROW, crowdRows, MOST_CROWD_ROWS, type PlacedCrowd, placeCrowds } from './panels/crowds.js';
import { type Footer, footerOf } from './panels/footer.js';
import { HEADER } from './panels/header.js';
import { type PlacedToken, placeTokens } from './tokens/placement.js';

/** Discord's previews are limited in height as well as width, so a picture is between 4:3 and 4:5. */
const SHORTEST = WIDTH * 0.75;
const TALLEST = WIDTH * 1.25;
/** The side of the map of the whole board. A player who is aiming needs the room for the close view. */
const OVERVIEW = { post: 340, aiming: 208 };
/** Smaller squares are under 28 px wide on a phone. */
const CRAMPED_CELL = 70;
/** How much larger squares must become for a small board to be shown in part. */
const WORTH_A_ZOOM = 1.15;
/** Such a part is at least this many squares wide, so that a piece's surroundings show. */
const LEAST_ACROSS = 8;
const GUTTERS = perSide(() => GUTTER);

const measuringPen = createCanvas(1, 1).getContext('2d');

/** Where everything goes in a picture. From the top: header, board, crowded squares, footer. */
export interface Layout extends Viewport {
  readonly placements: readonly PlacedToken[];
  readonly pointers: readonly Pointer[];
  readonly crowds: readonly PlacedCrowd[];
  readonly footer: Footer;
  readonly height: number;
}

/** What goes round the board, and the frame that fits inside it. */
interface Plan {
  readonly gutters: PerSide;
  readonly footer: Footer;
  readonly frame: Frame;
}

/** The room that is kept round the board: rows for crowded squares, and lines of pointers. */
interface Kept {
  readonly rows: number;
  readonly lines: PerSide;
}

function roomWithin({ north, east, south, west }: PerSide, footer: Footer, { rows }: Kept): Room {
  return { width: WIDTH - west - east, height: TALLEST - HEADER - north - south - rows * CROWD_ROW - footer.height };
}

function partPlan(
  scene: Scene,
  overview: number,
  kept: Kept,
  frameIn: (room: Room) => Frame | undefined,
): Plan | undefined {
  const gutters = scene.aim ? perSide((side) => kept.lines[side] * POINTER_LINE) : GUTTERS;
  const footer = footerOf(measuringPen, scene, overview);
  const frame = frameIn(roomWithin(gutters, footer, kept));
  const isPart = frame && (frame.shown.width < scene.columns || frame.shown.height < scene.rows);
  return isPart ? { gutters, footer, frame } : undefined;
}

function largePlan(scene: Scene, kept: Kept): Plan | undefined {
  const { aim } = scene;
  return aim && !isIdle(aim)
    ? partPlan(scene, OVERVIEW.aiming, kept, (room) => frameOfAim(scene, aim, room))
    : partPlan(scene, OVERVIEW.post, kept, (room) => frameOfAction(scene, room));
}

/** Where a small board's cards cramp it, a player who is aiming sees only those that bear on it, and is zoomed in if that gains much. */
function smallPlan(scene: Scene, kept: Kept): Plan {
  const usual = wholePlan(scene, kept);
  if (!scene.aim?.selected?.length || usual.frame.cell >= CRAMPED_CELL) return usual;
  const aimed = { ...scene, cards: cardsAimedAt(scene) };
  const whole = wholePlan(aimed, kept, true);
  const close = partPlan(aimed, OVERVIEW.aiming, kept, (room) =>
    frameOfSquares(scene, squaresAimedAt(scene), room, LEAST_ACROSS),
  );
  return close && close.frame.cell >= whole.frame.cell * WORTH_A_ZOOM ? close : whole;
}

function planOf(scene: Scene, framing: Framing, kept: Kept): Plan | undefined {
  if (framing === 'whole') return undefined;
  if (framing === 'action') return (isLarge(scene) ? largePlan : smallPlan)(scene, kept);
  return partPlan(scene, OVERVIEW.aiming, kept, (room) => frameOfSquares(scene, framing.around, room));
}

function wholePlan(scene: Scene, kept: Kept, isCompact = false): Plan {
  const footer = footerOf(measuringPen, scene, 0, isCompact);
  return { gutters: GUTTERS, footer, frame: wholeFrame(scene, roomWithin(GUTTERS, footer, kept)) };
}

/** What is kept shrinks the board, which may crowd more squares or leave more to point to. So it grows until it is enough. */
function layoutKeeping(scene: Scene, framing: Framing, kept: Kept): Layout {
  const { gutters, footer, frame } = planOf(scene, framing, kept) ?? wholePlan(scene, kept);
  const crowdsHeight = kept.rows * CROWD_ROW;
  const surround = HEADER + gutters.north + gutters.south + crowdsHeight + footer.height;
  const board = { width: frame.shown.width * frame.cell, height: frame.shown.height * frame.cell };
  const height = Math.max(SHORTEST, surround + board.height);
  const x = Math.floor((WIDTH + gutters.west - gutters.east - board.width) / 2);
  const y = HEADER + gutters.north + Math.floor((height - surround - board.height) / 2);
  const viewport = { scene, ...frame, box: { x, y, ...board } };

  const pointing = pointersOf(measuringPen, viewport);
  if (!pointing) return layoutOf(scene, 'whole');
  const { pointers, lines } = pointing;
  if (SIDES.some((side) => lines[side] > kept.lines[side]))
    return layoutKeeping(scene, framing, {
      ...kept,
      lines: perSide((side) => Math.max(lines[side], kept.lines[side])),
    });
  const aimedAt = piecesAimedAt(scene);
  const placements = placeTokens(viewport, aimedAt);
  const crowded = crowdRows(placements, aimedAt).slice(0, MOST_CROWD_ROWS);
  if (crowded.length > kept.rows) return layoutKeeping(scene, framing, { ...kept, rows: crowded.length });
  const crowds = placeCrowds(crowded, height - footer.height - crowdsHeight);
  return { ...viewport, placements, pointers, crowds, footer, height };
}

export function layoutOf(scene: Scene, framing: Framing): Layout {
  return layoutKeeping(scene, framing, { rows: 0, lines: perSide(() => 1) });
}
