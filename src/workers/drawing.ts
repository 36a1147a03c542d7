// What a drawing thread runs. It is apart from jobs.ts so that the thread is spared the games' rules.

import type { Scene } from '../engine/scene.js';
import { animate } from '../render/animation.js';

export interface Animation {
  readonly scenes: readonly Scene[];
  readonly mostBytes: number;
}

export default function draw({ input }: { input: Animation }): Promise<Uint8Array> {
  return animate(input.scenes, input.mostBytes);
}
