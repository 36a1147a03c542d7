import { type Canvas, createCanvas } from '@napi-rs/canvas';
import type { Scene } from '../engine/scene.js';
import { drawPointer } from './aim/pointers.js';
import { drawView, hasCounters } from './board/board.js';
import { fillBox } from './drawing/pen.js';
import { Sprites } from './drawing/sprites.js';
import { NIGHT, WIDTH } from './drawing/theme.js';
import type { Framing } from './framing/frame.js';
import { layoutOf } from './layout.js';
import { drawCrowd } from './panels/crowds.js';
import { drawFooter } from './panels/footer.js';
import { drawHeader } from './panels/header.js';

const usualSprites = new Sprites({ boards: 10, parts: 20, states: 6, patterns: 20 });

export function paint(scene: Scene, framing: Framing, sprites = usualSprites): Canvas {
  const { placements, pointers, crowds, footer, height, ...viewport } = layoutOf(scene, framing);
  const canvas = createCanvas(WIDTH, height);
  const pen = canvas.getContext('2d');
  const view = { ...viewport, pen, sprites, counters: hasCounters(viewport.cell) };
  fillBox(pen, { x: 0, y: 0, width: WIDTH, height }, NIGHT);
  drawHeader(pen, sprites, scene.title, scene.status);
  drawView(view, placements);
  for (const pointer of pointers) drawPointer(view, pointer);
  for (const crowd of crowds) drawCrowd(view, crowd);
  drawFooter(view, footer, height - footer.height);
  return canvas;
}
