// What the drawing thread runs. It is apart from jobs.ts so that the thread is spared the games' rules.

import type { Scene } from '../engine/scene.js';
import { animate } from '../render/animation.js';
import { drawBoard, type Framing } from '../render/picture.js';

export interface Animation {
  readonly scenes: readonly Scene[];
  readonly mostBytes: number;
}

export interface Board {
  readonly scene: Scene;
  readonly framing?: Framing;
}

export type Drawing = Animation | Board;

export default function draw(drawing: Drawing): Promise<Uint8Array> | Uint8Array {
  return 'scenes' in drawing ? animate(drawing.scenes, drawing.mostBytes) : drawBoard(drawing.scene, drawing.framing);
}
