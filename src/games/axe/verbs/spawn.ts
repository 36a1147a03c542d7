import { sortedBy } from '../../../util/lists.js';
import { capitalised } from '../../../util/words.js';
import { verb } from '../events.js';
import { fromPrey } from '../present/searches.js';
import { whyActed } from '../rules/acts.js';
import type { Piece } from '../rules/board.js';
import { squareOf } from '../rules/house.js';
import { called } from '../rules/names.js';
import { isStifled, spawningCells, spawnZombie } from '../rules/packs.js';
import { inWorld, type World, worldAt } from '../rules/world.js';
import { onlyFor, ownPiece, readCell, whyNotFree } from './arguments.js';

function whyCannotSpawn(world: World, piece: Piece): string | undefined {
  if (piece.kind !== 'pack') return `Only a pack spawns, and ${squareOf(piece.cell)} holds a zombie.`;
  if (isStifled(world, piece)) return `${capitalised(called(piece))} cannot spawn while a madman is beside it.`;
  return whyActed(piece);
}

export const spawn = verb({
  name: 'spawn',
  summary: 'Choose where a pack’s new zombie appears; it acts from your next turn',
  rule: 'Packs',
  refuse: onlyFor('zombies', 'spawn'),
})
  .arg(
    'from',
    ownPiece('Which pack spawns?', (position, piece) => whyCannotSpawn(worldAt(position), piece)),
  )
  .arg('square', {
    form: 'square',
    option: 'target',
    prompt: 'Spawn where?',
    candidates: (position, { from }) =>
      sortedBy(spawningCells(worldAt(position), from), (cell) => fromPrey(position).stepsTo(cell)).map(squareOf),
    read: readCell,
    refuse(position, cell, { from }) {
      const world = worldAt(position);
      if (spawningCells(world, from).includes(cell)) return undefined;
      const apart = `${squareOf(cell)} is not adjacent to ${squareOf(from.cell)}: no diagonals, and no wall between.`;
      return whyNotFree(world, cell) ?? apart;
    },
  })
  .does({
    preview: (_, { square }) => ({ marks: [{ kind: 'arrived', at: squareOf(square) }] }),
    effect: (play, { from, square }) => inWorld(play, (world) => spawnZombie(world, from, square)),
  });
