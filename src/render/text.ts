import type { Scene } from '../engine/scene.js';
import { clipped } from '../engine/words.js';

export function boardText(scene: Scene): string {
  return [`${scene.title}. ${scene.status}.`, ...scene.tokens.map(({ name, at }) => `${name}: ${at}.`)].join('\n');
}

export function altText(scene: Scene): string {
  return clipped(boardText(scene).replaceAll('\n', ' '), 1024);
}
