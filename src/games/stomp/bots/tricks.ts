import type { Trick } from '../../../engine/game.js';
import { choicesAfter, isAvailable } from '../../../engine/orders/choices.js';
import { type Order, order, type Verb } from '../../../engine/verb.js';
import { leastBy } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import type { Position } from '../events.js';
import { EXIT_ROW, rowOf } from '../rules/board.js';
import { leftToSetUp } from '../set-up.js';
import { type State, ZOMBIES } from '../state.js';
import { place } from '../verbs/place.js';
import { spawn } from '../verbs/spawn.js';
import { tree } from '../verbs/tree.js';
import { reachFrom, squareOf } from './cells.js';
import { gapToNearest, preyOf, pursuit } from './hunt.js';
import { normalBot } from './normal.js';
import { nextToAct } from './playout.js';
import { orderOf, type Pawn, type Plan, rangeOf, type Sketch, sketchOf, walkTo } from './sketch.js';

type Tactic = (sketch: Sketch, pawn: Pawn) => Plan;

/** The orders of the first piece for which the tactic has any. */
function nextPlan({ view }: Position, tactic: Tactic): Order[] | undefined {
  const sketch = sketchOf(view);
  for (let pawn = nextToAct(sketch); pawn; pawn = nextToAct(sketch)) {
    const plan = tactic(sketch, pawn);
    if (plan.length > 0) return plan.map(orderOf);
    pawn.points = 0;
  }
  return undefined;
}

/** Walks to the nearest of the cells that rank lowest. */
function walkBy(sketch: Sketch, pawn: Pawn, rank: (cell: number) => number): Plan {
  const reach = reachFrom(sketch.contents, [pawn.cell], rangeOf(pawn));
  const to = must(leastBy(reach.cells, rank));
  return walkTo(pawn, to, reach.stepsTo(to));
}

function giveUp(sketch: Sketch, pawn: Pawn): Plan {
  if (!pawn.living) return pursuit(sketch, pawn);
  const zombies = sketch.pawns.filter(({ living }) => !living);
  return walkBy(sketch, pawn, (cell) => gapToNearest(zombies, cell));
}

function fillExitRow(sketch: Sketch, zombie: Pawn): Plan {
  const walk = walkBy(sketch, zombie, (cell) => -rowOf(squareOf(cell)));
  return walk.length > 0
    ? walk
    : pursuit(sketch, zombie).filter(({ verb, from }) => verb === 'bite' && from === zombie.cell);
}

function lieInWait(sketch: Sketch, zombie: Pawn): Plan {
  const chase = pursuit(sketch, zombie);
  if (chase.at(-1)?.verb === 'bite') return chase;
  const prey = preyOf(sketch, zombie);
  return walkBy(sketch, zombie, (cell) => gapToNearest(prey, cell) + (rowOf(squareOf(cell)) < 7 ? 99 : 0));
}

/** Lays a tree, places a zombie or spawns one, as near to row 8 as the rules allow. The last one waits on row 7, to walk into the gap that no spawn may close. */
function blockExit(position: Position): Order[] | undefined {
  const verb: Verb<State> = { trees: tree, placing: place, play: spawn, over: spawn }[position.view.stage];
  const squares = isAvailable(position, verb) ? [...choicesAfter(position, verb, [])] : [];
  const row = verb === place && leftToSetUp(position.view) === 1 ? EXIT_ROW - 1 : EXIT_ROW;
  const best = leastBy(squares, ({ value }) => Math.abs(row - rowOf(value)));
  return best && [order(verb.name, best.value)];
}

function zombiesTrick(summary: string, tactic: Tactic): Trick<State> {
  return {
    summary,
    suits: (seat) => seat === ZOMBIES,
    think: (position) => blockExit(position) ?? nextPlan(position, tactic) ?? [order('end')],
  };
}

export const tricks: Readonly<Record<string, Trick<State>>> = {
  turncoat: {
    summary: 'Runs at the zombies to be turned first, and then hunts.',
    suits: (seat) => seat !== ZOMBIES,
    think: (position) => nextPlan(position, giveUp) ?? [order('end')],
  },
  straggler: {
    summary: 'Waits two rounds while the others draw the horde, and then runs.',
    suits: (seat) => seat !== ZOMBIES,
    think: (position) => (position.view.round <= 2 ? [order('end')] : normalBot(position)),
  },
  seal: zombiesTrick('Fills row 8 with trees and zombies, and bites only from there.', fillExitRow),
  ambush: zombiesTrick('Keeps to rows 7 and 8 until it can bite.', lieInWait),
};
