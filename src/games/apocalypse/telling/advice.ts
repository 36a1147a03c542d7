import type { Square } from '../../../engine/board/grid.js';
import type { Briefing, Shortcut } from '../../../engine/game.js';
import { order } from '../../../engine/verb.js';
import { leastBy } from '../../../util/lists.js';
import { counted, listOf } from '../../../util/words.js';
import { isLocked, named, strengthOf } from '../actors.js';
import { forecast } from '../assault/strikes.js';
import { retreatOf } from '../bots/survivors.js';
import { bestHunts } from '../bots/zombies.js';
import type { Position } from '../events.js';
import { WALK, zombieSpeed } from '../movement/pace.js';
import { barricadesLeft, whyCannotBuild } from '../shooting/barricades.js';
import { wallToMend } from '../shooting/repair.js';
import { bestTarget, tradeOf, volleyTrade } from '../shooting/shoot.js';
import { campOf, ROUNDS, type Unit, ZOMBIES } from '../state.js';
import { boxAt, cellOf, cellsOf, squareOf } from '../table/cells.js';
import { GRUNT } from '../table/kinds.js';
import {
  boxesOf,
  called,
  centreOf,
  enemiesOf,
  gapTo,
  isUnder,
  occupants,
  unitGap,
  unitsOf,
  warlordOf,
} from '../table/units.js';
import { isInZone } from '../victory.js';
import { zombieTurnsLeft } from '../zombies/noise.js';
import { whySteered } from '../zombies/steering.js';

const WORTH_A_VOLLEY = 0.5;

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
      'Guns and moves of over 6″ draw more grunts. A silenced gun draws a quarter as many.',
      `Hordes move ${speed}″ and charge 2D6. One zombie in contact lets the whole horde attack, so keep walls and bodies in between.`,
    ],
  };
}

function nearestEnemy({ view }: Position, unit: Unit): Unit | undefined {
  return leastBy(enemiesOf(view, unit), (enemy) => unitGap(view, unit, enemy));
}

function unitNote(position: Position, unit: Unit): string {
  const { view } = position;
  const enemy = nearestEnemy(position, unit);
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
    unit.did.step && { move: 'moved', cast: 'cast', shoot: 'done', charge: 'done' }[unit.did.step],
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
    const idle = own.filter((horde) => !horde.did.step && !whySteered(position, horde));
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

export function shortcuts(position: Position): Shortcut[] {
  const { view, seat } = position;
  if (seat === ZOMBIES) {
    const orders = bestHunts(position);
    return orders.length > 0 ? [{ label: 'Hunt the likeliest prey', orders }] : [];
  }
  const own = unitsOf(view, seat);
  const retreats = own.flatMap((unit) => {
    const to = isLocked(position, unit) && retreatOf(position, unit);
    return to ? [{ label: `${named(unit)}: disengage`, orders: [order('move', unit.name, to)] }] : [];
  });
  const works = own.flatMap((unit) => {
    if (!whyCannotBuild(position, unit))
      return [{ label: `${named(unit)}: barricade`, orders: [order('barricade', unit.name)] }];
    const wall = wallToMend(position, unit);
    return wall ? [{ label: `${named(unit)}: repair`, orders: [order('repair', unit.name, wall.name)] }] : [];
  });
  const { kills, noise } = volleyTrade(position);
  const volley =
    kills >= WORTH_A_VOLLEY
      ? [
          {
            label: `All fire: kill ${Math.round(kills)}, draw ${zombieTurnsLeft(view) > 0 ? Math.round(noise) : 0}`,
            orders: [order('volley')],
            sure: true,
          },
        ]
      : [];
  return [...[...retreats, ...works].slice(0, 4), ...volley];
}

export function enemies({ view, seat }: Position): Square[] {
  return enemiesOf(view, { seat }).flatMap((enemy) => boxesOf(view, enemy).flatMap(cellsOf).map(squareOf));
}

export function ownSquares({ view, seat }: Position): Square[] {
  return unitsOf(view, seat).map((unit) => squareOf(centreOf(view, unit)));
}

/** Within a walk. A square that one of the seat's units is on stands for that whole unit. */
export function isClose(position: Position, enemy: Square, used: Square): boolean {
  const { view, seat } = position;
  const boxes = position.remember(`boxes on ${used}`, () => {
    const unit = position.remember('occupants', () => occupants(view))[cellOf(used)];
    return unit?.seat === seat ? boxesOf(view, unit) : [boxAt(cellOf(used))];
  });
  return gapTo(boxAt(cellOf(enemy)), boxes) <= WALK;
}

export function odds(position: Position): string[] {
  const { view, seat } = position;
  return unitsOf(view, seat).flatMap((unit) => {
    const [mark, enemy] = [seat === ZOMBIES ? undefined : bestTarget(position, unit), nearestEnemy(position, unit)];
    const trade = mark && tradeOf(position, unit, mark);
    const fire =
      mark &&
      trade &&
      `${named(unit)} firing at ${called(mark)}: about ${trade.kills.toFixed(1)} kills, and ${trade.noise.toFixed(1)} grunts drawn.`;
    const melee =
      enemy &&
      !unit.aboard &&
      `${named(unit)} in a fight with ${called(enemy)}: about ${forecast(view, unit, enemy).toFixed(1)} kills, and up to ${forecast(view, enemy, unit).toFixed(1)} losses.`;
    return [fire, melee].filter((line) => typeof line === 'string');
  });
}
