import { sortedBy } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { BITE_COST } from '../rules/bites.js';
import { gapBetween, reachFrom } from './cells.js';
import { everyFlight } from './flight.js';
import { attack, bestSpawnCells, gapToNearest, preyOf, spawnOn } from './hunt.js';
import { usualPlan } from './playout.js';
import { type Pawn, type Plan, rangeOf, type Sketch, walkTo } from './sketch.js';

const MOST_FLIGHTS = 12;
const MOST_HUNTS = 8;
const MOST_SPAWNS = 4;

/** Every bite that a zombie can make, and then its walks, those that end between the prey and row 8 first. */
export function everyHunt(sketch: Sketch, zombie: Pawn): Plan[] {
  const prey = preyOf(sketch, zombie);
  const reach = reachFrom(sketch.contents, [zombie.cell], rangeOf(zombie));
  const attacks = reach.cells.flatMap((cell) => {
    const cost = reach.stepsTo(cell);
    const beside = zombie.points - cost >= BITE_COST ? prey.filter((pawn) => gapBetween(pawn.cell, cell) === 1) : [];
    return beside.map((survivor) => attack(zombie, cell, cost, survivor));
  });
  const posts = sortedBy(reach.cells, (cell) => gapToNearest(prey, cell) + must(sketch.toExit[cell]));
  return [...attacks, ...posts.map((cell) => walkTo(zombie, cell, reach.stepsTo(cell)))];
}

/** The plans worth a trial, the usual one first. */
export function likelyPlans(sketch: Sketch, pawn: Pawn): Plan[] {
  const usual = usualPlan(sketch, pawn);
  if (usual.at(-1)?.verb === 'escape') return [usual];
  const plans = [usual, ...(pawn.living ? everyFlight(sketch, pawn) : everyHunt(sketch, pawn))];
  const distinct = new Map(plans.map((plan) => [JSON.stringify(plan), plan]));
  return [...distinct.values()].slice(0, pawn.living ? MOST_FLIGHTS : MOST_HUNTS);
}

export function likelySpawns(sketch: Sketch): Plan[] {
  return [...bestSpawnCells(sketch)].slice(0, MOST_SPAWNS).map(spawnOn);
}
