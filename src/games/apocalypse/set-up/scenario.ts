import type { z } from 'zod';
import { columnName, pointOf } from '../../../engine/board/grid.js';
import type { Problem } from '../../../engine/scenarios/mistakes.js';
import { sum } from '../../../util/lists.js';
import { ok, type Result, refused } from '../../../util/result.js';
import { armySchema, commandSchema, isUnitName, type Outfit } from '../army/army.js';
import { muster } from '../army/muster.js';
import { whyNoSeat } from '../movement/transport.js';
import type { Options } from '../options.js';
import { newBarricade } from '../shooting/barricades.js';
import { PLAYER_SEATS, SEAT_LABELS, type State, type Unit, ZOMBIES } from '../state.js';
import { cellOf, cellsOf } from '../table/cells.js';
import { bruteOf, KIND } from '../table/kinds.js';
import { claim, nearestFirst, takenCells } from '../table/placing.js';
import { zoneOf } from '../table/terrain.js';
import { findUnit, kindOf, leadKind, newUnit } from '../table/units.js';
import { addPlayer, emptyTable, kindFor } from './deploy.js';
import { type Piece, positionSchema, type Scenario } from './scenario-schema.js';

const MOST_MODELS = 1500;

type Body = Extract<Piece, { count: number }>;
/** None if the scenario leaves the players to bring their own armies. */
export function playersIn({ pieces }: Scenario): (typeof PLAYER_SEATS)[number][] {
  return PLAYER_SEATS.filter((seat) => pieces.some((piece) => piece.kind === 'survivor' && piece.seat === seat));
}

/** Equips a piece as a list of that one model would. Gives the index of its kind. */
function kindOfPiece(state: State, scenario: Scenario, piece: Body): Result<number> {
  if (piece.kind !== 'survivor' && piece.kind !== 'brute')
    return ok(piece.kind === 'grunt' ? KIND.grunt : KIND.firstZombie);
  const { model, slot, take, sell, upgrades }: Outfit = piece;
  const living = piece.kind === 'survivor' ? piece : undefined;
  const army = {
    ...armySchema.parse({
      units: [{ name: 'model', models: [{ model, ...(slot && { slot }), take, sell, upgrades }] }],
    }),
    ...(living && scenario.players[living.seat]),
    warlord: living?.warlord ? 'model' : undefined,
    profiles: scenario.profiles,
  };
  const { groups, problems } = muster(army, state.options.ladders);
  if (!groups[0] || problems[0]) return refused(problems.join(' '));
  const kind = kindFor(state, living?.seat ?? ZOMBIES, living?.unit ?? model, groups[0], living?.warlord ?? false);
  if (!living && kind.armour) return refused('a vehicle or walker cannot be a Brute');
  const wanted = living ? kind : bruteOf(kind);
  const text = JSON.stringify(wanted);
  const known = state.kinds.findIndex((other) => other.name === wanted.name && JSON.stringify(other) === text);
  return ok(known >= 0 ? known : state.kinds.push(wanted) - 1);
}

function unitFor(state: State, piece: Body, named: ReadonlySet<string | undefined>): Unit {
  const nextHorde = (): string => {
    const name = columnName(state.hordesNamed++).toUpperCase();
    return named.has(name) ? nextHorde() : name;
  };
  const name = piece.kind === 'survivor' ? (piece.unit ?? piece.model) : (piece.horde ?? nextHorde());
  const unit = findUnit(state, name) ?? newUnit(name, piece.kind === 'survivor' ? piece.seat : ZOMBIES, []);
  if (!state.units.includes(unit)) state.units.push(unit);
  return unit;
}

function whyNotInUnit(state: State, unit: Unit, piece: Body, kind: number): string | undefined {
  const { w, columns } = kindOf(state, { kind });
  if (piece.lost >= w) return `expected fewer than ${w} wounds lost`;
  if (piece.kind !== 'survivor') return undefined;
  if (!isUnitName(unit.name)) return 'expected a "unit" name of 3 to 20 characters';
  if (unit.seat !== piece.seat) return `${unit.name} is already a unit of ${unit.seat}: give this one a "unit" name`;
  if (piece.warlord && piece.count > 1) return 'a warlord is one model';
  const crowded =
    unit.models.length + piece.count > 1 && (columns > 1 || (unit.models[0] && leadKind(state, unit).columns > 1));
  return crowded ? 'a vehicle, walker or monster is a unit of its own' : undefined;
}

