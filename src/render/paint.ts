import { type Canvas, createCanvas } from '@napi-rs/canvas';
import type { Scene } from '../engine/scene.js';
import { drawView } from './board/board.js';
import { GUTTER } from './board/coordinates.js';
import type { Box } from './drawing/geometry.js';
import { fillBox } from './drawing/pen.js';
import { Sprites } from './drawing/sprites.js';
import { NIGHT, WIDTH } from './drawing/theme.js';
import { type Frame, type Framing, focusOf, frameOf } from './framing.js';
import { drawFooter, type Footer, footerOf } from './panels/footer.js';
import { drawHeader, HEADER } from './panels/header.js';

/** Discord's previews are limited in height as well as width, so a picture is between 4:3 and 4:5. */
const SHORTEST = WIDTH * 0.75;
const TALLEST = WIDTH * 1.25;

/** On squares of fewer pixels than this, pieces are drawn as counters. */
const LEAST_FOR_CHIPS = 85;

const MEGABYTE = 1024 * 1024;
const sharedSprites = new Sprites(24 * MEGABYTE, new Sprites(24 * MEGABYTE));
const measuringPen = createCanvas(1, 1).getContext('2d');

interface Layout {
  readonly frame: Frame;
  readonly box: Box;
  readonly footer: Footer;
  readonly height: number;
}

export function layoutOf(scene: Scene, framing: Framing): Layout {
  const focus = focusOf(scene, framing);
  const footer = footerOf(measuringPen, scene, focus !== undefined);
  const surround = HEADER + 2 * GUTTER + footer.height;
  const frame = frameOf(scene, focus, { width: WIDTH - 2 * GUTTER, height: TALLEST - surround });
  const board = { width: frame.shown.width * frame.cell, height: frame.shown.height * frame.cell };
  const height = Math.max(SHORTEST, surround + board.height);
  const x = Math.floor((WIDTH - board.width) / 2);
  const y = HEADER + GUTTER + Math.floor((height - surround - board.height) / 2);
  return { frame, box: { x, y, ...board }, footer, height };
}

export function paint(scene: Scene, framing: Framing, sprites = sharedSprites): Canvas {
  const { frame, box, footer, height } = layoutOf(scene, framing);
  const canvas = createCanvas(WIDTH, height);
  const pen = canvas.getContext('2d');
  const view = { pen, sprites, scene, ...frame, box, counters: frame.cell < LEAST_FOR_CHIPS };
  fillBox(pen, { x: 0, y: 0, width: WIDTH, height }, NIGHT);
  drawHeader(pen, sprites, scene.title, scene.status);
  drawView(view);
  drawFooter(view, footer, height - footer.height);
  return canvas;
}
