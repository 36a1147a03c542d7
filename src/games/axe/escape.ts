import type { Square } from '../../engine/board/grid.js';
import { capitalised, counted } from '../../util/words.js';
import { onlyFor, ownPiece } from './actors.js';
import type { Piece } from './board.js';
import { figureOf } from './events.js';
import { floodFrom, UNREACHED } from './flood.js';
import { RIM, squareOf } from './house.js';
import { whyCannotMove } from './move.js';
import { called } from './names.js';
import { verb } from './verb.js';
import { livingIn, pieceOn, type World } from './world.js';

function leave(world: World, piece: Piece): void {
  world.tell?.({ type: 'escaped', piece: figureOf(piece) });
  world.board.remove(piece);
  if (piece.kind === 'pack') {
    world.ending = world.escaped > 0 ? 'stalemate' : 'pack-escaped';
  } else {
    world.steps--;
    world.escaped++;
  }
}

function whyCannotEscape(world: World, piece: Piece): string | undefined {
  if (piece.kind === 'zombie' || piece.kind === 'madman') return 'Only a Campbell or a pack can escape.';
  if (!RIM.has(piece.cell)) return `${capitalised(called(piece))} is not at the rim of the board.`;
  return whyCannotMove(world, piece);
}

export const escape = verb<{ from: Square }>({
  name: 'escape',
  summary: 'Step off the rim of the board with a Campbell or, once none is left, a pack',
  rule: 'Escaping',
  args: { from: ownPiece('Who escapes?', whyCannotEscape) },
  act: (world, { from }) => leave(world, pieceOn(world, from)),
});

/** The round in which a pack that walks straight on would step off. */
function roundOfEscape({ board, round }: World, pack: Piece): number {
  return round + floodFrom(board.walls, 'rim').stepsTo(pack.cell) + Number(pack.acted);
}

export function whyCannotMarch(world: World, piece: Piece): string | undefined {
  if (livingIn(world).length > 0) return 'A pack marches only once no Campbell or madman is left to stop it.';
  if (piece.kind !== 'pack') return 'Only a pack marches.';
  const rounds = roundOfEscape(world, piece) - world.round;
  if (rounds >= UNREACHED) return `${capitalised(called(piece))} is walled in.`;
  if (world.round + rounds <= world.options.rounds) return undefined;
  return `${capitalised(called(piece))} needs ${counted(rounds, 'more round')}, and the game ends before that.`;
}

/** Spares the last player twenty turns against nobody. */
export const march = verb<{ from: Square }>({
  name: 'march',
  summary: 'With nobody left to stop it, walk a pack all the way off the board at once',
  rule: 'Escaping',
  refuse: onlyFor('zombies', 'march'),
  args: { from: ownPiece('Which pack marches?', whyCannotMarch) },
  act(world, { from }) {
    const pack = pieceOn(world, from);
    const way = floodFrom(world.board.walls, 'rim').wayTo(pack.cell).reverse();
    world.round = roundOfEscape(world, pack);
    if (way.length > 1) world.tell?.({ type: 'moved', piece: figureOf(pack), way: way.map(squareOf) });
    world.board.remove(pack);
    world.tell?.({ type: 'escaped', piece: figureOf({ ...pack, cell: way.at(-1) ?? pack.cell }) });
    world.ending = 'pack-escaped';
  },
});
