import type { Order } from '../../../engine/verb.js';
import type { Position } from '../events.js';
import { called, findUnit, hasWarlord, named } from '../rules/board/units.js';
import { isLocked } from '../rules/readiness.js';
import { ZOMBIES } from '../state.js';

const BY_VERB: Readonly<Record<string, string>> = {
  barricade: 'A barricade holds a horde up, and building one makes no noise.',
  repair: 'There is no shot worth its noise, and a mended barricade holds a horde up longer.',
  cast: 'Warp dice that are not used this turn are lost.',
  summon: 'The First Zombie can come only now.',
  hunt: 'Each horde goes for what it is likeliest to reach and hurt this turn, a warlord above all.',
};

export function reasonFor(position: Position, [first]: readonly Order[]): string {
  const { view, seat } = position;
  const { verb = '', words = [] } = first ?? {};
  const [unit, target] = words.map((name) => findUnit(view, name));
  if (verb === 'shoot' && target)
    return `What it would kill of ${called(target)} is worth more than the noise would draw.`;
  if (verb === 'move' && unit) {
    if (isLocked(position, unit)) return `${named(unit)} can get clear of the fight, and then shoot again.`;
    return hasWarlord(view, unit)
      ? 'Your warlord must end alive in the zone, and that is its safest square in reach.'
      : `${named(unit)} guards your warlord best from inside the zone.`;
  }
  const idle =
    seat === ZOMBIES
      ? 'Left alone, the hordes go for the nearest survivors, and no other prey is likelier.'
      : 'No shot is left that is worth its noise, and nobody needs to move.';
  return BY_VERB[verb] ?? idle;
}
