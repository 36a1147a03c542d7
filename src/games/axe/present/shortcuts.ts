import { seededDice } from '../../../engine/chance/dice.js';
import type { Shortcut } from '../../../engine/game.js';
import { order } from '../../../engine/verb.js';
import { groupedBy, leastBy, sortedBy, unique } from '../../../util/lists.js';
import { dash } from '../bots/campbells.js';
import { shotOrder, TurnPlan } from '../bots/turn-plan.js';
import { leadPackOut, roomsToStorm, storm } from '../bots/zombies.js';
import type { Position } from '../events.js';
import { longestChain } from '../rules/chains.js';
import { canSendHorde } from '../rules/horde.js';
import type { Room } from '../rules/house.js';
import { OUTSIDE, roomName, roomOf, squareOf } from '../rules/house.js';
import type { Shot } from '../rules/shots.js';
import { copyOf, isOverrun, livingIn, worldAt } from '../rules/world.js';
import { forecastAt, shotsAt } from './searches.js';

/** A button for what one of the bots' routines would do, unless it gives no order or returns false. */
function planned(position: Position, label: string, routine: (plan: TurnPlan) => unknown): Shortcut[] {
  const plan = new TurnPlan(copyOf(worldAt(position)), seededDice(0));
  return routine(plan) !== false && plan.orders.length > 0 ? [{ label, orders: plan.orders }] : [];
}

function forZombies(position: Position): Shortcut[] {
  const world = worldAt(position);
  const prey = livingIn(world);
  const [first, ...others] = unique(prey.map(({ cell }) => roomOf(cell)));
  const send = (from: 'house' | 'all', room: Room | undefined): Shortcut[] => {
    if (room === undefined || !canSendHorde(world, from, { room })) return [];
    const to = roomName(room);
    return [{ label: `${from === 'all' ? 'All' : 'Indoors'} → ${to}`, orders: [order('horde', from, to)] }];
  };
  const needsGuards = world.board.has('campbell') && !isOverrun(world, OUTSIDE);
  return [
    ...planned(position, prey.length > 0 ? 'Lead a pack out' : 'March a pack out', leadPackOut),
    ...roomsToStorm(world, forecastAt(position)).flatMap((room) =>
      planned(position, `Overrun ${roomName(room)}`, (plan) => storm(plan, room)),
    ),
    ...send('house', first),
    ...send('all', first),
    ...unique([...others, ...(needsGuards ? [OUTSIDE] : [])]).flatMap((to) => (to === first ? [] : send('house', to))),
  ];
}

function shotShortcut(shot: Shot): Shortcut {
  const { shooter, from, steps, killed } = shot;
  const victims = killed.length === 1 && killed[0]?.name ? killed[0].name : `${killed.length}`;
  return {
    label: `${shooter.name ?? squareOf(shooter.cell)} shoots ${victims}`,
    orders: [...(steps > 0 ? [order('move', squareOf(shooter.cell), squareOf(from))] : []), shotOrder(shot)],
  };
}

/** Each Campbell's best shot for its steps, since all four draw on one roll. They keep the family's order. */
function forCampbells(position: Position): Shortcut[] {
  const shots = worldAt(position)
    .board.all('campbell')
    .flatMap((campbell) => shotsAt(position, campbell));
  const cost = ({ steps, killed }: Shot): number => steps / 3 - killed.filter(({ kind }) => kind !== 'madman').length;
  const best = [...groupedBy(shots, ({ shooter }) => shooter).values()].flatMap((own) => leastBy(own, cost) ?? []);
  return [
    ...planned(position, 'Run for it and escape', dash),
    ...sortedBy(best, ({ shooter }) => shooter.id).map(shotShortcut),
  ];
}

function forMadmen(position: Position): Shortcut[] {
  const world = worldAt(position);
  const idle = world.options.hints ? world.board.all('madman').filter(({ acted }) => !acted) : [];
  const chains = idle.flatMap((madman) => longestChain(world, { madman, victims: [] }) ?? []);
  return sortedBy(chains, ({ madman }) => madman.id)
    .filter(({ victims }) => victims.length > 0)
    .map(({ madman, victims }) => ({
      label: `${madman.name ?? squareOf(madman.cell)} kills ${victims.length}`,
      orders: [order('kill', ...[madman, ...victims].map(({ cell }) => squareOf(cell)))],
    }));
}

export function shortcuts(position: Position): Shortcut[] {
  return { zombies: forZombies, campbells: forCampbells, madmen: forMadmen }[position.view.turn](position);
}
