import type { Trial } from '../../../engine/bots/search.js';
import type { Dice } from '../../../engine/chance/dice.js';
import type { Seat } from '../../../engine/events.js';
import { leastBy } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { seatAfter } from '../rules/turns.js';
import { fullPoints, ZOMBIES } from '../state.js';
import { bestFlight } from './flight.js';
import { bestSpawnCells, gapToNearest, preyOf, pursuit, spawnOn } from './hunt.js';
import { type Pawn, type Plan, perform, type Sketch } from './sketch.js';

/** A survivor who has not got away after so many more rounds hardly ever does. */
const ROUNDS_AHEAD = 8;
/** Planning a survivor's turn costs about as much as so many zombies' moves. */
const SURVIVOR_WORK = 5;

function anyoneLives({ pawns }: Sketch): boolean {
  return pawns.some(({ living }) => living);
}

/** Whoever is in front goes first, so as not to block those behind. */
export function nextToAct(sketch: Sketch): Pawn | undefined {
  const prey = preyOf(sketch, { seat: sketch.turn });
  const ready = sketch.pawns.filter(({ seat, points }) => seat === sketch.turn && points > 0);
  return leastBy(ready, ({ living, cell }) => (living ? must(sketch.toExit[cell]) : gapToNearest(prey, cell)));
}

export function usualPlan(sketch: Sketch, pawn: Pawn): Plan {
  return pawn.living ? bestFlight(sketch, pawn) : pursuit(sketch, pawn);
}

export function usualSpawn(sketch: Sketch): Plan | undefined {
  const [cell] = bestSpawnCells(sketch);
  return cell === undefined ? undefined : spawnOn(cell);
}

/** A pawn has finished its turn after a plan, unless that ends in a bite. */
export function commit(sketch: Sketch, pawn: Pawn | undefined, plan: Plan, dice?: Dice): void {
  perform(sketch, plan, dice);
  if (pawn && plan.at(-1)?.verb !== 'bite') pawn.points = 0;
}

export function passTurn(sketch: Sketch): void {
  const next = seatAfter(sketch.state, sketch.turn);
  for (const pawn of sketch.pawns) {
    pawn.points = pawn.seat === next ? fullPoints(sketch.state, pawn.living ? 'survivor' : 'zombie') : 0;
    if (pawn.seat !== sketch.turn) continue;
    pawn.stun = Math.max(0, pawn.stun - 1);
    pawn.heldFrom = [];
  }
  if (next === sketch.state.opener) sketch.round++;
  sketch.turn = next;
  sketch.spawned = [];
}

/** What the game is worth to a seat, from 0 to 1, or nothing while that is still open. */
function verdict(sketch: Sketch, seat: Seat, isOver: boolean): number | undefined {
  if (seat === ZOMBIES) return sketch.escaped.length > 0 ? 0 : isOver || !anyoneLives(sketch) ? 1 : undefined;
  if (sketch.escaped.includes(seat)) return 1;
  return isOver || !sketch.pawns.some((pawn) => pawn.living && pawn.seat === seat) ? 0 : undefined;
}

/** Plays the rest of the game in place, every pawn doing the usual thing. */
export function playOut(sketch: Sketch, seat: Seat, dice: Dice): Trial {
  const lastRound = Math.min(sketch.state.options.rounds, sketch.round + ROUNDS_AHEAD);
  for (let work = 0; ; ) {
    const score = verdict(sketch, seat, sketch.round > lastRound);
    if (score !== undefined) return { score, work };
    for (let pawn = nextToAct(sketch); pawn && anyoneLives(sketch); pawn = nextToAct(sketch)) {
      work += pawn.living ? SURVIVOR_WORK : 1;
      commit(sketch, pawn, usualPlan(sketch, pawn), dice);
    }
    if (!anyoneLives(sketch)) continue;
    for (let plan = usualSpawn(sketch); plan; plan = usualSpawn(sketch)) perform(sketch, plan);
    passTurn(sketch);
  }
}
