import type { Square } from '../../engine/board/grid.js';
import type { Dice } from '../../engine/chance/dice.js';
import { unique } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { Board, type Piece } from './board.js';
import { type Event, figureOf, type Play, type Position } from './events.js';
import { type Cell, cellOf, type Room } from './house.js';
import { type Kind, NAMES, type State, seatOf, TEAM_OF } from './state.js';
import { Walls } from './walls.js';

/** The state in the form that the rules work on. Bots play on copies of it, by the same rules. */
export interface World extends Omit<State, 'pieces' | 'walls'> {
  readonly board: Board;
  /** Absent where nobody listens, which spares bots the making of events. */
  readonly tell?: (event: Event) => void;
}

export function worldOf({ pieces, walls, ...rest }: State): World {
  const placed = pieces.map(({ id, kind, name, at, acted }) => ({ id, kind, name, cell: cellOf(at), acted }));
  return { ...rest, board: new Board(Walls.after(walls), placed) };
}

export function stateOf({ board, tell, ...rest }: World): State {
  const pieces = board.pieces().map((piece) => ({ id: piece.id, ...figureOf(piece), acted: piece.acted }));
  return { ...rest, pieces, walls: [...board.walls.changes] };
}

/** Shared by all the choices of a position, so it must be left as it was found. */
export function worldAt(position: Position): World {
  return position.remember('world', () => worldOf(position.view));
}

export function copyOf(world: World): World {
  return { ...world, board: world.board.copy() };
}

/** Changes the game's state by way of its world. */
export function inWorld(play: Play, act: (world: World, dice: Dice) => void): void {
  const tell = (event: Event): void => {
    const dead = 'killed' in event ? event.killed : [];
    play.emit(event, { affects: unique(dead.map(({ kind }) => seatOf(world, TEAM_OF[kind]))) });
  };
  const world: World = { ...worldOf(play.state), tell };
  act(world, play.dice);
  Object.assign(play.state, stateOf(world));
}

/** A new piece acts from its side's next turn. */
export function addPiece(world: World, kind: Kind, cell: Cell): void {
  const name = NAMES[kind]?.[world.board.all(kind).length];
  world.board.add({ id: world.nextId++, kind, name, cell, acted: true });
}

/** For a square that a legal order names. */
export function pieceOn({ board }: World, square: Square): Piece {
  return must(board.at(cellOf(square)), 'a piece on that square');
}

export function isOverrun({ board, options }: World, room: Room): boolean {
  return board.crowdIn(room) >= options.threshold;
}

/** The Campbells and madmen. */
export function livingIn({ board }: World): Piece[] {
  return [...board.all('campbell'), ...board.all('madman')];
}
