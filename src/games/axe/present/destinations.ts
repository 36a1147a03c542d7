import type { Cell } from '../../../engine/board/cells.js';
import { NOWHERE } from '../../../engine/board/cells.js';
import { SIDES } from '../../../engine/board/grid.js';
import type { Choice } from '../../../engine/verb.js';
import { leastBy, unique } from '../../../util/lists.js';
import { counted } from '../../../util/words.js';
import type { Position } from '../events.js';
import type { Piece } from '../rules/board.js';
import { HEADINGS, headingTo, RIM, roomName, roomOf, squareOf, windowsOf } from '../rules/house.js';
import { straightMovesOf } from '../rules/moving.js';
import { isOverrun, type World, worldAt } from '../rules/world.js';
import { forecastAt, fromPrey, shotsAt, walksAt } from './searches.js';

const MOST_FIRING_LINES = 5;

/** Squares worth going to, best first, each with a few words on why. */
type Landmarks = (readonly [Cell | undefined, string])[];

/** For each name that `namesOf` gives, the first cell that has it. */
function firstOfEach(cells: readonly Cell[], namesOf: (cell: Cell) => string[]): Landmarks {
  const found = new Map<string, Cell>();
  for (const cell of cells) for (const name of namesOf(cell)) if (!found.has(name)) found.set(name, cell);
  return Array.from(found, ([name, cell]) => [cell, name]);
}

/** The other rooms that a cell opens on. */
function doorwaysOf({ board }: World, cell: Cell): string[] {
  const next = HEADINGS.map((heading) => board.walls.through(cell, heading));
  return next
    .filter((other) => other !== NOWHERE && roomOf(other) !== roomOf(cell))
    .map(roomOf)
    .map(roomName);
}

function landmarksOfCampbell(position: Position, campbell: Piece, cells: readonly Cell[]): Landmarks {
  const world = worldAt(position);
  const walks = walksAt(position, campbell);
  const exit = walks.cells.find((cell) => RIM.has(cell));
  const lines = shotsAt(position, campbell).filter(({ heading }) => heading !== undefined);
  const nearestByCluster = lines.filter((shot) => lines.find(({ killed }) => killed.includes(shot.target)) === shot);
  const firingLines = nearestByCluster.filter(({ steps }) => steps > 0).slice(0, MOST_FIRING_LINES);
  const isWindow = (cell: Cell): string[] => windowsOf(cell).map((heading) => `${SIDES[heading]} window`);
  // Where a window is out of reach, the last square on the way to it.
  const windows = firstOfEach(walks.cells, isWindow).slice(0, 3);
  const onTheWay = ([goal, name]: Landmarks[number]): Landmarks[number] =>
    goal === undefined || walks.stepsTo(goal) <= world.steps
      ? [goal, name]
      : [walks.wayTo(goal)[world.steps], `towards ${name.replace(' window', '')}`];
  const home = roomOf(campbell.cell);
  return [
    onTheWay([exit, 'the rim']),
    ...firingLines.map(({ from, killed }) => [from, `can shoot ${killed.length} there`] as const),
    ...windows.map(onTheWay),
    ...firstOfEach(cells, (cell) =>
      roomOf(cell) === home
        ? doorwaysOf(world, cell).map((name) => `${name} doorway`)
        : [`into ${roomName(roomOf(cell))}`],
    ),
  ];
}

/** Says nothing of chains, which are the madmen's to find. */
function landmarksOfMadman(world: World, madman: Piece, cells: readonly Cell[]): Landmarks {
  const { board } = world;
  const safe = cells.filter((cell) => !isOverrun(world, roomOf(cell)));
  const farthest = HEADINGS.map((heading): Landmarks[number] => [
    safe.findLast((cell) => headingTo(madman.cell, cell) === heading),
    `far ${SIDES[heading]}`,
  ]);
  // The middle lines of a room run through its doorways.
  const crossings = safe.filter((cell) =>
    HEADINGS.some((heading) => {
      const across = heading % 2 !== (headingTo(madman.cell, cell) ?? 0) % 2;
      let next = cell;
      while (across && board.isFree(next) && roomOf(next) === roomOf(cell)) next = board.walls.through(next, heading);
      return next !== NOWHERE && roomOf(next) !== roomOf(cell);
    }),
  );
  return [
    ...safe.filter((cell) => board.isBeside(cell, 'pack')).map((cell) => [cell, 'stops a pack'] as const),
    ...crossings.map((cell) => [cell, 'faces a doorway'] as const),
    ...farthest,
  ];
}

function landmarksOfZombie(position: Position, piece: Piece, cells: readonly Cell[]): Landmarks {
  const goal = piece.kind === 'pack' ? worldAt(position).board.walls.floodFrom('rim') : fromPrey(position);
  const best = leastBy(cells, (cell) => goal.stepsTo(cell));
  const isCloser = best !== undefined && goal.stepsTo(best) < goal.stepsTo(piece.cell);
  return [
    ...cells
      .filter((cell) => roomOf(cell) !== roomOf(piece.cell))
      .map((cell) => [cell, `into ${roomName(roomOf(cell))}`] as const),
    [isCloser ? best : undefined, piece.kind === 'pack' ? 'towards the rim' : 'closer to prey'],
  ];
}

function dangerOf(position: Position, cell: Cell): string {
  const [world, room] = [worldAt(position), roomOf(cell)];
  if (isOverrun(world, room)) return ', overrun: deadly';
  return forecastAt(position).in(room) >= world.options.threshold ? ', could be overrun next turn' : '';
}

/** Every square that a piece can move to, led by the few that a player is likely to want. */
export function destinationsOf(position: Position, piece: Piece): Choice[] {
  const world = worldAt(position);
  const walks = piece.kind === 'campbell' ? walksAt(position, piece) : undefined;
  const cells = walks
    ? walks.cells.slice(1).filter((cell) => walks.stepsTo(cell) <= world.steps)
    : straightMovesOf(world, piece);
  const landmarks =
    piece.kind === 'campbell'
      ? landmarksOfCampbell(position, piece, cells)
      : piece.kind === 'madman'
        ? landmarksOfMadman(world, piece, cells)
        : landmarksOfZombie(position, piece, cells);
  const reasons = new Map(landmarks.toReversed());
  const first = landmarks.flatMap(([cell]) => (cell === undefined || cell === piece.cell ? [] : cell));
  return unique([...first, ...cells]).map((cell) => {
    const [value, reason] = [squareOf(cell), reasons.get(cell)];
    const cost = walks ? `${counted(walks.stepsTo(cell), 'step')}, ` : '';
    const detail = world.turn === 'zombies' ? undefined : cost + roomName(roomOf(cell)) + dangerOf(position, cell);
    return { value, label: reason ? `${value} ${reason}` : value, detail };
  });
}