function addBodies(state: State, scenario: Scenario, complain: Problem): void {
  const taken = takenCells(state);
  const named = new Set(scenario.pieces.map((piece) => ('horde' in piece ? piece.horde : undefined)));
  for (const [index, piece] of scenario.pieces.entries()) {
    const at = cellOf(piece.at);
    if (piece.kind === 'barricade') {
      const wall = newBarricade(state, at, piece.upright, piece.seat, piece.hullPoints);
      if (claim(taken, [at], leadKind(state, wall)) === undefined)
        complain(`there is no room for it on ${piece.at}`, 'pieces', index);
      state.units.push(wall);
    }
    if (!('count' in piece)) continue;
    const kind = kindOfPiece(state, scenario, piece);
    const unit = unitFor(state, piece, named);
    const reason = kind.ok ? whyNotInUnit(state, unit, piece, kind.value) : kind.reason;
    if (reason || !kind.ok) return complain(reason ?? '', 'pieces', index);
    if (piece.kind === 'survivor' && piece.aboard) unit.aboard = piece.aboard;
    const around = piece.count > 1 ? nearestFirst(at) : [];
    for (let placed = 0; placed < piece.count; placed++) {
      const cell = unit.aboard ? at : claim(taken, placed === 0 ? [at] : around, kindOf(state, { kind: kind.value }));
      if (cell === undefined) return complain(`there is no room for it on ${piece.at}`, 'pieces', index, 'at');
      unit.size = unit.models.push({ kind: kind.value, at: cell, ...(piece.lost > 0 && { lost: piece.lost }) });
    }
  }
  for (const name of named)
    if (name) state.hordesNamed = Math.max(state.hordesNamed, pointOf(`${name.toLowerCase()}1`).x + 1);
}

function whyNotAboard(state: State, unit: Unit): string | undefined {
  const transport = findUnit(state, unit.aboard);
  const others = { ...state, units: state.units.filter((other) => other !== unit) };
  return transport ? whyNoSeat(others, unit, transport) : `there is no ${unit.aboard} for ${unit.name} to ride in`;
}

/** The table that a scenario describes. `complain` hears of whatever cannot be. */
export function tableOf(
  options: Options,
  scenario: Scenario,
  zombiePlayer: boolean,
  complain: Problem = () => {},
): State {
  const { turn, round, spawning, coming, pieces } = scenario;
  const state = emptyTable(options, zombiePlayer);
  Object.assign(state, {
    spawning,
    turn: 2 * (round - 1) + Number(turn === ZOMBIES),
    coming: { ...state.coming, ...coming },
  });
  state.firstZombieToCome &&= round === 1 && !pieces.some(({ kind }) => kind === 'first-zombie');
  state.terrain = pieces.flatMap((piece) =>
    piece.kind === 'ruin' || piece.kind === 'wood' || piece.kind === 'building'
      ? [{ kind: piece.kind, from: cellOf(piece.at), to: cellOf(piece.to ?? piece.at) }]
      : [],
  );
  addBodies(state, scenario, complain);
  if (state.units.some(({ models }) => models.length === 0)) return state;
  for (const seat of playersIn(scenario)) {
    const warlords = pieces.filter((piece) => piece.kind === 'survivor' && piece.seat === seat && piece.warlord);
    if (warlords.length !== 1) complain(`expected one survivor of ${seat} with "warlord: true"`, 'pieces');
    addPlayer(state, seat, SEAT_LABELS[seat], commandSchema.parse(scenario.players[seat] ?? {}));
  }
  for (const unit of state.units) {
    const reason = unit.aboard && whyNotAboard(state, unit);
    if (reason) complain(reason, 'pieces');
  }
  return state;
}

export function scenarioSchema(options: Options): z.ZodType<Scenario> {
  return positionSchema.superRefine((scenario, context) => {
    if (context.issues.length > 0) return;
    const complain: Problem = (message, ...path) => context.addIssue({ code: 'custom', message, path });
    const models = sum(scenario.pieces.map((piece) => ('count' in piece ? piece.count : 0)));
    if (models > MOST_MODELS) return complain(`expected at most ${MOST_MODELS} models`, 'pieces');
    const state = tableOf(options, scenario, scenario.zombies === 'player', complain);
    if (playersIn(scenario).length > 0) return;
    const taken = takenCells(state);
    if (cellsOf(zoneOf(state)).some((cell) => taken[cell])) {
      complain('where the players bring the armies, expected the extraction zone to be left clear', 'pieces');
    }
  });
}
