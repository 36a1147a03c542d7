import type { Cell } from '../../../engine/board/cells.js';
import type { Dice } from '../../../engine/chance/dice.js';
import { unique } from '../../../util/lists.js';
import { type Event, figureOf, type Play, type Position } from '../events.js';
import { type Kind, NAMES, type State, seatOf, TEAM_OF } from '../state.js';
import { Board, type Piece } from './board.js';
import { cellOf, type Room } from './house.js';
import { Walls } from './walls.js';

/** The state in the form that the rules work on. Bots play on copies of it, by the same rules. */
export interface World extends Omit<State, 'pieces' | 'walls'> {
  readonly board: Board;
  /** Reports an event. Bots' worlds have none, so that no time goes on events that nobody reads. */
  readonly tell?: (event: Event) => void;
}

type Hunter = keyof State['victims'];

export function worldOf({ pieces, walls, ...rest }: State): World {
  const placed = pieces.map(({ id, kind, name, at, acted }) => ({ id, kind, name, cell: cellOf(at), acted }));
  return { ...rest, board: new Board(Walls.after(walls), placed) };
}

export function stateOf({ board, tell, ...rest }: World): State {
  const pieces = board.pieces().map((piece) => ({ id: piece.id, ...figureOf(piece), acted: piece.acted }));
  return { ...rest, pieces, walls: [...board.walls.changes] };
}

/**
 * An order's arguments are read from the same state that its effect is then given. Keeping one world for each state
 * makes the pieces that were read the very ones that the effect moves. Only `inWorld` may change a state in place.
 */
const worlds = new WeakMap<State, World>();

/** Shared by all who look at this state, so it must be left as it was found. */
export function worldAt({ view }: Pick<Position, 'view'>): World {
  let world = worlds.get(view);
  if (!world) worlds.set(view, (world = worldOf(view)));
  return world;
}

export function copyOf(world: World): World {
  return { ...world, board: world.board.copy() };
}

/** Lets `act` change the state's world, and writes the result back into the state. */
export function inWorld(play: Play, act: (world: World, dice: Dice) => void): void {
  const tell = (event: Event): void => {
    const dead = 'killed' in event ? event.killed : [];
    play.emit(event, { affects: unique(dead.map(({ kind }) => seatOf(world, TEAM_OF[kind]))) });
  };
  const world: World = { ...worldAt({ view: play.state }), tell };
  act(world, play.dice);
  Object.assign(play.state, stateOf(world));
  worlds.set(play.state, { ...world, tell: undefined });
}

/** A new piece acts from its side's next turn. */
export function addPiece(world: World, kind: Kind, cell: Cell): void {
  const name = NAMES[kind]?.[world.board.all(kind).length];
  world.board.add({ id: world.nextId++, kind, name, cell, acted: true });
}

/**
 * Takes the dead off the board, and counts each Campbell as a victim of some sides. The counts are replaced and not
 * changed, since copies of a world share them.
 */
export function bury(world: World, dead: readonly Piece[], sides: readonly Hunter[] = ['zombies']): void {
  for (const piece of dead) {
    world.board.remove(piece);
    if (piece.kind !== 'campbell') continue;
    for (const side of sides) world.victims = { ...world.victims, [side]: world.victims[side] + 1 };
  }
}

export function isOverrun({ board, options }: World, room: Room): boolean {
  return board.crowdIn(room) >= options.threshold;
}

/** The Campbells and madmen. */
export function livingIn({ board }: World): Piece[] {
  return [...board.all('campbell'), ...board.all('madman')];
}
