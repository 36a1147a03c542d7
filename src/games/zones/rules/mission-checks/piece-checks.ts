import type { Problem } from '../../../../engine/scenarios/mistakes.js';
import { sum } from '../../../../util/lists.js';
import { ZOMBIES } from '../../content/zombies.js';
import { SEATS } from '../../state.js';
import { HANDS, RESERVE } from '../inventory.js';
import { isBetween } from '../map.js';
import {
  couldBe,
  hasUnknownPiece,
  type LenientFile,
  type LenientPiece,
  type Pair,
  survivorsAmong,
} from './lenient-file.js';
import { isSurelyRoom, whyOffMap } from './map-checks.js';

type PieceOf<Kind> = Extract<LenientPiece, { kind: Kind }>;

const MOST = { survivor: SEATS.length, car: 6, objective: 20, noise: 999 };

function mostOf(kind: NonNullable<LenientPiece['kind']>): number {
  return kind === 'car' || kind === 'objective' || kind === 'survivor' || kind === 'noise'
    ? MOST[kind]
    : ZOMBIES[kind].figures;
}

function countOf(piece: LenientPiece): number {
  return ('count' in piece && piece.count) || 1;
}

function couldBeBetween(written: Pair | null | undefined, pair: Pair): boolean {
  return written === null || (written !== undefined && isBetween(written, ...pair));
}

function checkSurvivor(survivor: PieceOf<'survivor'>, earlier: readonly LenientPiece[], problem: Problem): void {
  const { name, wounds, hands, reserve } = survivor;
  if (name && survivorsAmong(earlier).some((other) => other.name?.toLowerCase() === name.toLowerCase())) {
    problem(`there is already a survivor named ${name}`, 'name');
  }
  if (wounds && hands.length >= HANDS && reserve.length >= RESERVE) {
    problem('a wound fills a slot, so 4 cards are the most', 'wounds');
  }
}

function checkCar(
  file: LenientFile,
  { at, seats }: PieceOf<'car'>,
  earlier: readonly LenientPiece[],
  problem: Problem,
): void {
  if (isSurelyRoom(file, at)) problem('a car must stand in a street', 'at');
  const seated = earlier.flatMap((piece) => (piece.kind === 'car' ? piece.seats : []));
  const there = survivorsAmong(file.pieces).filter((survivor) => at === null || couldBe(survivor.at, at));
  for (const [index, rider] of seats.entries()) {
    if (rider === null) continue;
    if (!hasUnknownPiece(file) && !there.some(({ name }) => couldBe(name, rider))) {
      problem(`no survivor named ${rider} is ${at ? `on ${at}` : 'among the pieces'}`, 'seats', index);
    } else if (seated.includes(rider)) {
      problem(`${rider} already has a seat`, 'seats', index);
    }
    seated.push(rider);
  }
}

/** A key must have its door. */
function checkKey({ map }: LenientFile, { unlocks }: PieceOf<'objective'>, problem: Problem): void {
  if (unlocks && !map.doors.some(({ locked, between }) => couldBe(locked, true) && couldBeBetween(between, unlocks))) {
    problem(`no locked door lies between ${unlocks[0]} and ${unlocks[1]}`, 'unlocks');
  }
}

/** A locked door must have its key. */
function checkLocks(file: LenientFile, problem: Problem): void {
  if (hasUnknownPiece(file)) return;
  const keys = file.pieces.flatMap((piece) => (piece.kind === 'objective' ? [piece.unlocks] : []));
  file.map.doors.forEach(({ locked, between }, index) => {
    const fits = (key: Pair | null | undefined): boolean =>
      between ? couldBeBetween(key, between) : key !== undefined;
    if (locked && !keys.some(fits)) problem('no objective unlocks this door', 'map', 'doors', index);
  });
}

export function checkPieces(file: LenientFile, problem: Problem): void {
  file.pieces.forEach((piece, index) => {
    const here: Problem = (message, ...path) => problem(message, 'pieces', index, ...path);
    const earlier = file.pieces.slice(0, index);
    for (const reason of whyOffMap(file, piece.at)) here(reason, 'at');
    if (piece.kind === null) return;
    const alike = [...earlier, piece].filter(({ kind }) => kind === piece.kind);
    if (sum(alike.map(countOf)) > mostOf(piece.kind)) {
      here(`expected at most ${mostOf(piece.kind)} of this kind in all`);
    }
    if (piece.kind === 'survivor') checkSurvivor(piece, earlier, here);
    if (piece.kind === 'car') checkCar(file, piece, earlier, here);
    if (piece.kind === 'objective') checkKey(file, piece, here);
  });
  checkLocks(file, problem);
}
