import { SIDES, type Square } from '../../engine/board/grid.js';
import type { Preview } from '../../engine/verb.js';
import { must } from '../../util/result.js';
import { listOf } from '../../util/words.js';
import { headingOf, onlyFor, ownPiece, sideOfActor, whyActed } from './actors.js';
import { figureOf, type Position } from './events.js';
import { beyond, cellOf, isBetweenRooms, squareOf } from './house.js';
import { called } from './names.js';
import { walledIn } from './overrun.js';
import type { WallChange } from './state.js';
import { verb } from './verb.js';
import { copyOf, pieceOn, type World, worldAt } from './world.js';

type Args = { from: Square; direction: string };

function changeWall(world: World, { from, direction }: Args, change: WallChange['change']): void {
  const [piece, heading] = [pieceOn(world, from), headingOf(direction)];
  world.tell?.({ type: 'wall', by: figureOf(piece), side: must(SIDES[heading]), change });
  world.board.walls = world.board.walls.with(change, piece.cell, heading);
  piece.acted = true;
}

function previewOf(position: Position, args: Args, change: WallChange['change']): Preview {
  const { from, direction } = args;
  const other = squareOf(beyond(cellOf(from), headingOf(direction)));
  const text = `This ${change === 'built' ? 'closes' : 'opens'} the way between ${from} and ${other}.`;
  const marks = [{ kind: 'area', squares: [from, other], colour: 'yellow' }] as const;
  const after = copyOf(worldAt(position));
  changeWall(after, args, change);
  const trapped = walledIn(after);
  if (trapped.length <= walledIn(worldAt(position)).length) return { text, marks, ask: 'panel' };
  const warning = `Careful: ${listOf(trapped.map(called))} would be walled in, and die when your turn ends!`;
  return { text: `${text} ${warning}`, marks, ask: 'always' };
}

export const wall = verb<Args>({
  name: 'wall',
  summary: 'Close an open side of a Campbell’s square that lies between two rooms',
  rule: 'Building walls',
  refuse: onlyFor('campbells', 'build walls'),
  args: {
    from: ownPiece('Who builds?', whyActed),
    direction: sideOfActor('Close which side?', ({ board }, { cell }, heading) => {
      const side = `${SIDES[heading]} side of ${squareOf(cell)}`;
      if (!isBetweenRooms(cell, heading)) return `The ${side} is not between two rooms: build in a doorway or a gap.`;
      return board.walls.stands(cell, heading) ? `A wall already stands on the ${side}.` : undefined;
    }),
  },
  preview: (position, args) => previewOf(position, args, 'built'),
  act: (world, args) => changeWall(world, args, 'built'),
});

export const chop = verb<Args>({
  name: 'chop',
  summary: 'Chop down the wall on one side of a madman’s square',
  rule: 'Chopping',
  refuse: onlyFor('madmen', 'chop'),
  args: {
    from: ownPiece('Who chops?', whyActed),
    direction: sideOfActor('Chop which wall?', ({ board }, { cell }, heading) =>
      board.walls.stands(cell, heading)
        ? undefined
        : `No wall stands on the ${SIDES[heading]} side of ${squareOf(cell)}.`,
    ),
  },
  preview: (position, args) => previewOf(position, args, 'chopped'),
  act: (world, args) => changeWall(world, args, 'chopped'),
});
