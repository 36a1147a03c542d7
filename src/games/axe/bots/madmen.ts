import { SIDES, straightSteps } from '../../../engine/grid.js';
import { leastBy, sortedBy } from '../../../engine/lists.js';
import { must } from '../../../engine/result.js';
import type { Piece } from '../board.js';
import { chop } from '../carpentry.js';
import { areCampbellsPrey, type Chain, chainsFrom, endOf, isFatal } from '../chain.js';
import { Flood, UNREACHED } from '../flood.js';
import { beyond, CELL_COUNT, type Cell, HEADINGS, NOWHERE, OUTSIDE, roomOf, squareOf } from '../house.js';
import { kill } from '../kill.js';
import { Menace } from '../menace.js';
import { stridesOf } from '../reach.js';
import { isOverrun, type World } from '../world.js';
import { type Draft, riskOf, type Taste, toTaste } from './draft.js';

const WEIGHTS = { zombie: 1, guard: 1, jailer: 2, pack: 6, campbell: 9, danger: 10, shot: 6, near: 0.15, chains: 40 };
type Weights = typeof WEIGHTS;

function worthOf(world: World, { kind, cell }: Piece, weights: Weights): number {
  if (kind !== 'zombie') return kind === 'pack' ? weights.pack : weights.campbell;
  const { board, options, allied } = world;
  const room = roomOf(cell);
  // The zombies outside are all that keeps the Campbells from winning.
  if (room === OUTSIDE && board.has('campbell') && board.crowdIn(room) <= options.threshold + 3) {
    return allied ? weights.zombie + weights.jailer : -weights.jailer;
  }
  return weights.zombie + (board.crowdIn(room) > board.zombiesIn(room) ? weights.guard : 0);
}

/** Steps to the nearest quarry. One that walls shut in is reckoned in a straight line, which leads to a chop. */
function distanceToQuarry(world: World): (cell: Cell) => number {
  const { board } = world;
  const prizes = [...board.all('pack'), ...(areCampbellsPrey(world) ? board.all('campbell') : [])];
  const quarry = (prizes.length > 0 ? prizes : board.all('zombie')).map(({ cell }) => cell);
  const flood = new Flood(board.walls, quarry);
  const asTheCrowFlies = (cell: Cell): number =>
    Math.min(UNREACHED, ...quarry.map((other) => straightSteps(squareOf(cell), squareOf(other))));
  return (cell) => (flood.stepsTo(cell) < UNREACHED ? flood.stepsTo(cell) : 50 + asTheCrowFlies(cell));
}

/** For each cell, from 0 to 1, how easily a Campbell could get a line on it next turn. */
function linesOfFire(world: World): Float32Array {
  const { board, options } = world;
  const exposure = new Float32Array(CELL_COUNT);
  if (world.allied || board.all('pack').length > 3) return exposure;
  const range = options.dice * 4.5;
  const starts = board.all('campbell').map(({ cell }) => cell);
  const walks = new Flood(board.walls, starts, (cell) => !isOverrun(world, roomOf(cell)), range);
  for (const from of walks.cells) {
    const ease = Math.max(0, 1 - walks.stepsTo(from) / (range + 1));
    for (let heading = 0; heading < 4; heading++) {
      for (let cell = from; cell !== NOWHERE; cell = board.walls.through(cell, heading)) {
        exposure[cell] = Math.max(exposure[cell] ?? 0, ease);
      }
    }
  }
  return exposure;
}

function playMadman(draft: Draft, madman: Piece, weights: Weights, exposure: Float32Array): void {
  const { world } = draft;
  const menace = new Menace(world);
  const distance = distanceToQuarry(world);
  const standing = (cell: Cell, dead?: readonly Piece[]): number =>
    -weights.danger * riskOf(world, menace.in(roomOf(cell), dead)) -
    weights.shot * (exposure[cell] ?? 0) -
    weights.near * distance(cell);
  const chainScore = (chain: Chain): number =>
    chain.victims.reduce(
      (score, piece) => score + worthOf(world, piece, weights),
      standing(endOf(chain), chain.victims),
    );

  const from = squareOf(madman.cell);
  const chains = chainsFrom(world, { madman, victims: [] }, weights.chains).filter((each) => !isFatal(world, each));
  const chain = leastBy(chains, (each) => -chainScore(each));
  const cells = [madman.cell, ...stridesOf(world, madman).filter((cell) => !isOverrun(world, roomOf(cell)))];
  const cell = must(leastBy(cells, (each) => -standing(each)));
  const walls = HEADINGS.filter((heading) => world.board.walls.stands(madman.cell, heading));
  const choices = [
    { score: standing(cell), act: () => draft.move(madman, cell) },
    ...walls.map((heading) => ({
      // A chop costs a turn in which he might have run across a room.
      score:
        standing(madman.cell) + weights.near * (distance(madman.cell) - distance(beyond(madman.cell, heading)) - 7),
      act: () => draft.give(chop, from, must(SIDES[heading])),
    })),
  ];
  if (chain) {
    const victims = chain.victims.map((victim) => squareOf(victim.cell));
    choices.push({ score: chainScore(chain), act: () => draft.give(kill, from, ...victims) });
  }
  must(leastBy(choices, ({ score }) => -score)).act();
}

export function planMadmen(draft: Draft, taste: Taste): void {
  const weights = toTaste(WEIGHTS, taste);
  const exposure = linesOfFire(draft.world);
  for (const madman of sortedBy(draft.world.board.all('madman'), () => taste(1))) {
    if (draft.isOpen && !madman.acted) playMadman(draft, madman, weights, exposure);
  }
}
