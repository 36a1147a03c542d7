import type { Problem } from '../../../../engine/scenarios/mistakes.js';
import { type Check, checkEach, readable } from '../../../../engine/scenarios/sense.js';
import { sum } from '../../../../util/lists.js';
import { zombieOf } from '../../content/zombies.js';
import { isZombies, type Piece, piecesOf, type Scenario, seatsNamed } from '../../scenario.js';
import { SEATS } from '../../state.js';
import { freeSlots } from '../inventory.js';
import { isBetween, isRoom } from '../map.js';
import { checkZone } from './map-checks.js';

const MOST = { survivor: SEATS.length, car: 6, objective: 20, noise: 999 };

/** A check of one piece, whose mistakes are named under it. */
type PieceCheck = (piece: Piece, problem: Problem, file: Scenario, index: number) => void;

const checkPlace: PieceCheck = (piece, problem, file) => {
  checkZone(file, piece.at, problem, 'at');
  if (piece.kind === 'car' && isRoom(file.map, piece.at)) problem('a car must stand in a street', 'at');
};

const checkNumber: PieceCheck = (piece, problem, file, index) => {
  const countOf = (other: Piece): number => (other.kind !== piece.kind ? 0 : 'count' in other ? other.count : 1);
  const most = isZombies(piece) ? zombieOf(file, piece.kind).figures : MOST[piece.kind];
  if (sum(readable(file.pieces, countOf, index + 1)) > most) problem(`expected at most ${most} of this kind in all`);
};

const checkName: PieceCheck = (piece, problem, { pieces }, index) => {
  if (piece.kind !== 'survivor') return;
  const earlier = readable(
    pieces,
    (other) => (other.kind === 'survivor' ? other.name.toLowerCase() : undefined),
    index,
  );
  if (earlier.includes(piece.name.toLowerCase())) problem(`there is already a survivor named ${piece.name}`, 'name');
};

const checkSlots: PieceCheck = (piece, problem) => {
  if (piece.kind === 'survivor' && piece.wounds > 0 && freeSlots(piece) < 0) {
    problem('a wound fills a slot, so 4 cards are the most', 'wounds');
  }
};

const checkRiders: PieceCheck = (piece, problem, file, index) => {
  if (piece.kind !== 'car') return;
  const seated = readable(file.pieces, (other) => (other.kind === 'car' ? [...other.seats] : []), index).flat();
  checkEach(
    () => piece.seats,
    (rider, seat) => {
      if (rider === null) return;
      if (!piecesOf(file, 'survivor').some((survivor) => survivor.name === rider && survivor.at === piece.at)) {
        problem(`no survivor named ${rider} is on ${piece.at}`, 'seats', seat);
      } else if (seated.includes(rider)) {
        problem(`${rider} already has a seat`, 'seats', seat);
      }
      seated.push(rider);
    },
  );
};

const checkKey: PieceCheck = (piece, problem, { map }) => {
  const pair = piece.kind === 'objective' && piece.unlocks;
  if (pair && !map.doors.some((door) => isBetween(door.between, ...pair) && door.locked)) {
    problem(`no locked door lies between ${pair[0]} and ${pair[1]}`, 'unlocks');
  }
};

function checkPieces(file: Scenario, problem: Problem): void {
  for (const check of [checkPlace, checkNumber, checkName, checkSlots, checkRiders, checkKey]) {
    checkEach(
      () => file.pieces,
      (piece, index) => check(piece, (message, ...path) => problem(message, 'pieces', index, ...path), file, index),
    );
  }
}

/** A locked door must have its key, or an event that opens it. */
function checkLocks(file: Scenario, problem: Problem): void {
  checkEach(
    () => file.map.doors,
    ({ locked, between }, index) => {
      if (!locked) return;
      const hasKey = piecesOf(file, 'objective').some(({ unlocks }) => unlocks && isBetween(unlocks, ...between));
      if (hasKey || file.events.some(({ opens }) => opens && isBetween(opens, ...between))) return;
      problem('no objective unlocks this door', 'map', 'doors', index);
    },
  );
}

/** The survivors are either listed, or start together. */
function checkParty(file: Scenario, problem: Problem): void {
  const isListed = piecesOf(file, 'survivor').length > 0;
  const start = file.mission?.start;
  if (isListed && start) problem('expected either this or survivors among the pieces', 'mission', 'start');
  if (!isListed && !start) problem('expected a survivor, or a start zone in the mission', 'pieces');
  if (file.party && !start) problem('a party needs a start zone in the mission', 'party');
  const names = file.party?.living.map(({ name }) => name.toLowerCase()) ?? [];
  if (new Set(names).size < names.length) problem('two survivors have one name', 'party', 'living');
}

function checkTurn(file: Scenario, problem: Problem): void {
  const { turn } = file;
  const seats = seatsNamed(piecesOf(file, 'survivor').map(({ seat }) => seat));
  if (turn && !(seats.length > 0 ? seats : [SEATS[0]]).includes(turn)) problem(`no survivor has ${turn}`, 'turn');
}

export const PIECE_CHECKS: readonly Check<Scenario>[] = [
  checkPieces,
  checkLocks,
  (file, problem) => checkZone(file, file.mission?.start, problem, 'mission', 'start'),
  checkParty,
  checkTurn,
];
