import type { Square } from '../../engine/board/grid.js';
import { capitalised, counted } from '../../util/words.js';
import { ownPiece, whyActed, whyNotFree } from './actors.js';
import type { Piece } from './board.js';
import { destinationsOf, walksAt } from './destinations.js';
import { figureOf, type Position } from './events.js';
import { type Flood, UNREACHED } from './flood.js';
import { type Cell, cellOf, headingTo, OUTSIDE, roomCalled, roomName, roomOf, squareOf } from './house.js';
import { called } from './names.js';
import { stridesOf, walksOf } from './reach.js';
import { COLOURS } from './scene.js';
import { verb } from './verb.js';
import { roomWarning } from './warnings.js';
import { isOverrun, pieceOn, type World, worldAt } from './world.js';

export function whyCannotMove(world: World, piece: Piece): string | undefined {
  if (piece.kind === 'campbell') return world.steps > 0 ? undefined : 'The Campbells have no step left this turn.';
  if (piece.kind === 'pack' && world.board.has('campbell')) return 'Packs stay put while a Campbell is on the board.';
  return whyActed(world, piece);
}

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

function whyNoStride(position: Position, piece: Piece, to: Cell): string | undefined {
  const world = worldAt(position);
  if (position.remember(`strides ${piece.cell}`, () => stridesOf(world, piece)).includes(to)) return undefined;
  const [start, end] = [squareOf(piece.cell), squareOf(to)];
  if (headingTo(piece.cell, to) === undefined) return `${end} is not in a straight line from ${start}.`;
  const isClear = world.board.linesFrom(piece.cell, UNREACHED).includes(to);
  if (!isClear) return `A wall or a piece stands between ${start} and ${end}.`;
  return piece.kind === 'pack' ? 'A pack goes only 1 square.' : 'A zombie goes only 1 or 2 squares.';
}

export const move = verb<{ from: Square; to: Square }>({
  name: 'move',
  summary: 'Move a piece: a Campbell by the shortest way, any other in a straight line',
  rule: 'Moving',
  args: {
    from: ownPiece('Who moves?', whyCannotMove),
    to: {
      form: 'square',
      option: 'target',
      prompt: 'Move where?',
      candidates: (position, { from }) =>
        position.remember(`destinations ${from}`, () => destinationsOf(position, pieceOn(worldAt(position), from))),
      refuse(position, { from, to }) {
        const world = worldAt(position);
        const piece = pieceOn(world, from);
        if (to === from) return `${capitalised(called(piece))} is already there.`;
        return (
          whyNotFree(world, to) ??
          (piece.kind === 'campbell'
            ? whyNoWalk(world, walksAt(position, piece), cellOf(to))
            : whyNoStride(position, piece, cellOf(to)))
        );
      },
    },
  },
  preview(position, { from, to }) {
    const world = worldAt(position);
    const [piece, room] = [pieceOn(world, from), roomOf(cellOf(to))];
    const squares = piece.kind === 'campbell' ? walksAt(position, piece).wayTo(cellOf(to)).map(squareOf) : [from, to];
    return {
      marks: [{ kind: 'way', squares, colour: COLOURS[world.turn], style: 'planned' }],
      ...(world.turn !== 'zombies' && roomWarning(position, piece, room, world.board.crowdIn(room))),
    };
  },
  act(world, { from, to }) {
    const [piece, end] = [pieceOn(world, from), cellOf(to)];
    const way = piece.kind === 'campbell' ? walksOf(world, piece, world.steps).wayTo(end) : [piece.cell, end];
    world.tell?.({ type: 'moved', piece: figureOf(piece), way: way.map(squareOf) });
    world.board.put(piece, end);
    if (piece.kind === 'campbell') world.steps -= way.length - 1;
    else piece.acted = true;
  },
});
