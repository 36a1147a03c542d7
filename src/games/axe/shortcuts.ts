import { seededDice } from '../../engine/chance/dice.js';
import type { Shortcut } from '../../engine/game.js';
import { order } from '../../engine/verb.js';
import { groupedBy, leastBy, sortedBy, unique } from '../../util/lists.js';
import { counted } from '../../util/words.js';
import type { Shot } from './blast.js';
import { aimOf, dash } from './bots/campbells.js';
import { Draft } from './bots/draft.js';
import { leadPackOut, roomsToStorm, storm } from './bots/zombies.js';
import { shotsAt } from './destinations.js';
import type { Position } from './events.js';
import { OUTSIDE, roomName, roomOf, squareOf } from './house.js';
import { longestFrom } from './kill.js';
import { canSwarm } from './swarm.js';
import { menaceAt } from './warnings.js';
import { copyOf, livingIn, worldAt } from './world.js';

/** A button for what one of the bots' routines would do, if it gets anywhere. */
function drafted(position: Position, label: string, plan: (draft: Draft) => unknown): Shortcut[] {
  const draft = new Draft(copyOf(worldAt(position)), seededDice(0));
  return plan(draft) !== false && draft.orders.length > 0 ? [{ label, orders: draft.orders }] : [];
}

function forZombies(position: Position): Shortcut[] {
  const world = worldAt(position);
  const prey = livingIn(world);
  const [first, ...others] = unique(prey.map(({ cell }) => roomName(roomOf(cell))));
  const send = (from: string, to: string | undefined): Shortcut[] =>
    to && canSwarm(world, from, to)
      ? [{ label: `${from === 'all' ? 'All' : 'Indoors'} → ${to}`, orders: [order('horde', from, to)] }]
      : [];
  return [
    ...drafted(position, prey.length > 0 ? 'Lead a pack out' : 'March a pack out', leadPackOut),
    ...roomsToStorm(world, menaceAt(position)).flatMap((room) =>
      drafted(position, `Overrun ${roomName(room)}`, (draft) => storm(draft, room)),
    ),
    ...send('house', first),
    ...send('all', first),
    ...(prey.length > 0 ? unique([...others, roomName(OUTSIDE)]) : []).flatMap((to) =>
      to === first ? [] : send('house', to),
    ),
  ];
}

function shotShortcut(shot: Shot): Shortcut {
  const { shooter, from, steps, killed } = shot;
  const victims = killed.length === 1 && killed[0]?.name ? killed[0].name : `${killed.length}`;
  const where = steps > 0 ? `(${counted(steps, 'step')})` : `on ${squareOf(shot.target.cell)}`;
  return {
    label: `${shooter.name ?? squareOf(shooter.cell)} shoots ${victims} ${where}`,
    orders: [...(steps > 0 ? [order('move', squareOf(shooter.cell), squareOf(from))] : []), aimOf(shot)],
  };
}

/** Each Campbell's best shot for its steps, since all four draw on one roll. */
function forCampbells(position: Position): Shortcut[] {
  const shots = worldAt(position)
    .board.all('campbell')
    .flatMap((campbell) => shotsAt(position, campbell));
  const cost = ({ steps, killed }: Shot): number => steps / 3 - killed.filter(({ kind }) => kind !== 'madman').length;
  const best = [...groupedBy(shots, ({ shooter }) => shooter).values()].flatMap((own) => leastBy(own, cost) ?? []);
  return [...drafted(position, 'Run for it and escape', dash), ...sortedBy(best, cost).map(shotShortcut)];
}

function forMadmen(position: Position): Shortcut[] {
  const world = worldAt(position);
  const idle = world.options.hints ? world.board.all('madman').filter(({ acted }) => !acted) : [];
  const chains = idle.flatMap((madman) => longestFrom(world, { madman, victims: [] }) ?? []);
  return sortedBy(chains, ({ victims }) => -victims.length)
    .filter(({ victims }) => victims.length > 0)
    .map(({ madman, victims }) => ({
      label: `${madman.name ?? squareOf(madman.cell)} kills ${victims.length}`,
      orders: [order('kill', ...[madman, ...victims].map(({ cell }) => squareOf(cell)))],
    }));
}

export function shortcuts(position: Position): Shortcut[] {
  return { zombies: forZombies, campbells: forCampbells, madmen: forMadmen }[position.view.turn](position);
}
