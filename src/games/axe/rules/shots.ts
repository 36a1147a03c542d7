import type { Cell } from '../../../engine/board/cells.js';
import { NOWHERE } from '../../../engine/board/cells.js';
import type { Heading } from '../../../engine/board/flood.js';
import { Flood } from '../../../engine/board/flood.js';
import { figureOf } from '../events.js';
import { spendAct } from './acts.js';
import type { Board, Piece } from './board.js';
import { isOutsideOn, OUTSIDE, ROOMS, roomOf, squareOf, windowsOf } from './house.js';
import { bury, type World } from './world.js';

/** Everyone who dies when the shooter strikes the target. */
export function blastOf(board: Board, shooter: Piece, target: Piece): Piece[] {
  const reached = [target];
  for (let heading = 0; heading < 4; heading++) {
    if (board.beside(shooter.cell, heading) === target) reached.push(shooter);
  }
  for (const { kind, cell } of reached) {
    for (let heading = 0; heading < 4 && kind !== 'pack'; heading++) {
      const next = board.beside(cell, heading);
      if (next && !reached.includes(next)) reached.push(next);
    }
  }
  return reached.filter(({ kind, cell }) => kind !== 'pack' || !board.isBeside(cell, 'zombie'));
}

export function whyNoBlast({ round, options }: World, killed: readonly Piece[]): string | undefined {
  if (killed.length === 0) return 'That would kill nothing: a pack with a zombie beside it survives a shot.';
  const isEarly = round <= options.truce && killed.some(({ kind }) => kind === 'madman');
  const when = options.truce < options.rounds ? `until round ${options.truce + 1}` : 'at this table';
  return isEarly ? `That would kill a madman, and none can be shot ${when}.` : undefined;
}

export function fire(world: World, shooter: Piece, target: Piece, { window }: { window: boolean }): void {
  const killed = blastOf(world.board, shooter, target);
  const at = squareOf(target.cell);
  world.tell?.({ type: 'shot', by: figureOf(shooter), target: at, window, killed: killed.map(figureOf) });
  spendAct(world, shooter);
  // A Campbell who is shot counts for every enemy, or the family would gain by leaving one of them fewer to hunt.
  const madmenHunt = !world.allied && world.board.all('madman').some((madman) => !killed.includes(madman));
  bury(world, killed, madmenHunt ? ['zombies', 'madmen'] : ['zombies']);
}

/** The pieces that belong to the Campbells' seat. */
export function friendsAmong({ allied }: World, pieces: readonly Piece[]): Piece[] {
  return pieces.filter(({ kind }) => kind === 'campbell' || (allied && kind === 'madman'));
}

export function seenFromWindows(board: Board, from: Cell): Piece[] {
  const sides = windowsOf(from);
  return board.pieces().filter(({ cell }) => roomOf(cell) === OUTSIDE && sides.some((side) => isOutsideOn(cell, side)));
}

export interface Shot {
  readonly shooter: Piece;
  readonly from: Cell;
  readonly steps: number;
  readonly target: Piece;
  /** None for a shot from a window. */
  readonly heading: Heading | undefined;
  readonly killed: readonly Piece[];
}

/** The legal shots that spare friends: for each target, from the nearest square of each room. Nearest first. */
export function shotsAlong(world: World, shooter: Piece, walks: Flood): Shot[] {
  const { board } = world;
  const start = shooter.cell;
  const shots: Shot[] = [];
  const found = new Set<number>();
  const aim = (from: Cell, target: Piece | undefined, heading?: Heading): void => {
    if (!target || target.kind === 'campbell') return;
    const key = target.id * ROOMS.length + roomOf(from);
    if (found.has(key)) return;
    board.put(shooter, from);
    const killed = blastOf(board, shooter, target);
    board.put(shooter, NOWHERE);
    // Only the shooter's own death depends on where the shot is fired from, so only then is another square tried.
    if (killed.includes(shooter)) return;
    found.add(key);
    if (whyNoBlast(world, killed) || friendsAmong(world, killed).length > 0) return;
    shots.push({ shooter, from, steps: walks.stepsTo(from), target, heading, killed });
  };
  const windowsTried = new Set<number>();
  // The shooter is lifted off the board, since the square left behind would otherwise block lines of fire.
  board.put(shooter, NOWHERE);
  for (const cell of walks.cells) {
    for (let heading = 0; heading < 4; heading++) aim(cell, board.firstInLine(cell, heading), heading);
    for (const side of windowsOf(cell)) {
      const key = side * ROOMS.length + roomOf(cell);
      if (!windowsTried.has(key)) for (const target of seenFromWindows(board, cell)) aim(cell, target);
      windowsTried.add(key);
    }
  }
  board.put(shooter, start);
  return shots;
}
