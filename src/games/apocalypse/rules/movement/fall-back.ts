import type { Cell } from '../../../../engine/board/cells.js';
import { Paths } from '../../../../engine/board/paths.js';
import { leastBy, sortedBy, sum } from '../../../../util/lists.js';
import { must } from '../../../../util/result.js';
import type { Play } from '../../events.js';
import type { State, Unit } from '../../state.js';
import { removeUnit } from '../attack/clear-up.js';
import { bandOf, cellsOf, gap, nearestEdge, TABLE } from '../board/cells.js';
import { boxesOf, centreOf } from '../board/units.js';
import { leadershipOf, leadershipTest } from '../leadership.js';
import { anyHas } from '../traits.js';
import { overrun } from '../zombies/plague.js';
import { paceOf } from './pace.js';
import { narrowest, ownObstacles, planMove, type Stride, type Way } from './plan.js';
import { bestStop } from './stops.js';
import { travel } from './travel.js';

/**
 * The unit gathers round a square on the way of its middle model, so that all of it takes one way round an obstacle. That
 * square is as far on as the roll allows, or failing that as the hindmost can follow.
 */
function retreat(state: State, unit: Unit, { goal, manner }: Way, inches: number): Stride[] {
  const obstacles = ownObstacles(state, unit, manner);
  const { blocked, barred } = obstacles;
  const toEdge = { blocked, closed: barred, scoreOf: (cell: Cell) => goal.lengthTo(cell) };
  const { at } = must(sortedBy(unit.models, (model) => goal.lengthTo(model.at))[unit.models.length >> 1]);
  const strays = (strides: readonly Stride[]): number => strides.filter(({ astray }) => astray).length;
  const plans: Stride[][] = [];
  for (let ahead = inches; ahead >= 0 && plans.every(strays); ahead--) {
    const rally = bestStop(at, ahead, toEdge)?.to ?? at;
    plans.push(planMove(state, unit, { goal: new Paths(TABLE, [rally], blocked), manner, obstacles }, () => inches));
  }
  return must(leastBy(plans, strays));
}

/** A unit goes on falling back towards the edge that was nearest when it broke. */
export function fallBack(play: Play, unit: Unit): void {
  const { state } = play;
  unit.fleeingTo ??= nearestEdge(centreOf(state, unit));
  const pace = paceOf(state, unit);
  const manner = { leaving: true, leaps: pace.terrain === 'leaps' };
  const { blocked } = ownObstacles(state, unit, manner);
  const exits = cellsOf(bandOf(unit.fleeingTo, narrowest(state, unit))).filter((cell) => !blocked[cell]);
  const goal = new Paths(TABLE, exits, blocked);
  const dice = play.dice.d6s(pace.fallBackDice, unit.seat);
  if (unit.models.some(({ at }) => !Number.isFinite(goal.lengthTo(at)))) return overrun(play, unit, 'trapped');
  const strides = retreat(state, unit, { goal, manner }, sum(dice));
  if (strides.some(({ stuck }) => stuck)) return overrun(play, unit, 'trapped');
  travel(play, unit, strides, 'fell back', dice);
  const edge = bandOf(must(unit.fleeingTo), 1);
  if (boxesOf(state, unit).some((box) => gap(box, edge) === 0)) removeUnit(play, unit, 'fled the table');
}

/** Below a quarter of its strength a unit needs a double 1, unless an independent character leads it. */
export function tryToRegroup(play: Play, unit: Unit): boolean {
  const { state } = play;
  const shattered = unit.models.length < unit.size / 4 && !anyHas(state, unit, 'independent-character');
  if (!leadershipTest(play, unit, 'regroup', shattered ? leadershipOf(state, unit) : 0)) return false;
  delete unit.fleeingTo;
  return true;
}

/** For losses outside a fight: a quarter of the unit in one turn. */
export function testAfterLosses(play: Play, unit: Unit): void {
  const lost = unit.did.casualties ?? 0;
  if (lost === 0 || unit.fleeingTo || lost < (unit.models.length + lost) / 4) return;
  if (!leadershipTest(play, unit, 'morale')) fallBack(play, unit);
}
