import { createCanvas } from '@napi-rs/canvas';
import type { Scene } from '../engine/scene.js';
import { POINTER_MARGIN, type Pointer, pointersOf } from './aim/pointers.js';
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
  readonly gutter: number;
  readonly footer: Footer;
  readonly frame: Frame;
}

function roomWithin(gutter: number, below: number): Room {
  return { width: WIDTH - 2 * gutter, height: TALLEST - HEADER - 2 * gutter - below };
}

function partPlan(
  scene: Scene,
  overview: number,
  crowdsHeight: number,
  frameIn: (room: Room) => Frame | undefined,
): Plan | undefined {
  const gutter = scene.aim ? POINTER_MARGIN : GUTTER;
  const footer = footerOf(measuringPen, scene, overview);
  const frame = frameIn(roomWithin(gutter, footer.height + crowdsHeight));
  const isPart = frame && (frame.shown.width < scene.columns || frame.shown.height < scene.rows);
  return isPart ? { gutter, footer, frame } : undefined;
}

function largePlan(scene: Scene, crowdsHeight: number): Plan | undefined {
  const { aim } = scene;
  return aim && !isIdle(aim)
    ? partPlan(scene, OVERVIEW.aiming, crowdsHeight, (room) => frameOfAim(scene, aim, room))
    : partPlan(scene, OVERVIEW.post, crowdsHeight, (room) => frameOfAction(scene, room));
}

/** Where a small board's cards cramp it, a player who is aiming sees only those that bear on it, and is zoomed in if that gains much. */
function smallPlan(scene: Scene, crowdsHeight: number): Plan {
  const usual = wholePlan(scene, crowdsHeight);
  if (!scene.aim?.selected?.length || usual.frame.cell >= CRAMPED_CELL) return usual;
  const aimed = { ...scene, cards: cardsAimedAt(scene) };
  const whole = wholePlan(aimed, crowdsHeight, true);
  const close = partPlan(aimed, OVERVIEW.aiming, crowdsHeight, (room) =>
    frameOfSquares(scene, squaresAimedAt(scene), room, LEAST_ACROSS),
  );
  return close && close.frame.cell >= whole.frame.cell * WORTH_A_ZOOM ? close : whole;
}

function planOf(scene: Scene, framing: Framing, crowdsHeight: number): Plan | undefined {
  if (framing === 'whole') return undefined;
  if (framing === 'action') return (isLarge(scene) ? largePlan : smallPlan)(scene, crowdsHeight);
  return partPlan(scene, OVERVIEW.aiming, crowdsHeight, (room) => frameOfSquares(scene, framing.around, room));
}

function wholePlan(scene: Scene, crowdsHeight: number, isCompact = false): Plan {
  const footer = footerOf(measuringPen, scene, 0, isCompact);
  return { gutter: GUTTER, footer, frame: wholeFrame(scene, roomWithin(GUTTER, footer.height + crowdsHeight)) };
}

/** `rows` are kept for crowded squares. They shrink the board, which may crowd more squares. */
export function layoutOf(scene: Scene, framing: Framing, rows = 0): Layout {
  const crowdsHeight = rows * CROWD_ROW;
  const { gutter, footer, frame } = planOf(scene, framing, crowdsHeight) ?? wholePlan(scene, crowdsHeight);
  const surround = HEADER + 2 * gutter + crowdsHeight + footer.height;
  const board = { width: frame.shown.width * frame.cell, height: frame.shown.height * frame.cell };
  const height = Math.max(SHORTEST, surround + board.height);
  const x = Math.floor((WIDTH - board.width) / 2);
  const y = HEADER + gutter + Math.floor((height - surround - board.height) / 2);
  const viewport = { scene, ...frame, box: { x, y, ...board } };

  const pointers = pointersOf(measuringPen, viewport);
  if (!pointers) return layoutOf(scene, 'whole');
  const aimedAt = piecesAimedAt(scene);
  const placements = placeTokens(viewport, aimedAt);
  const crowded = crowdRows(placements, aimedAt).slice(0, MOST_CROWD_ROWS);
  if (crowded.length > rows) return layoutOf(scene, framing, crowded.length);
  const crowds = placeCrowds(crowded, height - footer.height - crowdsHeight);
  return { ...viewport, placements, pointers, crowds, footer, height };
}
