import { SIDES } from '../../../engine/grid.js';
import { leastBy, sum } from '../../../engine/lists.js';
import { must } from '../../../engine/result.js';
import { type Order, order } from '../../../engine/verb.js';
import { type Shot, shotsAlong } from '../blast.js';
import type { Piece } from '../board.js';
import { escape } from '../escape.js';
import { Flood, floodFrom } from '../flood.js';
import { type Cell, OUTSIDE, RIM, ROOMS, roomOf, squareOf } from '../house.js';
import { Menace } from '../menace.js';
import { walksOf } from '../reach.js';
import { shoot, windowShot } from '../shoot.js';
import { isOverrun, type World } from '../world.js';
import { type Draft, riskOf, type Taste, toTaste } from './draft.js';

const WEIGHTS = { zombie: 1, outside: 2, pack: 3, madman: 6, danger: 8, step: 0.35, advance: 0.15, lead: 0.15 };
type Weights = typeof WEIGHTS;

export function aimOf({ from, target, heading }: Shot): Order {
  return heading === undefined
    ? order(windowShot.name, squareOf(from), squareOf(target.cell))
    : order(shoot.name, squareOf(from), must(SIDES[heading]));
}

/** Gets a Campbell off the board if the steps allow, and says whether it did. */
export function dash(draft: Draft): boolean {
  const { world } = draft;
  if (world.steps === 0 || isOverrun(world, OUTSIDE)) return false;
  const toRim = floodFrom(world.board.walls, 'rim');
  for (const campbell of world.board.all('campbell').filter(({ cell }) => toRim.stepsTo(cell) < world.steps)) {
    const exit = walksOf(world, campbell, world.steps - 1).cells.find((cell) => RIM.has(cell));
    if (exit === undefined) continue;
    draft.move(campbell, exit);
    draft.give(escape, squareOf(exit));
    return true;
  }
  return false;
}

function worthOf(world: World, { kind, cell }: Piece, weights: Weights): number {
  const { board, options, allied } = world;
  const packs = board.all('pack').length;
  // Madmen are useful until the packs are few enough for them to turn on the family.
  if (kind === 'madman') return weights.madman * Math.max(-0.5, Math.min(1, (3.5 - packs) / 1.5));
  const keepsUsIn = roomOf(cell) === OUTSIDE && board.crowdIn(OUTSIDE) >= options.threshold - 2;
  const unleashesMadmen = !allied && packs <= 3 && board.has('madman');
  const worth = kind === 'zombie' ? weights.zombie : unleashesMadmen ? 0 : weights.pack;
  return worth + (keepsUsIn ? weights.outside : 0);
}

/** Scores what one Campbell might do next, against doing nothing. */
function judge(world: World, weights: Weights): (who: Piece, cell: Cell, killed: readonly Piece[]) => number {
  const { board } = world;
  const menace = new Menace(world);
  const undead = board.pieces('zombies').map(({ cell }) => cell);
  const goal = world.escaped > 0 ? new Flood(board.walls, undead) : floodFrom(board.walls, 'rim');
  const family = board.all('campbell');
  const lead = Math.min(...family.map(({ cell }) => goal.stepsTo(cell)));
  const risks = ROOMS.map((room) => riskOf(world, menace.in(room)));
  const riskAt = (cell: Cell, killed: readonly Piece[]): number =>
    killed.length > 0 ? riskOf(world, menace.in(roomOf(cell), killed)) : (risks[roomOf(cell)] ?? 0);
  return (who, cell, killed) => {
    let score = weights.advance * (goal.stepsTo(who.cell) - goal.stepsTo(cell));
    score += weights.lead * Math.max(0, lead - goal.stepsTo(cell));
    for (const other of killed.length > 0 ? family : [who]) {
      score += weights.danger * (riskAt(other.cell, []) - riskAt(other === who ? cell : other.cell, killed));
    }
    return score + sum(killed.map((piece) => worthOf(world, piece, weights)));
  };
}

function takeBestShot(draft: Draft, weights: Weights): boolean {
  const { world } = draft;
  const armed = world.board.all('campbell').filter(({ acted }) => !acted);
  const shots = armed.flatMap((campbell) => shotsAlong(world, campbell, walksOf(world, campbell, world.steps)));
  if (shots.length === 0) return false;
  const score = judge(world, weights);
  const gain = ({ shooter, from, steps, killed }: Shot): number => score(shooter, from, killed) - weights.step * steps;
  const best = must(leastBy(shots, (shot) => -gain(shot)));
  if (gain(best) <= 0) return false;
  draft.move(best.shooter, best.from);
  draft.give(best.heading === undefined ? windowShot : shoot, ...aimOf(best).words);
  return true;
}

/** The walk that gains most for its steps, so that a short flight comes before a long run. */
function takeBestWalk(draft: Draft, weights: Weights): boolean {
  const { world } = draft;
  if (world.steps === 0) return false;
  const score = judge(world, weights);
  let best: { campbell: Piece; cell: Cell; rate: number } | undefined;
  for (const campbell of world.board.all('campbell')) {
    const walks = walksOf(world, campbell, world.steps);
    for (const cell of walks.cells) {
      const rate = score(campbell, cell, []) / (walks.stepsTo(cell) + 2);
      if (rate > (best?.rate ?? 0.001)) best = { campbell, cell, rate };
    }
  }
  if (best) draft.move(best.campbell, best.cell);
  return best !== undefined;
}

export function planCampbells(draft: Draft, taste: Taste): void {
  const weights = toTaste(WEIGHTS, taste);
  // With two players one escape is enough, and the rest are needed for the fight.
  const mayLeave = (): boolean => draft.world.escaped === 0;
  while (draft.isOpen) {
    if (!((mayLeave() && dash(draft)) || takeBestShot(draft, weights) || takeBestWalk(draft, weights))) break;
  }
}
