import type { Cell } from '../../../engine/board/cells.js';
import { NOWHERE } from '../../../engine/board/cells.js';
import type { Heading } from '../../../engine/board/flood.js';
import { must } from '../../../util/result.js';
import { KINDS, type Kind, TEAM_OF, type Team } from '../state.js';
import { CELL_COUNT, ROOMS, type Room, roomOf } from './house.js';
import type { Walls } from './walls.js';

export interface Piece {
  readonly id: number;
  readonly kind: Kind;
  readonly name: string | undefined;
  cell: Cell;
  acted: boolean;
}

/** The pieces and walls, indexed by cell, kind and room. */
export class Board {
  walls: Walls;
  readonly #grid = new Array<Piece | undefined>(CELL_COUNT);
  readonly #byKind: Record<Kind, Piece[]> = { zombie: [], pack: [], campbell: [], madman: [] };
  readonly #zombies = ROOMS.map(() => 0);
  readonly #packs = ROOMS.map(() => 0);

  constructor(walls: Walls, pieces: readonly Piece[]) {
    this.walls = walls;
    for (const piece of pieces) this.add(piece);
  }

  copy(): Board {
    const pieces = this.pieces().map(({ id, kind, name, cell, acted }) => ({ id, kind, name, cell, acted }));
    return new Board(this.walls, pieces);
  }

  pieces(team?: Team): Piece[] {
    const lists = KINDS.filter((kind) => !team || TEAM_OF[kind] === team).map((kind) => this.#byKind[kind]);
    return ([] as Piece[]).concat(...lists);
  }

  all(kind: Kind): readonly Piece[] {
    return this.#byKind[kind];
  }

  has(kind: Kind): boolean {
    return this.#byKind[kind].length > 0;
  }

  at(cell: Cell): Piece | undefined {
    return cell === NOWHERE ? undefined : this.#grid[cell];
  }

  isFree(cell: Cell): boolean {
    return cell !== NOWHERE && this.#grid[cell] === undefined;
  }

  zombiesIn(room: Room): number {
    return this.#zombies[room] ?? 0;
  }

  /** Zombies and packs: what counts against the threshold. */
  crowdIn(room: Room): number {
    return this.zombiesIn(room) + (this.#packs[room] ?? 0);
  }

  beside(cell: Cell, heading: Heading): Piece | undefined {
    return this.at(this.walls.through(cell, heading));
  }

  isBeside(cell: Cell, kind: Kind): boolean {
    for (let heading = 0; heading < 4; heading++) if (this.beside(cell, heading)?.kind === kind) return true;
    return false;
  }

  /** The first piece in a line, if no wall comes before it. */
  firstInLine(from: Cell, heading: Heading): Piece | undefined {
    let cell = this.walls.through(from, heading);
    while (this.isFree(cell)) cell = this.walls.through(cell, heading);
    return this.at(cell);
  }

  /** The free cells that straight lines reach: northwards first, and nearest first. */
  linesFrom(from: Cell, length: number): Cell[] {
    const cells: Cell[] = [];
    for (let heading = 0; heading < 4; heading++) {
      let cell = this.walls.through(from, heading);
      for (let left = length; left > 0 && this.isFree(cell); left--) {
        cells.push(cell);
        cell = this.walls.through(cell, heading);
      }
    }
    return cells;
  }

  add(piece: Piece): void {
    this.#byKind[piece.kind].push(piece);
    this.#count(piece, 1);
  }

  remove(piece: Piece): void {
    const list = this.#byKind[piece.kind];
    list.splice(list.indexOf(piece), 1);
    this.#count(piece, -1);
  }

  /** `NOWHERE` lifts it off the board for a moment. */
  put(piece: Piece, cell: Cell): void {
    this.#count(piece, -1);
    piece.cell = cell;
    this.#count(piece, 1);
  }

  #count(piece: Piece, change: 1 | -1): void {
    if (piece.cell === NOWHERE) return;
    this.#grid[piece.cell] = change > 0 ? piece : undefined;
    const counts = piece.kind === 'zombie' ? this.#zombies : piece.kind === 'pack' ? this.#packs : undefined;
    if (counts) counts[roomOf(piece.cell)] = must(counts[roomOf(piece.cell)]) + change;
  }
}
