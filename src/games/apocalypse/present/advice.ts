import type { Briefing } from '../../../engine/game.js';
import { counted, listOf } from '../../../util/words.js';
import type { Position } from '../events.js';
import { barricadesLeft } from '../rules/barricades.js';
import { GRUNT } from '../rules/board/kinds.js';
import { called, isUnder, named, nearestEnemy, strengthOf, unitGap, unitsOf, warlordOf } from '../rules/board/units.js';
import { zombieSpeed } from '../rules/movement/pace.js';
import { zombieTurnsLeft } from '../rules/noise.js';
import { isLocked, whyNotSteerable } from '../rules/readiness.js';
import { isInZone } from '../rules/victory.js';
import type { Unit } from '../state.js';
import { campOf, ROUNDS, ZOMBIES } from '../state.js';
import { progressOf } from './progress.js';

export function briefing({ view, seat }: Position): Briefing {
  const speed = zombieSpeed(view, GRUNT);
  if (seat === ZOMBIES) {
    return {
      goal: `Leave no warlord alive in the extraction zone at the end of round ${ROUNDS}.`,
      rules: [
        `Hordes move ${speed}″ and charge 2D6. Those that you leave alone go for the nearest survivors when you end.`,
        'Hunt sets a horde on the unit that you choose, Move places it, and Hold keeps it back.',
        'Once one zombie of a horde is in contact, all of them attack. Hordes within 2″ merge.',
      ],
    };
  }
  return {
    goal: `Have your warlord (the crown) alive in the extraction zone at the end of round ${ROUNDS}.`,
    rules: [
      'Each unit may move, then shoot, run or build a barricade, then charge. Take your units in any order.',
      `${view.options.headshots ? 'A shot that wounds a grunt kills it, but guns' : 'Guns'} and moves of over 6″ draw more grunts. A silenced gun draws a quarter as many.`,
      `Hordes move ${speed}″ and charge 2D6. One zombie in contact lets the whole horde attack, so keep walls and bodies in between.`,
    ],
  };
}

function unitNote(position: Position, unit: Unit): string {
  const { view } = position;
  const enemy = nearestEnemy(view, unit);
  const states = [
    unit.aboard && `aboard ${unit.aboard}`,
    unit.fleeingTo && 'falling back',
    ...(['pinned', 'stunned', 'shaken', 'warded', 'mired'] as const).filter((condition) =>
      isUnder(view, unit, condition),
    ),
    enemy &&
      (isLocked(position, unit)
        ? `fighting ${called(enemy)}`
        : `${Math.ceil(unitGap(view, unit, enemy))}″ from ${called(enemy)}`),
    progressOf(position, unit),
  ];
  return `${named(unit)}: ${[strengthOf(view, unit), ...states].filter(Boolean).join(', ')}.`;
}

export function notes(position: Position): string[] {
  const { view, seat } = position;
  if (view.awaited.length === 0) return [];
  const pool = view.warpDice[campOf(seat)];
  const warp =
    pool > 0 && view.awaited.includes(seat) ? [`Your side has ${counted(pool, 'warp die', 'warp dice')}.`] : [];
  const own = unitsOf(view, seat);
  if (seat === ZOMBIES) {
    const idle = own.filter((horde) => !horde.did.step && !whyNotSteerable(position, horde));
    return [
      `${counted(idle.length, 'horde')} of ${own.length} will go for the nearest survivors when you end.`,
      ...warp,
    ];
  }
  const coming = Object.entries(view.coming).flatMap(([side, grunts]) => (grunts > 0 ? `${grunts} ${side}` : []));
  const walls = barricadesLeft(view, seat);
  return [
    ...(warlordOf(view, seat) && !isInZone(view, seat) ? ['Your warlord is outside the extraction zone.'] : []),
    ...own.map((unit) => unitNote(position, unit)),
    ...(walls > 0 ? [`You may put up ${counted(walls, 'more barricade')}.`] : []),
    ...(coming.length > 0 && zombieTurnsLeft(view) > 0 ? [`Grunts drawn by noise: ${listOf(coming)}.`] : []),
    ...warp,
  ];
}

export function mainVerbs({ seat }: Position): string[] {
  return seat === ZOMBIES ? ['hunt', 'move', 'hold'] : ['move', 'shoot', 'run', 'charge'];
}
