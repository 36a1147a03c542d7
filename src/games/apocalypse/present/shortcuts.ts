import type { Shortcut } from '../../../engine/game.js';
import { order } from '../../../engine/verb.js';
import { counted } from '../../../util/words.js';
import { retreatOf } from '../bots/survivors.js';
import { bestHunts } from '../bots/zombies.js';
import type { Position } from '../events.js';
import { whyCannotBuild } from '../rules/barricades.js';
import { named, unitNamed, unitsOf } from '../rules/board/units.js';
import { zombieTurnsLeft } from '../rules/noise.js';
import { isLocked } from '../rules/readiness.js';
import { wallToMend } from '../rules/repairs.js';
import { volleyTrade } from '../rules/shooting/forecast.js';
import { ZOMBIES } from '../state.js';

const WORTH_A_VOLLEY = 0.5;

export function shortcuts(position: Position): Shortcut[] {
  const { view, seat } = position;
  if (seat === ZOMBIES) {
    // A horde that has its prey keeps it, so the shortcut goes once it has been used.
    const orders = bestHunts(position).filter(({ words: [name = ''] }) => !unitNamed(view, name).did.prey);
    return orders.length > 0 ? [{ label: 'Hunt the likeliest prey', orders }] : [];
  }
  const own = unitsOf(view, seat);
  const retreats = own.flatMap((unit) => {
    const to = isLocked(position, unit) && retreatOf(position, unit);
    return to ? [{ label: `${named(unit)}: disengage`, orders: [order('move', unit.name, to)] }] : [];
  });
  const works = (zombieTurnsLeft(view) > 0 ? own : []).flatMap((unit) => {
    if (!whyCannotBuild(position, unit)) return [{ label: 'Barricade', orders: [order('barricade', unit.name)] }];
    const wall = wallToMend(position, unit);
    return wall ? [{ label: `${named(unit)}: repair`, orders: [order('repair', unit.name, wall.name)] }] : [];
  });
  const kills = volleyTrade(position).kills.mean;
  const label = `All fire: ~${counted(Math.round(kills), 'kill')}`;
  const volley = kills >= WORTH_A_VOLLEY ? [{ label, orders: [order('volley')] }] : [];
  // One for a unit at a time, which leaves the volley its place.
  return [...[...retreats, ...works].slice(0, 1), ...volley];
}
