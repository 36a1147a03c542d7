import { leastBy, sortedBy, sum } from '../../../util/lists.js';
import type { Piece } from '../board.js';
import { escape, march, whyCannotMarch } from '../escape.js';
import { floodFrom } from '../flood.js';
import { horde } from '../horde.js';
import {
  type Cell,
  facesDoor,
  HEADINGS,
  NOWHERE,
  OUTSIDE,
  RIM,
  ROOMS,
  type Room,
  roomName,
  roomOf,
  squareOf,
} from '../house.js';
import { Menace } from '../menace.js';
import { spawningCells } from '../packs.js';
import { stridesOf } from '../reach.js';
import { spawn } from '../spawn.js';
import { canSwarm, idleIn } from '../swarm.js';
import { isOverrun, livingIn, type World } from '../world.js';
import { type Draft, type Taste, toTaste } from './draft.js';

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
export function storm(draft: Draft, room: Room): boolean {
  const { world } = draft;
  const isInside = (cell: Cell): boolean => roomOf(cell) === room;
  const toRoom = floodFrom(world.board.walls, room);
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
    const cells = (isPack ? spawningCells(world, piece) : stridesOf(world, piece)).filter(isInside);
    const cell = leastBy(cells, (each) => Number(blocksEntry(each)));
    if (cell === undefined) continue;
    if (isPack) draft.give(spawn, squareOf(piece.cell), squareOf(cell));
    else draft.move(piece, cell);
  }
  return isOverrun(world, room);
}

/** The rooms with prey that might be overrun now, those with most first. */
export function roomsToStorm(world: World, menace: Menace): Room[] {
  const preyIn = (room: Room): number => livingIn(world).filter(({ cell }) => roomOf(cell) === room).length;
  const rooms = ROOMS.filter((room) => menace.in(room) >= world.options.threshold && preyIn(room) > 0);
  return sortedBy(rooms, (room) => -preyIn(room));
}

/** The pack that is nearest to the rim, once packs can walk. */
function leaderOf({ board }: World): Piece | undefined {
  if (board.has('campbell')) return undefined;
  const toRim = floodFrom(board.walls, 'rim');
  return leastBy(board.all('pack'), ({ cell }) => toRim.stepsTo(cell));
}

/** One step towards the rim, or off it. A zombie in the way is moved aside. */
export function leadPackOut(draft: Draft): void {
  const { world } = draft;
  const { board } = world;
  const pack = leaderOf(world);
  if (!pack) return;
  if (!whyCannotMarch(world, pack)) return draft.give(march, squareOf(pack.cell));
  if (pack.acted) return;
  if (RIM.has(pack.cell)) return draft.give(escape, squareOf(pack.cell));
  const toRim = floodFrom(board.walls, 'rim');
  const ahead = HEADINGS.map((heading) => board.walls.through(pack.cell, heading)).filter(
    (cell) => cell !== NOWHERE && toRim.stepsTo(cell) < toRim.stepsTo(pack.cell),
  );
  for (const cell of sortedBy(ahead, (each) => Number(!board.isFree(each)))) {
    const blocker = board.at(cell);
    const [aside] = blocker?.kind === 'zombie' && !blocker.acted ? stridesOf(world, blocker) : [];
    if (blocker && aside !== undefined) draft.move(blocker, aside);
    if (board.isFree(cell)) return draft.move(pack, cell);
  }
}

/** Those outside keep the Campbells in, so they stand apart and out of the doors' lines. */
function scatterOutside(draft: Draft, most: number): void {
  const { world } = draft;
  const exposure = (zombie: Piece, cell: Cell): number => {
    const touching = HEADINGS.filter((heading) => (world.board.beside(cell, heading) ?? zombie) !== zombie);
    return touching.length + Number(facesDoor(cell));
  };
  const exposed = idleIn(world, 'outside').filter((zombie) => exposure(zombie, zombie.cell) > 0);
  for (const zombie of exposed.slice(0, most)) {
    const cells = [zombie.cell, ...stridesOf(world, zombie).filter((cell) => roomOf(cell) === OUTSIDE)];
    draft.move(zombie, leastBy(cells, (cell) => exposure(zombie, cell)) ?? zombie.cell);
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
function sendHordes(draft: Draft, weights: Weights, taste: Taste): void {
  const { world } = draft;
  const { board } = world;
  const appeals = ROOMS.map((room) => appealOf(world, room, weights));
  for (const from of ROOMS) {
    const idle = idleIn(world, roomName(from));
    const mustStay = from === OUTSIDE && world.escaped === 0;
    if (idle.length === 0 || mustStay) continue;
    const isGuard = board.crowdIn(from) > board.zombiesIn(from) && idle.length < weights.muster;
    const worth = (room: Room): number => {
      const appeal = (appeals[room] ?? 0) + (room === from && isGuard ? weights.guard : 0);
      if (appeal === 0) return Number.NEGATIVE_INFINITY;
      const flood = floodFrom(board.walls, room);
      return taste(appeal) - (weights.step * sum(idle.map(({ cell }) => flood.stepsTo(cell)))) / idle.length;
    };
    const to = roomName(leastBy(ROOMS, (room) => -worth(room)) ?? from);
    if (canSwarm(world, roomName(from), to)) draft.give(horde, roomName(from), to);
  }
}

export function planZombies(draft: Draft, taste: Taste): void {
  const weights = toTaste(WEIGHTS, taste);
  for (const room of roomsToStorm(draft.world, new Menace(draft.world))) draft.attempt((trial) => storm(trial, room));
  leadPackOut(draft);
  if (draft.world.board.has('campbell')) scatterOutside(draft, weights.scatter);
  if (livingIn(draft.world).length > 0) sendHordes(draft, weights, taste);
}
