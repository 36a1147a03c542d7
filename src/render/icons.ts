import { createRequire } from 'node:module';
import { Path2D } from '@napi-rs/canvas';
import type { Icon } from '../engine/scene.js';

/** Every icon is one path in a box of this size. */
export const ICON_BOX = 512;

const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json') as {
  icons: Record<Icon, { body: string }>;
};
const paths = new Map<Icon, Path2D>();

export function isIcon(name: string): boolean {
  return Object.hasOwn(icons, name);
}

/** A name that is not in the set is drawn as a pawn, so that a stored scene can always be shown. */
export function iconPath(name: Icon): Path2D {
  if (!isIcon(name)) return iconPath('meeple');
  const path = paths.get(name) ?? new Path2D(/ d="([^"]+)"/.exec(icons[name]?.body ?? '')?.[1]);
  paths.set(name, path);
  return path;
}
