import type { Cell } from '../../engine/board/cells.js';
import type { Dice } from '../../engine/chance/dice.js';
import type { Play } from './events.js';
import type { Options } from './options.js';
import { Board } from './rules/board.js';
import { cellOf, cellsIn, HEADINGS, isDoorway, OUTSIDE, type Room, roomOf } from './rules/house.js';
import { beginTurn } from './rules/turns.js';
import { Walls } from './rules/walls.js';
import { addPiece, inWorld, stateOf, type World } from './rules/world.js';
import type { State } from './state.js';

const PACKS = ['l12', 'ad12', 'l30', 'ad30'].map(cellOf);
const EXTRA_PACKS = ['ad19', 'l23', 'ad23', 'l19'].map(cellOf);
const CAMPBELLS = ['t20', 'v22', 'v20', 't22'].map(cellOf);
const MADMEN = ['u24', 'r21', 'x21'].map(cellOf);
const DOORSTEPS = cellsIn(OUTSIDE).filter((cell) => HEADINGS.some((heading) => isDoorway(cell, heading)));

export function emptyHouse(options: Options, allied: boolean): World {
  const board = new Board(Walls.ORIGINAL, []);
  const counts = { steps: 0, deeds: 0, escaped: 0, victims: { zombies: 0, madmen: 0 } };
  return { options, allied, turn: 'zombies', round: 1, ...counts, ending: null, nextId: 1, board };
}

export function newGame(options: Options, allied: boolean, dice: Dice): State {
  const world = emptyHouse(options, allied);
  const { board } = world;
  const scatter = (count: number, room: Room): void => {
    const isOpen = (cell: Cell): boolean => board.isFree(cell) && !board.isBeside(cell, 'pack');
    for (let left = count; left > 0; left--) addPiece(world, 'zombie', dice.pick(cellsIn(room).filter(isOpen)));
  };
  for (const cell of [...PACKS, ...EXTRA_PACKS.slice(0, allied ? options.extraPacks : 0)])
    addPiece(world, 'pack', cell);
  for (const cell of CAMPBELLS.slice(0, options.campbells)) addPiece(world, 'campbell', cell);
  for (const cell of MADMEN) addPiece(world, 'madman', cell);
  for (const cell of DOORSTEPS) addPiece(world, 'zombie', cell);
  for (const cell of PACKS) scatter(options.guards, roomOf(cell));
  scatter(options.strays, OUTSIDE);
  return stateOf(world);
}

export function begin(play: Play): void {
  inWorld(play, (world, dice) => beginTurn(world, world.turn, dice));
}
