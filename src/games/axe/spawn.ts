import type { Square } from '../../engine/board/grid.js';
import { sortedBy } from '../../util/lists.js';
import { capitalised } from '../../util/words.js';
import { fromPrey, onlyFor, ownPiece, whyActed, whyNotFree } from './actors.js';
import type { Piece } from './board.js';
import { cellOf, squareOf } from './house.js';
import { called } from './names.js';
import { isStifled, spawningCells, spawnOn } from './packs.js';
import { verb } from './verb.js';
import { pieceOn, type World, worldAt } from './world.js';

function whyCannotSpawn(world: World, piece: Piece): string | undefined {
  if (piece.kind !== 'pack') return `Only a pack spawns, and ${squareOf(piece.cell)} holds a zombie.`;
  if (isStifled(world, piece)) return `${capitalised(called(piece))} cannot spawn while a madman is beside it.`;
  return whyActed(world, piece);
}

export const spawn = verb<{ from: Square; square: Square }>({
  name: 'spawn',
  summary: 'Choose where a pack’s new zombie appears; it acts from your next turn',
  rule: 'Packs',
  refuse: onlyFor('zombies', 'spawn'),
  args: {
    from: ownPiece('Which pack spawns?', whyCannotSpawn),
    square: {
      form: 'square',
      option: 'target',
      prompt: 'Spawn where?',
      candidates(position, { from }) {
        const cells = spawningCells(worldAt(position), pieceOn(worldAt(position), from));
        return sortedBy(cells, (cell) => fromPrey(position).stepsTo(cell)).map(squareOf);
      },
      refuse(position, { from, square }) {
        const world = worldAt(position);
        if (spawningCells(world, pieceOn(world, from)).includes(cellOf(square))) return undefined;
        return whyNotFree(world, square) ?? `${square} is not adjacent to ${from}: no diagonals, and no wall between.`;
      },
    },
  },
  preview: (_, { square }) => ({ marks: [{ kind: 'arrived', at: square }] }),
  act(world, { from, square }) {
    spawnOn(world, pieceOn(world, from), cellOf(square));
    world.tell?.({ type: 'spawned', squares: [square] });
  },
});
