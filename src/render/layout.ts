import { createCanvas } from '@napi-rs/canvas';
import type { Scene } from '../engine/scene.js';
import { POINTER_MARGIN, type Pointer, pointersOf } from './aim/pointers.js';
import { piecesAimedAt } from './aim/spots.js';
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

function closePlan(scene: Scene, framing: Framing, crowdsHeight: number): Plan | undefined {
  if (framing === 'whole' || (framing === 'action' && !isLarge(scene))) return undefined;
  const aim = scene.aim && !isIdle(scene.aim) ? scene.aim : undefined;
  const gutter = scene.aim ? POINTER_MARGIN : GUTTER;
  const footer = footerOf(measuringPen, scene, framing === 'action' && !aim ? OVERVIEW.post : OVERVIEW.aiming);
  const room = roomWithin(gutter, footer.height + crowdsHeight);
  const frame =
    framing !== 'action'
      ? frameOfSquares(scene, framing.around, room)
      : aim
        ? frameOfAim(scene, aim, room)
        : frameOfAction(scene, room);
  const isPart = frame && (frame.shown.width < scene.columns || frame.shown.height < scene.rows);
  return isPart ? { gutter, footer, frame } : undefined;
}

function wholePlan(scene: Scene, crowdsHeight: number): Plan {
  const footer = footerOf(measuringPen, scene, 0);
  return { gutter: GUTTER, footer, frame: wholeFrame(scene, roomWithin(GUTTER, footer.height + crowdsHeight)) };
}

/** `rows` are kept for crowded squares. They shrink the board, which may crowd more squares. */
export function layoutOf(scene: Scene, framing: Framing, rows = 0): Layout {
  const crowdsHeight = rows * CROWD_ROW;
  const { gutter, footer, frame } = closePlan(scene, framing, crowdsHeight) ?? wholePlan(scene, crowdsHeight);
  const surround = HEADER + 2 * gutter + crowdsHeight + footer.height;
  const board = { width: frame.shown.width * frame.cell, height: frame.shown.height * frame.cell };
  const height = Math.max(SHORTEST, surround + board.height);
  const x = Math.floor((WIDTH - board.width) / 2);
  const y = HEADER + gutter + Math.floor((height - surround - board.height) / 2);
  const viewport = { scene, ...frame, box: { x, y, ...board } };

  const aimedAt = piecesAimedAt(scene);
  const placements = placeTokens(viewport, aimedAt);
  const crowded = crowdRows(placements, aimedAt).slice(0, MOST_CROWD_ROWS);
  if (crowded.length > rows) return layoutOf(scene, framing, crowded.length);
  const crowds = placeCrowds(crowded, height - footer.height - crowdsHeight);
  return { ...viewport, placements, pointers: pointersOf(measuringPen, viewport), crowds, footer, height };
}
