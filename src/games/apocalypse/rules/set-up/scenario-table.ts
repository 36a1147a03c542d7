import type { Mask } from '../../../../engine/board/paths.js';
import type { Problem } from '../../../../engine/scenarios/mistakes.js';
import { range } from '../../../../util/lists.js';
import { newMemo } from '../../../../util/memo.js';
import type { Result } from '../../../../util/result.js';
import { must, ok, refused } from '../../../../util/result.js';
import type { Command, Outfit } from '../../army/army.js';
import { armySchema, commandSchema, isUnitName } from '../../army/army.js';
import type { Mustered } from '../../army/muster.js';
import { muster } from '../../army/muster.js';
import type { Options } from '../../options.js';
import type { Piece, Scenario } from '../../scenario.js';
import type { Kind, State, Unit } from '../../state.js';
import { PLAYER_SEATS, SEAT_LABELS, ZOMBIES } from '../../state.js';
import { newBarricade } from '../barricades.js';
import { cellOf } from '../board/cells.js';
import { bruteOf, KIND } from '../board/kinds.js';
import { claim, nearestFirst, takenCells } from '../board/placing.js';
import { findUnit, kindOf, leadKind, newUnit, unitNamed } from '../board/units.js';
import { whyCannotRide } from '../transports.js';
import { nextHordeName, reserveHordeName } from '../zombies/hordes.js';
import { addPlayer, emptyTable, kindFor } from './table.js';

type SurvivorPiece = Extract<Piece, { kind: 'survivor' }>;
type BarricadePiece = Extract<Piece, { kind: 'barricade' }>;
/** One or more alike models: survivors or zombies, as opposed to terrain and barricades. */
type ModelPiece = Extract<Piece, { count: number }>;

/** None if the scenario leaves the players to bring their own armies. */
export function playersIn({ pieces }: Scenario): (typeof PLAYER_SEATS)[number][] {
  return PLAYER_SEATS.filter((seat) => pieces.some((piece) => piece.kind === 'survivor' && piece.seat === seat));
}

/** The table at the scenario's turn, with its terrain but no models. */
function bareTable(
  options: Options,
  { turn, round, spawning, coming, pieces }: Scenario,
  zombiePlayer: boolean,
): State {
  const empty = emptyTable(options, zombiePlayer);
  return {
    ...empty,
    spawning,
    turn: 2 * (round - 1) + (turn === ZOMBIES ? 1 : 0),
    coming: { ...empty.coming, ...coming },
    firstZombieToCome: options.firstZombie && round === 1 && !pieces.some(({ kind }) => kind === 'first-zombie'),
    terrain: pieces.flatMap((piece) =>
      piece.kind === 'ruin' || piece.kind === 'wood' || piece.kind === 'building'
        ? [{ kind: piece.kind, from: cellOf(piece.at), to: cellOf(piece.to ?? piece.at) }]
        : [],
    ),
  };
}

/** Equips a model as an army list of that one model would, so that a scenario obeys the same price list. */
function musterAlone(
  { options }: State,
  { profiles }: Scenario,
  { model, slot, take, sell, upgrades }: Outfit,
  command?: Command,
  warlord = false,
): Result<Mustered> {
  const unit = { name: 'model', models: [{ model, ...(slot && { slot }), take, sell, upgrades }] };
  const army = {
    ...armySchema.parse({ units: [unit] }),
    ...command,
    warlord: warlord ? unit.name : undefined,
    profiles,
  };
  const { groups, problems } = muster(army, options.ladders);
  return problems.length > 0 ? refused(problems.join(' ')) : ok(must(groups[0]));
}

function unitNameOf({ unit, model }: SurvivorPiece): string {
  return unit ?? model;
}

/** The index of a kind, which is added unless the state has the same one already. */
function indexOfKind({ kinds }: State, kind: Kind): number {
  const text = JSON.stringify(kind);
  const known = kinds.findIndex(
    (other) => other.name === kind.name && other.home === kind.home && JSON.stringify(other) === text,
  );
  return known >= 0 ? known : kinds.push(kind) - 1;
}

/** The index of the kind of a piece's models, or why they cannot be equipped as it says. */
function kindOfPiece(state: State, scenario: Scenario, piece: ModelPiece): Result<number> {
  switch (piece.kind) {
    case 'grunt':
      return ok(KIND.grunt);
    case 'first-zombie':
      return ok(KIND.firstZombie);
    case 'survivor': {
      const { seat, warlord } = piece;
      const mustered = musterAlone(state, scenario, piece, scenario.players[seat], warlord);
      if (!mustered.ok) return mustered;
      return ok(indexOfKind(state, kindFor(state, seat, unitNameOf(piece), mustered.value, warlord)));
    }
    case 'brute': {
      const mustered = musterAlone(state, scenario, piece);
      if (!mustered.ok) return mustered;
      const inLife = kindFor(state, ZOMBIES, piece.model, mustered.value, false);
      return inLife.armour ? refused('a vehicle or walker cannot be a Brute') : ok(indexOfKind(state, bruteOf(inLife)));
    }
  }
}

function hordeNamesIn({ pieces }: Scenario): Set<string> {
  return new Set(pieces.flatMap((piece) => ('horde' in piece && piece.horde ? [piece.horde] : [])));
}

