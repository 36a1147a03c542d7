// Reads the icons in Node.js. The touch board's page has web/page/icon-set.ts in place of this file.

import { createRequire } from 'node:module';
import { Path2D } from '@napi-rs/canvas';
import type { Icon } from '../engine/scene.js';

const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json') as {
  icons: Record<Icon, { body: string }>;
};
const paths = new Map<Icon, Path2D>();

export function isIcon(name: string): boolean {
  return Object.hasOwn(icons, name);
}

/** As SVG path data. A name that is not in the set gives a pawn, so that a stored scene can always be shown. */
export function outlineOf(name: Icon): string {
  return / d="([^"]+)"/.exec(icons[isIcon(name) ? name : 'meeple']?.body ?? '')?.[1] ?? '';
}

export function pathOf(name: Icon): Path2D {
  const path = paths.get(name) ?? new Path2D(outlineOf(name));
  if (isIcon(name)) paths.set(name, path);
  return path;
}
