import type { Cell } from '../../../engine/board/cells.js';
import { Flood } from '../../../engine/board/flood.js';
import { leastBy, sum } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import type { Piece } from '../rules/board.js';
import { areCampbellsPrey } from '../rules/chains.js';
import { Forecast } from '../rules/forecast.js';
import { CELLS, HEADINGS, isOutsideOn, OUTSIDE, RIM, ROOMS, roomOf, windowsOf } from '../rules/house.js';
import { walksOf } from '../rules/moving.js';
import { type Shot, shotsAlong } from '../rules/shots.js';
import { isOverrun, type World } from '../rules/world.js';
import { type TurnPlan } from './turn-plan.js';
import type { Reweigh } from './weights.js';
import { reweighed, riskOf } from './weights.js';

const WEIGHTS = {
  zombie: 1,
  outside: 2,
  pack: 3,
  madman: 6,
  danger: 8,
  axe: 4,
  step: 0.35,
  advance: 0.15,
  lead: 0.15,
};
type Weights = typeof WEIGHTS;

interface Aims {
  readonly weights: Weights;
  readonly goal: Flood;
}

const WINDOW_CELLS = CELLS.filter((cell) => windowsOf(cell).length > 0);

/** Gets a Campbell off the board if the steps allow, and says whether it did. */
export function dash(plan: TurnPlan): boolean {
  const { world } = plan;
  if (world.steps === 0 || isOverrun(world, OUTSIDE)) return false;
  const toRim = world.board.walls.floodFrom('rim');
  for (const campbell of world.board.all('campbell').filter(({ cell }) => toRim.stepsTo(cell) < world.steps)) {
    const exit = walksOf(world, campbell, world.steps - 1).cells.find((cell) => RIM.has(cell));
    if (exit === undefined) continue;
    plan.move(campbell, exit);
    plan.escape(campbell);
    return true;
  }
  return false;
}

function worthOf(world: World, { kind, cell }: Piece, weights: Weights): number {
  const { board, options, allied } = world;
  const packs = board.all('pack').length;
  // Madmen are useful until the packs are few enough for them to turn on the family.
  if (kind === 'madman') return weights.madman * Math.max(-0.5, Math.min(1, (options.bloodlust + 1.5 - packs) / 1.5));
  const keepsUsIn = roomOf(cell) === OUTSIDE && board.crowdIn(OUTSIDE) >= options.threshold - 2;
  const unleashesMadmen = !allied && packs <= options.bloodlust + 1 && board.has('madman');
  const worth = kind === 'zombie' ? weights.zombie : unleashesMadmen ? 0 : weights.pack;
  return worth + (keepsUsIn ? weights.outside : 0);
}

/** One escape is enough. With two players every pack must die too, so the last Campbell stays to help the madmen. */
function wantsOut({ allied, escaped, board, options }: World): boolean {
  if (options.victims > 0) return true;
  const isNeeded = allied && board.all('campbell').length === 1 && board.has('pack') && board.has('madman');
  return escaped === 0 && !isNeeded;
}

/** Where to head: windows that look out on zombies while the outside is overrun, then the rim or else the zombies. */
function goalOf(world: World): Flood {
  const { board } = world;
  const isOpen = (cell: Cell): boolean => !isOverrun(world, roomOf(cell));
  const undead = board.pieces('zombies').map(({ cell }) => cell);
  if (isOverrun(world, OUTSIDE)) {
    const sides = HEADINGS.filter((side) => undead.some((cell) => isOutsideOn(cell, side)));
    const posts = WINDOW_CELLS.filter((cell) => windowsOf(cell).some((side) => sides.includes(side)));
    return board.walls.flood(posts.filter(isOpen));
  }
  return wantsOut(world) ? board.walls.floodFrom('rim') : board.walls.flood(undead);
}

/** The cells that a madman could strike at once, if Campbells are his prey. Longer chains are not foreseen. */
function cellsInMadmenLines(world: World): Set<Cell> {
  const { board } = world;
  const cells = new Set<Cell>();
  for (const madman of areCampbellsPrey(world) ? board.all('madman') : []) {
    for (const heading of HEADINGS) {
      let cell = board.walls.through(madman.cell, heading);
      for (; board.isFree(cell) || board.at(cell)?.kind === 'campbell'; cell = board.walls.through(cell, heading)) {
        cells.add(cell);
      }
    }
  }
  return cells;
}

/** Scores what one Campbell might do next, against doing nothing. */
function judge(world: World, { weights, goal }: Aims): (who: Piece, cell: Cell, killed: readonly Piece[]) => number {
  const { board } = world;
  const forecast = new Forecast(world);
  const axed = cellsInMadmenLines(world);
  const family = board.all('campbell');
  const lead = Math.min(...family.map(({ cell }) => goal.stepsTo(cell)));
  const risks = ROOMS.map((room) => riskOf(world, forecast.in(room)));
  const riskAt = (cell: Cell, killed: readonly Piece[]): number =>
    killed.length > 0 ? riskOf(world, forecast.in(roomOf(cell), killed)) : (risks[roomOf(cell)] ?? 0);
  return (who, cell, killed) => {
    let score = weights.advance * (goal.stepsTo(who.cell) - goal.stepsTo(cell));
    score += weights.lead * Math.max(0, lead - goal.stepsTo(cell));
    if (!killed.some(({ kind }) => kind === 'madman')) {
      score += weights.axe * (Number(axed.has(who.cell)) - Number(axed.has(cell)));
    }
    for (const other of killed.length > 0 ? family : [who]) {
      score += weights.danger * (riskAt(other.cell, []) - riskAt(other === who ? cell : other.cell, killed));
    }
    return score + sum(killed.map((piece) => worthOf(world, piece, weights)));
  };
}

function takeBestShot(plan: TurnPlan, aims: Aims): boolean {
  const { world } = plan;
  const armed = world.board.all('campbell').filter(({ acted }) => !acted);
  const shots = armed.flatMap((campbell) => shotsAlong(world, campbell, walksOf(world, campbell, world.steps)));
  if (shots.length === 0) return false;
  const score = judge(world, aims);
  const gain = ({ shooter, from, steps, killed }: Shot): number =>
    score(shooter, from, killed) - aims.weights.step * steps;
  const best = must(leastBy(shots, (shot) => -gain(shot)));
  if (gain(best) <= 0) return false;
  plan.shoot(best);
  return true;
}

/** The walk that gains most for its steps, so that a short flight comes before a long run. */
function takeBestWalk(plan: TurnPlan, aims: Aims): boolean {
  const { world } = plan;
  if (world.steps === 0) return false;
  const score = judge(world, aims);
  let best: { campbell: Piece; cell: Cell; rate: number } | undefined;
  for (const campbell of world.board.all('campbell')) {
    const walks = walksOf(world, campbell, world.steps);
    for (const cell of walks.cells) {
      const rate = score(campbell, cell, []) / (walks.stepsTo(cell) + 2);
      if (rate > (best?.rate ?? 0.001)) best = { campbell, cell, rate };
    }
  }
  if (best) plan.move(best.campbell, best.cell);
  return best !== undefined;
}

export function planCampbells(plan: TurnPlan, reweigh: Reweigh): void {
  const weights = reweighed(WEIGHTS, reweigh);
  for (const act of [takeBestShot, takeBestWalk]) {
    const aims = { weights, goal: goalOf(plan.world) };
    for (let acted = true; acted && plan.isOpen; ) acted = (wantsOut(plan.world) && dash(plan)) || act(plan, aims);
  }
}
