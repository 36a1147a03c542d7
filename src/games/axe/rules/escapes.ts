import { Flood, passagesOf, UNREACHED } from '../../../engine/board/flood.js';
import { capitalised, counted } from '../../../util/words.js';
import { figureOf } from '../events.js';
import type { Piece } from './board.js';
import { beyond, CELL_COUNT, RIM, squareOf } from './house.js';
import { whyCannotMove } from './moving.js';
import { called } from './names.js';
import { livingIn, type World } from './world.js';

const FROM_RIM_THROUGH_WALLS = new Flood(passagesOf(CELL_COUNT, beyond), [...RIM]);

export function leaveBoard(world: World, piece: Piece): void {
  world.tell?.({ type: 'escaped', piece: figureOf(piece) });
  world.board.remove(piece);
  if (piece.kind === 'pack') {
    world.ending = world.escaped > 0 ? 'stalemate' : 'pack-escaped';
  } else {
    world.steps--;
    world.escaped++;
  }
}

export function whyCannotEscape(world: World, piece: Piece): string | undefined {
  if (piece.kind === 'zombie' || piece.kind === 'madman') return 'Only a Campbell or a pack can escape.';
  if (!RIM.has(piece.cell)) return `${capitalised(called(piece))} is not at the rim of the board.`;
  return whyCannotMove(world, piece);
}

/** The round in which a pack that walks straight on would step off. A madman might chop any wall out of its way. */
function roundOfEscape({ board, round, turn }: World, pack: Piece): number {
  const ways = board.has('madman') ? FROM_RIM_THROUGH_WALLS : board.walls.floodFrom('rim');
  return round + ways.stepsTo(pack.cell) + Number(pack.acted || turn !== 'zombies');
}

/** Whether any pack could still leave the board by the last round. */
export function canPackGetOut(world: World): boolean {
  return world.board.all('pack').some((pack) => roundOfEscape(world, pack) <= world.options.rounds);
}

export function whyCannotMarch(world: World, piece: Piece): string | undefined {
  if (livingIn(world).length > 0) return 'A pack marches only once no Campbell or madman is left to stop it.';
  if (piece.kind !== 'pack') return 'Only a pack marches.';
  const rounds = roundOfEscape(world, piece) - world.round;
  if (rounds >= UNREACHED) return `${capitalised(called(piece))} is walled in.`;
  if (world.round + rounds <= world.options.rounds) return undefined;
  return `${capitalised(called(piece))} needs ${counted(rounds, 'more round')}, and the game ends before that.`;
}

export function marchOut(world: World, pack: Piece): void {
  const way = world.board.walls.floodFrom('rim').wayTo(pack.cell).reverse();
  world.round = roundOfEscape(world, pack);
  if (way.length > 1) world.tell?.({ type: 'moved', piece: figureOf(pack), way: way.map(squareOf) });
  world.board.remove(pack);
  world.tell?.({ type: 'escaped', piece: figureOf({ ...pack, cell: way.at(-1) ?? pack.cell }) });
  world.ending = 'pack-escaped';
}
