import type { Trick } from '../../../engine/game.js';
import { leastBy } from '../../../util/lists.js';
import { Forecast } from '../rules/forecast.js';
import { canSendHorde, type Goal } from '../rules/horde.js';
import { HEADINGS, OUTSIDE, ROOMS, roomOf } from '../rules/house.js';
import { blastOf, type Shot, whyNoBlast } from '../rules/shots.js';
import { type World, worldOf } from '../rules/world.js';
import type { State, Team } from '../state.js';
import { planCampbells } from './campbells.js';
import { planMadmen } from './madmen.js';
import { normalBot, ordersOf } from './normal.js';
import { TurnPlan } from './turn-plan.js';
import type { Reweigh } from './weights.js';
import { leadPackOut, roomsToStorm, storm } from './zombies.js';

/** With two players, the Campbells' seat plays its madmen as `normal` does. */
function trickOf(team: Team, summary: string, planner: (plan: TurnPlan) => void): Trick<State> {
  return {
    summary,
    suits: (seat) => seat === team,
    think(position, dice) {
      if (position.view.turn !== team) return normalBot(position, dice);
      const plan = new TurnPlan(worldOf(position.view), dice);
      planner(plan);
      return ordersOf(plan);
    },
  };
}

function using(weights: Readonly<Record<string, number>>): Reweigh {
  return (usual, name = '') => weights[name] ?? usual;
}

/** Overruns what it can, and sends all the other zombies indoors to one place. */
function sendEveryone(plan: TurnPlan, goalIn: (world: World) => Goal): void {
  for (const room of roomsToStorm(plan.world, new Forecast(plan.world))) plan.attempt((trial) => storm(trial, room));
  leadPackOut(plan);
  const to = goalIn(plan.world);
  if (canSendHorde(plan.world, 'house', to)) plan.horde('house', to);
}

function fullestRoom({ board }: World): Goal {
  const family = board.all('campbell').map(({ cell }) => roomOf(cell));
  return { room: leastBy(ROOMS, (room) => -family.filter((each) => each === room).length) ?? OUTSIDE };
}

function shotAtKin(world: World): Shot | undefined {
  const { board } = world;
  for (const shooter of board.all('campbell').filter(({ acted }) => !acted)) {
    for (const heading of HEADINGS) {
      const target = board.firstInLine(shooter.cell, heading);
      const killed = target?.kind === 'campbell' ? blastOf(board, shooter, target) : [];
      if (!target || killed.length !== 1 || whyNoBlast(world, killed)) continue;
      return { shooter, from: shooter.cell, steps: 0, target, heading, killed };
    }
  }
  return undefined;
}

/** It stops short of giving the zombies their last victim. */
function cull(plan: TurnPlan): void {
  const { world } = plan;
  for (
    let shot = shotAtKin(world);
    shot && world.victims.zombies + 1 !== world.options.victims;
    shot = shotAtKin(world)
  ) {
    plan.shoot(shot);
  }
  planCampbells(plan, using({}));
}

export const tricks: Readonly<Record<string, Trick<State>>> = {
  swarm: trickOf('zombies', 'Sends every zombie indoors at the room with most Campbells.', (plan) =>
    sendEveryone(plan, fullestRoom),
  ),
  garrison: trickOf('zombies', 'Sends every zombie outside, so that no Campbell can leave.', (plan) =>
    sendEveryone(plan, () => ({ room: OUTSIDE })),
  ),
  cull: trickOf('campbells', 'Shoots its own family, so that fewer share the steps.', cull),
  bolt: trickOf('campbells', 'Shoots only what is outside, and runs, whatever the danger.', (plan) =>
    planCampbells(plan, using({ zombie: 0, pack: 0, outside: 9, danger: 0, axe: 0 })),
  ),
  sniper: trickOf('campbells', 'Shoots a madman whenever it can.', (plan) =>
    planCampbells(plan, using({ madman: 100 })),
  ),
  stalk: trickOf('madmen', 'Goes for the Campbells whatever the danger.', (plan) =>
    planMadmen(plan, using({ campbell: 100, stalk: 30, danger: 0, shot: 0 })),
  ),
};
