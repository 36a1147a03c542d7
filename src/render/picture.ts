import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { pointOf, type Square } from '../engine/grid.js';
import type { Scene } from '../engine/scene.js';
import { font } from './fonts.js';
import { ICON_BOX, iconPath } from './icons.js';

export type Framing = 'whole' | 'action' | { readonly around: readonly Square[] };

export function paint(scene: Scene, _framing: Framing): Canvas {
  const cell = Math.floor(800 / Math.max(scene.columns, scene.rows));
  const canvas = createCanvas(800, 860);
  const pen = canvas.getContext('2d');
  pen.fillStyle = '#243020';
  pen.fillRect(0, 0, 800, 860);
  pen.fillStyle = 'white';
  pen.font = font('display', 36);
  pen.fillText(`${scene.title}: ${scene.status}`, 12, 44);
  for (const token of scene.tokens) {
    const { x, y } = pointOf(token.at);
    pen.setTransform(cell / ICON_BOX, 0, 0, cell / ICON_BOX, x * cell, 60 + (scene.rows - 1 - y) * cell);
    pen.fillStyle = scene.factions[token.faction ?? '']?.colour ?? 'grey';
    pen.fill(iconPath(token.icon));
  }
  return canvas;
}

export function drawBoard(scene: Scene, framing: Framing = 'action'): Promise<Buffer> {
  return paint(scene, framing).encode('png', { filters: 8, compressionLevel: 3 });
}

export function drawAfresh(scene: Scene, framing: Framing = 'action'): Promise<Buffer> {
  return paint(scene, framing).encode('png');
}
