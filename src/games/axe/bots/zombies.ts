import type { Cell } from '../../../engine/board/cells.js';
import { NOWHERE } from '../../../engine/board/cells.js';
import { leastBy, sortedBy, sum } from '../../../util/lists.js';
import type { Piece } from '../rules/board.js';
import { whyCannotMarch } from '../rules/escapes.js';
import { Forecast } from '../rules/forecast.js';
import { canSendHorde, idleIn } from '../rules/horde.js';
import { facesDoor, HEADINGS, OUTSIDE, RIM, ROOMS, type Room, roomOf } from '../rules/house.js';
import { straightMovesOf } from '../rules/moving.js';
import { spawningCells } from '../rules/packs.js';
import { isOverrun, livingIn, type World } from '../rules/world.js';
import { type TurnPlan } from './turn-plan.js';
import type { Reweigh } from './weights.js';
import { reweighed } from './weights.js';

const WEIGHTS = {
  campbell: 6,
  madman: 3,
  escort: 12,
  guard: 1.5,
  muster: 12,
  garrison: 5,
  reserve: 4,
  step: 0.5,
  scatter: 12,
};
type Weights = typeof WEIGHTS;

/** Sends in just enough to overrun the room, sparing those outside if it can. Says whether that worked. */
export function storm(plan: TurnPlan, room: Room): boolean {
  const { world } = plan;
  const isInside = (cell: Cell): boolean => roomOf(cell) === room;
  const toRoom = world.board.walls.floodFrom(room);
  const near = world.board.pieces('zombies').filter(({ cell }) => toRoom.stepsTo(cell) <= 2);
  const turnOf = ({ kind, cell }: Piece): number =>
    kind === 'pack' ? 2.5 : toRoom.stepsTo(cell) + (roomOf(cell) === OUTSIDE ? 3 : 0);
  const entries = near.flatMap((piece) => (isInside(piece.cell) ? [] : piece.cell));
  const blocksEntry = (cell: Cell): boolean =>
    HEADINGS.some((heading) => entries.includes(world.board.walls.through(cell, heading)));
  for (const piece of sortedBy(near, turnOf)) {
    if (isOverrun(world, room)) break;
    const isPack = piece.kind === 'pack';
    if (piece.acted || (!isPack && isInside(piece.cell) && !blocksEntry(piece.cell))) continue;
    const cells = (isPack ? spawningCells(world, piece) : straightMovesOf(world, piece)).filter(isInside);
    const cell = leastBy(cells, (each) => Number(blocksEntry(each)));
    if (cell === undefined) continue;
    if (isPack) plan.spawn(piece, cell);
    else plan.move(piece, cell);
  }
  return isOverrun(world, room);
}

/** The rooms with prey that might be overrun now, those with most first. */
export function roomsToStorm(world: World, forecast: Forecast): Room[] {
  const preyIn = (room: Room): number => livingIn(world).filter(({ cell }) => roomOf(cell) === room).length;
  const rooms = ROOMS.filter((room) => forecast.in(room) >= world.options.threshold && preyIn(room) > 0);
  return sortedBy(rooms, (room) => -preyIn(room));
}

/** The pack that is nearest to the rim, once packs can walk. */
function leaderOf({ board }: World): Piece | undefined {
  if (board.has('campbell')) return undefined;
  const toRim = board.walls.floodFrom('rim');
  return leastBy(board.all('pack'), ({ cell }) => toRim.stepsTo(cell));
}

/** One step towards the rim, or off it. A zombie in the way is moved aside. */
export function leadPackOut(plan: TurnPlan): void {
  const { world } = plan;
  const { board } = world;
  const pack = leaderOf(world);
  if (!pack) return;
  if (!whyCannotMarch(world, pack)) return plan.march(pack);
  if (pack.acted) return;
  if (RIM.has(pack.cell)) return plan.escape(pack);
  const toRim = board.walls.floodFrom('rim');
  const ahead = HEADINGS.map((heading) => board.walls.through(pack.cell, heading)).filter(
    (cell) => cell !== NOWHERE && toRim.stepsTo(cell) < toRim.stepsTo(pack.cell),
  );
  for (const cell of sortedBy(ahead, (each) => Number(!board.isFree(each)))) {
    const blocker = board.at(cell);
    const [aside] = blocker?.kind === 'zombie' && !blocker.acted ? straightMovesOf(world, blocker) : [];
    if (blocker && aside !== undefined) plan.move(blocker, aside);
    if (board.isFree(cell)) return plan.move(pack, cell);
  }
}

/** The zombies outside keep the Campbells in. To be hard to shoot, they stand apart and out of line with the doors. */
function scatterOutside(plan: TurnPlan, most: number): void {
  const { world } = plan;
  const exposure = (zombie: Piece, cell: Cell): number => {
    const touching = HEADINGS.filter((heading) => (world.board.beside(cell, heading) ?? zombie) !== zombie);
    return touching.length + Number(facesDoor(cell));
  };
  const exposed = idleIn(world, OUTSIDE).filter((zombie) => exposure(zombie, zombie.cell) > 0);
  for (const zombie of exposed.slice(0, most)) {
    const cells = [zombie.cell, ...straightMovesOf(world, zombie).filter((cell) => roomOf(cell) === OUTSIDE)];
    plan.move(zombie, leastBy(cells, (cell) => exposure(zombie, cell)) ?? zombie.cell);
  }
}

function appealOf(world: World, room: Room, weights: Weights): number {
  const { board, options } = world;
  const isHere = ({ cell }: Piece): boolean => roomOf(cell) === room;
  const leader = leaderOf(world);
  const shortfall = options.threshold + weights.reserve - board.crowdIn(OUTSIDE);
  return (
    weights.campbell * Math.sqrt(board.all('campbell').filter(isHere).length) +
    weights.madman * Math.sqrt(board.all('madman').filter(isHere).length) +
    (leader && isHere(leader) ? weights.escort : 0) +
    (room === OUTSIDE && world.escaped === 0 ? weights.garrison * Math.max(0, shortfall) : 0)
  );
}

/** Each room's zombies go together, to wherever appeals most for the distance. */
function sendHordes(plan: TurnPlan, weights: Weights, reweigh: Reweigh): void {
  const { world } = plan;
  const { board } = world;
  const appeals = ROOMS.map((room) => appealOf(world, room, weights));
  for (const from of ROOMS) {
    const idle = idleIn(world, from);
    const mustStay = from === OUTSIDE && world.escaped === 0;
    if (idle.length === 0 || mustStay) continue;
    const isGuard = board.crowdIn(from) > board.zombiesIn(from) && idle.length < weights.muster;
    const worth = (room: Room): number => {
      const appeal = (appeals[room] ?? 0) + (room === from && isGuard ? weights.guard : 0);
      if (appeal === 0) return Number.NEGATIVE_INFINITY;
      const flood = board.walls.floodFrom(room);
      return reweigh(appeal) - (weights.step * sum(idle.map(({ cell }) => flood.stepsTo(cell)))) / idle.length;
    };
    const to = { room: leastBy(ROOMS, (room) => -worth(room)) ?? from };
    if (canSendHorde(world, from, to)) plan.horde(from, to);
  }
}

export function planZombies(plan: TurnPlan, reweigh: Reweigh): void {
  const weights = reweighed(WEIGHTS, reweigh);
  for (const room of roomsToStorm(plan.world, new Forecast(plan.world))) plan.attempt((trial) => storm(trial, room));
  leadPackOut(plan);
  if (plan.world.board.has('campbell')) scatterOutside(plan, weights.scatter);
  if (livingIn(plan.world).length > 0) sendHordes(plan, weights, reweigh);
}
