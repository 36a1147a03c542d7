import type { Cell } from '../../../engine/board/cells.js';
import { Flood, UNREACHED } from '../../../engine/board/flood.js';
import { capitalised, counted } from '../../../util/words.js';
import { type Position, verb } from '../events.js';
import { destinationsOf } from '../present/destinations.js';
import { roomWarning } from '../present/previews.js';
import { COLOURS } from '../present/scene.js';
import { walksAt } from '../present/searches.js';
import type { Piece } from '../rules/board.js';
import { cellOf, headingTo, OUTSIDE, roomCalled, roomName, roomOf, squareOf } from '../rules/house.js';
import { movePiece, straightMovesOf, whyCannotMove } from '../rules/moving.js';
import { called } from '../rules/names.js';
import { inWorld, isOverrun, type World, worldAt } from '../rules/world.js';
import { ownPiece, readCell, whyNotFree } from './arguments.js';

function whyNoWalk(world: World, walks: Flood, to: Cell): string | undefined {
  const [room, steps] = [roomOf(to), walks.stepsTo(to)];
  if (steps <= world.steps) return undefined;
  if (isOverrun(world, room)) {
    const cure = room === OUTSIDE ? 'from the windows' : 'through a doorway';
    const holds = `${world.board.crowdIn(room)} of ${world.options.threshold}`;
    return `${capitalised(roomCalled(roomName(room)))} is overrun (${holds}), so no Campbell enters: thin it ${cure}.`;
  }
  if (steps === UNREACHED) return `Walls, pieces or overrun rooms block every way to ${squareOf(to)}.`;
  return `${squareOf(to)} is ${counted(steps, 'step')} away, and the Campbells have ${world.steps} left.`;
}

function whyNoStraightMove(position: Position, piece: Piece, to: Cell): string | undefined {
  const world = worldAt(position);
  if (position.remember(`straight moves ${piece.cell}`, () => straightMovesOf(world, piece)).includes(to))
    return undefined;
  const [start, end] = [squareOf(piece.cell), squareOf(to)];
  if (headingTo(piece.cell, to) === undefined) return `${end} is not in a straight line from ${start}.`;
  const isClear = world.board.linesFrom(piece.cell, UNREACHED).includes(to);
  if (!isClear) return `A wall or a piece stands between ${start} and ${end}.`;
  return piece.kind === 'pack' ? 'A pack goes only 1 square.' : 'A zombie goes only 1 or 2 squares.';
}

export const move = verb({
  name: 'move',
  summary: 'Move a piece: a Campbell by the shortest way, any other in a straight line',
  rule: 'Moving',
})
  .arg(
    'from',
    ownPiece('Who moves?', (position, piece) => whyCannotMove(worldAt(position), piece)),
  )
  .arg('to', {
    form: 'square',
    option: 'target',
    prompt: 'Move where?',
    candidates: (position, { from }) =>
      position.remember(`destinations ${from.cell}`, () => destinationsOf(position, from)),
    read: readCell,
    distanceTo(position, goal) {
      const flood = worldAt(position).board.walls.flood([cellOf(goal)]);
      return (from) => {
        const steps = flood.stepsTo(cellOf(from));
        return steps === UNREACHED ? Infinity : steps;
      };
    },
    refuse(position, to, { from: piece }) {
      const world = worldAt(position);
      if (to === piece.cell) return `${capitalised(called(piece))} is already there.`;
      return (
        whyNotFree(world, to) ??
        (piece.kind === 'campbell'
          ? whyNoWalk(world, walksAt(position, piece), to)
          : whyNoStraightMove(position, piece, to))
      );
    },
  })
  .does({
    preview(position, { from: piece, to }) {
      const { board, turn } = worldAt(position);
      const way = piece.kind === 'campbell' ? walksAt(position, piece).wayTo(to) : [piece.cell, to];
      return {
        marks: [{ kind: 'way', squares: way.map(squareOf), colour: COLOURS[turn], style: 'planned' }],
        ...(turn !== 'zombies' && roomWarning(position, piece, roomOf(to), board.crowdIn(roomOf(to)))),
      };
    },
    effect: (play, { from, to }) => inWorld(play, (world) => movePiece(world, from, to)),
  });
