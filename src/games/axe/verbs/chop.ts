import { SIDES } from '../../../engine/board/grid.js';
import { ok, refused } from '../../../util/result.js';
import { verb } from '../events.js';
import { wallPreview } from '../present/previews.js';
import { squareOf } from '../rules/house.js';
import { changeWall } from '../rules/walls.js';
import { inWorld, worldAt } from '../rules/world.js';
import { idlePiece, onlyFor, sideOfActor } from './arguments.js';

export const chop = verb({
  name: 'chop',
  summary: 'Chop down the wall on one side of a madman’s square',
  rule: 'Chopping',
  refuse: onlyFor('madmen', 'chop'),
})
  .arg('from', idlePiece('Who chops?'))
  .arg(
    'direction',
    sideOfActor('Chop which wall?', ({ board }, { cell }, heading) =>
      board.walls.stands(cell, heading)
        ? ok(heading)
        : refused(`No wall stands on the ${SIDES[heading]} side of ${squareOf(cell)}.`),
    ),
  )
  .does({
    preview: (position, { from, direction }) => wallPreview(worldAt(position), from, direction, 'chopped'),
    effect: (play, { from, direction }) => inWorld(play, (world) => changeWall(world, from, direction, 'chopped')),
  });
