import { SIDES } from '../../../engine/board/grid.js';
import { ok, refused } from '../../../util/result.js';
import { verb } from '../events.js';
import { wallPreview } from '../present/previews.js';
import { isBetweenRooms, squareOf } from '../rules/house.js';
import { changeWall } from '../rules/walls.js';
import { inWorld, worldAt } from '../rules/world.js';
import { idlePiece, onlyFor, sideOfActor } from './arguments.js';

export const wall = verb({
  name: 'wall',
  summary: 'Close an open side of a Campbell’s square that lies between two rooms',
  rule: 'Building walls',
  refuse: onlyFor('campbells', 'build walls'),
})
  .arg('from', idlePiece('Who builds?'))
  .arg(
    'direction',
    sideOfActor('Close which side?', ({ board }, { cell }, heading) => {
      const side = `${SIDES[heading]} side of ${squareOf(cell)}`;
      if (!isBetweenRooms(cell, heading)) {
        return refused(`The ${side} is not between two rooms: build in a doorway or a gap.`);
      }
      return board.walls.stands(cell, heading) ? refused(`A wall already stands on the ${side}.`) : ok(heading);
    }),
  )
  .does({
    preview: (position, { from, direction }) => wallPreview(worldAt(position), from, direction, 'built'),
    effect: (play, { from, direction }) => inWorld(play, (world) => changeWall(world, from, direction, 'built')),
  });
