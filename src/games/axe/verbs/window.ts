import { SIDES } from '../../../engine/board/grid.js';
import { sortedBy } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { capitalised, listOf } from '../../../util/words.js';
import { verb } from '../events.js';
import { shotChoice, shotPreview } from '../present/previews.js';
import { whyActed } from '../rules/acts.js';
import type { Piece } from '../rules/board.js';
import { squareOf, windowsOf } from '../rules/house.js';
import { called } from '../rules/names.js';
import { blastOf, fire, friendsAmong, seenFromWindows, whyNoBlast } from '../rules/shots.js';
import { inWorld, worldAt } from '../rules/world.js';
import { NICKNAMES, onlyFor, ownPiece, readPiece } from './arguments.js';

function whyNotAtWindow(piece: Piece): string | undefined {
  if (windowsOf(piece.cell).length > 0) return undefined;
  return `${capitalised(called(piece))} is not at a window: those are on the outermost ring of squares in the house.`;
}

export const windowShot = verb({
  name: 'window',
  summary: 'From the house’s outermost ring, fire at any piece outside on that side',
  rule: 'Windows',
  refuse: onlyFor('campbells', 'shoot'),
})
  .arg(
    'from',
    ownPiece('Who shoots from a window?', (_, piece) => whyNotAtWindow(piece) ?? whyActed(piece)),
  )
  .arg('target', {
    form: 'square',
    option: 'target',
    prompt: 'Shoot at which piece outside?',
    nicknames: NICKNAMES,
    candidates(position, { from: shooter }) {
      const world = worldAt(position);
      const harm = (target: Piece): number => {
        const killed = blastOf(world.board, shooter, target);
        return friendsAmong(world, killed).length > 0 ? 0 : killed.length;
      };
      return sortedBy(seenFromWindows(world.board, shooter.cell), (target) => -harm(target)).map((target) => {
        const value = squareOf(target.cell);
        return { value, ...shotChoice(world, shooter, target, value) };
      });
    },
    read: readPiece,
    refuse(position, target, { from: shooter }) {
      const world = worldAt(position);
      const seen = position.remember(`seen ${shooter.cell}`, () => seenFromWindows(world.board, shooter.cell));
      if (seen.includes(target)) return whyNoBlast(world, blastOf(world.board, shooter, target));
      const sides = windowsOf(shooter.cell).map((heading) => must(SIDES[heading]));
      return `From ${squareOf(shooter.cell)} you can hit only what is outside, ${listOf(sides, 'or')} of the house.`;
    },
  })
  .does({
    preview: (position, { from, target }) => shotPreview(worldAt(position), from, target),
    effect: (play, { from, target }) => inWorld(play, (world) => fire(world, from, target, { window: true })),
  });