function unusedHordeName(state: State, givenNames: ReadonlySet<string>): string {
  let name = nextHordeName(state);
  while (givenNames.has(name)) name = nextHordeName(state);
  return name;
}

/** The unit that a piece's models join. The first piece of a unit puts it in the state, still empty. */
function unitFor(state: State, piece: ModelPiece, hordeNames: ReadonlySet<string>): Unit {
  const [name, seat] =
    piece.kind === 'survivor'
      ? [unitNameOf(piece), piece.seat]
      : [piece.horde ?? unusedHordeName(state, hordeNames), ZOMBIES];
  if (!findUnit(state, name)) state.units.push(newUnit(name, seat, []));
  return unitNamed(state, name);
}

function whyNotInUnit(state: State, unit: Unit, piece: ModelPiece, kind: Kind): string | undefined {
  if (piece.lost >= kind.w) return `expected fewer than ${kind.w} wounds lost`;
  if (piece.kind !== 'survivor') return undefined;
  if (!isUnitName(unit.name)) return 'expected a "unit" name of 3 to 20 characters';
  if (unit.seat !== piece.seat) return `${unit.name} is already a unit of ${unit.seat}: give this one a "unit" name`;
  if (piece.warlord && piece.count > 1) return 'a warlord is one model';
  const anyLarge = [kind, ...unit.models.map((model) => kindOf(state, model))].some(({ columns }) => columns > 1);
  const several = unit.models.length + piece.count > 1;
  return anyLarge && several ? 'a vehicle, walker or monster is a unit of its own' : undefined;
}

/** The first model stands on the piece's square, and the rest on the nearest free ones. Says whether all found room. */
function placeModels(state: State, taken: Mask, unit: Unit, piece: ModelPiece, kind: number): boolean {
  if (piece.kind === 'survivor' && piece.aboard) unit.aboard = piece.aboard;
  const first = cellOf(piece.at);
  const around = piece.count > 1 ? nearestFirst(first) : [];
  for (const index of range(piece.count)) {
    const at = unit.aboard ? first : claim(taken, index === 0 ? [first] : around, kindOf(state, { kind }));
    if (at === undefined) return false;
    unit.models.push({ kind, at, ...(piece.lost > 0 && { lost: piece.lost }) });
    unit.size = unit.models.length;
  }
  return true;
}

/** Says whether it found room. */
function placeBarricade(state: State, taken: Mask, { at, upright, seat, hullPoints }: BarricadePiece): boolean {
  const wall = newBarricade(state, cellOf(at), upright, seat, hullPoints);
  state.units.push(wall);
  return claim(taken, [cellOf(at)], leadKind(state, wall)) !== undefined;
}

/** Places the pieces in the file's order, and stops at the first that does not fit. */
function placePieces(state: State, scenario: Scenario, problem: Problem): void {
  const taken = takenCells(state);
  const hordeNames = hordeNamesIn(scenario);
  const kindsKnown = newMemo();
  for (const [index, piece] of scenario.pieces.entries()) {
    const noRoom = `there is no room for it on ${piece.at}`;
    if (piece.kind === 'barricade' && !placeBarricade(state, taken, piece)) problem(noRoom, 'pieces', index);
    if (!('count' in piece)) continue;

    const unit = unitFor(state, piece, hordeNames);
    const kind = kindsKnown(JSON.stringify({ ...piece, at: undefined }), () => kindOfPiece(state, scenario, piece));
    if (!kind.ok) return problem(kind.reason, 'pieces', index);
    const reason = whyNotInUnit(state, unit, piece, kindOf(state, { kind: kind.value }));
    if (reason) return problem(reason, 'pieces', index);
    if (!placeModels(state, taken, unit, piece, kind.value)) return problem(noRoom, 'pieces', index, 'at');
  }
  for (const name of hordeNames) reserveHordeName(state, name);
}

function addPlayers(state: State, scenario: Scenario, problem: Problem): void {
  for (const seat of playersIn(scenario)) {
    const warlords = scenario.pieces.filter(
      (piece) => piece.kind === 'survivor' && piece.seat === seat && piece.warlord,
    );
    if (warlords.length !== 1) problem(`expected one survivor of ${seat} with "warlord: true"`, 'pieces');
    addPlayer(state, seat, SEAT_LABELS[seat], commandSchema.parse(scenario.players[seat] ?? {}));
  }
}

function checkPassengers(state: State, problem: Problem): void {
  for (const unit of state.units.filter(({ aboard }) => aboard)) {
    const transport = findUnit(state, unit.aboard);
    const beforeBoarding = { ...state, units: state.units.filter((other) => other !== unit) };
    const reason = transport
      ? whyCannotRide(beforeBoarding, unit, transport)
      : `there is no ${unit.aboard} for ${unit.name} to ride in`;
    if (reason) problem(reason, 'pieces');
  }
}

/** The table that a scenario describes. Building it is also how a scenario is checked: `problem` is told each mistake. */
export function tableOf(
  options: Options,
  scenario: Scenario,
  zombiePlayer: boolean,
  problem: Problem = () => {},
): State {
  const state = bareTable(options, scenario, zombiePlayer);
  placePieces(state, scenario, problem);
  // A mistake in a unit's first piece leaves the unit empty, and what follows needs its models.
  if (state.units.some(({ models }) => models.length === 0)) return state;
  addPlayers(state, scenario, problem);
  checkPassengers(state, problem);
  return state;
}
