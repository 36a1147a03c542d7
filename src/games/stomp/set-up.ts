import type { Square } from '../../engine/board/grid.js';
import { range } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { figureOf, type Play } from './events.js';
import type { Options } from './options.js';
import { rowOf, SQUARES, squaresOfRows, whyNotFree } from './rules/board.js';
import { whySealing } from './rules/exit.js';
import { beginTurn, seatAfter } from './rules/turns.js';
import { NAMES, newPiece, type State, SURVIVOR_SEATS, ZOMBIES } from './state.js';

const TREES = 8;

export function emptyForest(options: Options, seats: readonly string[]): State {
  return {
    options,
    seats: [...seats],
    stage: 'trees',
    turn: ZOMBIES,
    turnNumber: 0,
    opener: ZOMBIES,
    round: 1,
    trees: [],
    pieces: [],
    unplaced: [],
    nextId: 1,
    added: [],
    escaped: [],
    honoured: [],
  };
}

/** A seat's first survivor bears that seat's name, and any others get the names left over. */
export function namesFor(seats: readonly string[]): string[] {
  const own = seats.map((seat, index) =>
    seats.indexOf(seat) === index ? NAMES[SURVIVOR_SEATS.findIndex((known) => known === seat)] : undefined,
  );
  const spare = NAMES.filter((name) => !own.includes(name));
  return own.map((name, index) => name ?? spare.shift() ?? `Survivor ${index + 1}`);
}

export function newGame(options: Options, seats: readonly string[]): State {
  const state = emptyForest(options, seats);
  const living = seats.filter((seat) => seat !== ZOMBIES);
  const owners = range(Math.max(living.length, options.survivors)).map((index) => must(living[index % living.length]));
  state.unplaced = [
    ...range(seats.length + 1).map(() => newPiece(state, 'zombie', ZOMBIES)),
    ...namesFor(owners).map((name, index) => newPiece(state, 'survivor', must(owners[index]), name)),
  ];
  return state;
}

export function whyNoTree(state: State, square: Square): string | undefined {
  if (rowOf(square) === 1) return 'No tree stands on row 1, where the survivors start.';
  return whyNotFree(state, square) ?? whySealing(state, 'tree', square);
}

/** For a starting square of the seat in turn. */
export function whyNotPlaced(state: State, square: Square): string | undefined {
  return whyNotFree(state, square) ?? (state.turn === ZOMBIES ? whySealing(state, 'zombie', square) : undefined);
}

export function startingSquares(seat: string): Square[] {
  return seat === ZOMBIES ? squaresOfRows(7, 8) : squaresOfRows(1);
}

export function layTree(play: Play, square: Square): void {
  play.state.trees.push(square);
  play.state.added.push(square);
  play.emit({ type: 'tree-laid', at: square });
}

export function placePiece(play: Play, square: Square): void {
  const { state } = play;
  const next = state.unplaced.findIndex(({ seat }) => seat === state.turn);
  const piece = { ...must(state.unplaced.splice(next, 1)[0]), at: square };
  state.pieces.push(piece);
  play.emit({ type: 'placed', piece: figureOf(piece) });
}

/** The trees or pieces that the seat in turn has yet to put down. */
export function leftToSetUp(state: State): number {
  return state.stage === 'trees'
    ? 1 - state.added.length
    : state.unplaced.filter(({ seat }) => seat === state.turn).length;
}

/** The sides alternate, and the survivors' seats share their side's four trees. */
function nextTreeLayer({ trees, seats }: State): string {
  const living = seats.slice(1);
  return trees.length % 2 === 0 ? ZOMBIES : must(living[Math.floor(trees.length / 2) % living.length]);
}

function tossCoin(play: Play): void {
  const { state } = play;
  const first = play.dice.pick(['zombies', 'survivors'] as const);
  state.stage = 'play';
  state.opener = first === 'zombies' ? ZOMBIES : seatAfter(state, ZOMBIES);
  play.emit({ type: 'coin-tossed', first });
  beginTurn(state, state.opener);
}

/** Whatever the seat has not put down is put down at random. */
export function endSetUpTurn(play: Play): void {
  const { state, dice } = play;
  while (leftToSetUp(state) > 0) {
    if (state.stage === 'trees') layTree(play, dice.pick(SQUARES.filter((square) => !whyNoTree(state, square))));
    else placePiece(play, dice.pick(startingSquares(state.turn).filter((square) => !whyNotPlaced(state, square))));
  }
  if (state.trees.length < TREES) {
    beginTurn(state, nextTreeLayer(state));
  } else if (state.unplaced[0]) {
    state.stage = 'placing';
    beginTurn(state, state.unplaced[0].seat);
  } else {
    tossCoin(play);
  }
}

export function begin(play: Play): void {
  const { state } = play;
  beginTurn(state, state.turn);
  if (state.options.setup === 'manual') return;
  // A random set-up is a manual one in which nobody chooses. Only the coin toss is told: the picture shows the rest.
  const quiet: Play = { ...play, emit: (event) => event.type === 'coin-tossed' && play.emit(event) };
  while (state.stage !== 'play') endSetUpTurn(quiet);
}
