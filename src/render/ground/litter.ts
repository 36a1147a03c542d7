import type { Ground, Icon } from '../../engine/scene.js';
import type { View } from '../board/view.js';
import { along, boxAround, centreOf, clamp, noise } from '../drawing/geometry.js';
import { placed } from '../drawing/pen.js';
import { faded, shade } from '../drawing/theme.js';
import { drawIcon } from '../icons.js';
import type { GroundSquare } from './squares.js';

/** On smaller squares litter could be taken for pieces. */
const LEAST_CELL = 52;

interface Litter {
  readonly icon: Icon;
  readonly colour: string;
  /** It lies flat, so it may point any way. */
  readonly flat?: boolean;
}

const STAIN: Litter = { icon: 'spill', colour: shade(0.16) };
const PRINTS: Litter = { icon: 'boot-prints', colour: shade(0.18), flat: true };
const LEAF: Litter = { icon: 'oak-leaf', colour: faded('#a8894a', 0.4), flat: true };
const FERN: Litter = { icon: 'fern', colour: '#5b8049', flat: true };
const WEEDS: Litter = { icon: 'high-grass', colour: '#2a452e' };

const LITTER: Readonly<Partial<Record<Ground['look'], readonly Litter[]>>> = {
  grass: [FERN, WEEDS, FERN, WEEDS, LEAF, { icon: 'mushrooms', colour: '#7d8560' }],
  dirt: [PRINTS, LEAF, { icon: 'stone-pile', colour: '#8a7a5e' }],
  street: [STAIN, STAIN, { icon: 'newspaper', colour: '#5e636a', flat: true }],
  paving: [STAIN, LEAF],
  wood: [STAIN, PRINTS],
  tile: [STAIN, PRINTS],
};

/** Small, dull things on the ground, so that no two squares look alike. They keep to the corners, clear of pieces. */
export function drawLitter({ pen, sprites, cell }: View, { x, y, ground, box }: GroundSquare): void {
  if (cell < LEAST_CELL) return;
  const kinds = LITTER[ground.look] ?? [];
  const chance = (ground.look === 'grass' ? 0.6 : 0.3) * Math.min(1, (cell / 110) ** 2);
  const litter = kinds[Math.floor((noise(x + 3, y + 5) / chance) * kinds.length)];
  if (!litter) return;
  const size = Math.round(clamp(cell * 0.28, 18, 32));
  const at = along(
    centreOf(box),
    ((Math.floor(noise(y, x) * 4) + 0.5) * Math.PI) / 2,
    cell * (0.28 + noise(x, y) * 0.14),
  );
  const turn = litter.flat ? Math.floor(noise(x + y, x) * 6) : 0;
  sprites.parts.stamp(pen, ['litter', litter, turn], boxAround(at, size * 1.5), (spritePen) =>
    placed(spritePen, { x: size * 0.75, y: size * 0.75 }, turn, () =>
      drawIcon(spritePen, litter.icon, { x: 0, y: 0 }, { size, paint: litter.colour }),
    ),
  );
}
