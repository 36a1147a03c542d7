import { z } from 'zod';
import { isWithin, SIDES, squareSchema } from '../../engine/board/grid.js';
import type { Problem } from '../../engine/scenarios/mistakes.js';
import { listUpTo, withChecks } from '../../engine/scenarios/mistakes.js';
import { commandSchema, outfitSchema, ownProfilesSchema, unitNameSchema } from './army/army.js';
import type { Options } from './options.js';
import { cellsOf, middleOf, squareOf, TABLE } from './rules/board/cells.js';
import { BARRICADE_HULL } from './rules/board/kinds.js';
import { takenCells } from './rules/board/placing.js';
import { zoneOf } from './rules/board/terrain.js';
import { kindOf, placeOf, woundsLeft } from './rules/board/units.js';
import { excessIn } from './rules/set-up/scenario-limits.js';
import { playersIn, tableOf } from './rules/set-up/scenario-table.js';
import type { Model, State, Unit } from './state.js';
import { FEATURES, PLAYER_SEATS, ROUNDS, ZOMBIES } from './state.js';

const MOST_PIECES = 2000;

const at = squareSchema.refine((square) => isWithin(TABLE, square), 'expected a square from a1 to av48');
const seat = z.enum(PLAYER_SEATS).default('player-1');
/** The first stands on `at`, and the rest on the nearest free squares. */
const body = { at, count: z.int().min(1).max(1000).default(1), lost: z.int().min(0).default(0) };
const horde = z
  .string()
  .trim()
  .toUpperCase()
  .regex(/^[A-Z]{1,2}$/, 'expected one or two letters')
  .optional();

const pieceSchema = z.discriminatedUnion('kind', [
  outfitSchema.extend({
    kind: z.literal('survivor'),
    ...body,
    seat,
    unit: unitNameSchema.optional(),
    warlord: z.boolean().default(false),
    aboard: unitNameSchema.optional(),
  }),
  outfitSchema.extend({ kind: z.literal('brute'), ...body, horde }),
  z.strictObject({ kind: z.enum(['grunt', 'first-zombie']), ...body, horde }),
  z.strictObject({
    kind: z.literal('barricade'),
    at,
    upright: z.boolean().default(false),
    hullPoints: z.int().min(1).max(BARRICADE_HULL.most).default(BARRICADE_HULL.built),
    seat: z.enum(PLAYER_SEATS).optional(),
  }),
  z.strictObject({ kind: z.enum(FEATURES), at, to: at.optional() }),
]);

const positionSchema = z.strictObject({
  turn: z.enum([...PLAYER_SEATS, ZOMBIES]).default('player-1'),
  round: z.int().min(1).max(ROUNDS).default(1),
  zombies: z.enum(['automaton', 'player']).default('automaton'),
  spawning: z.boolean().default(true),
  coming: z.partialRecord(z.enum(SIDES), z.int().min(0).max(1000)).default({}),
  players: z.partialRecord(z.enum(PLAYER_SEATS), commandSchema).default({}),
  profiles: ownProfilesSchema,
  pieces: listUpTo(MOST_PIECES, pieceSchema).default([]),
});

export type Scenario = z.infer<typeof positionSchema>;
export type Piece = z.infer<typeof pieceSchema>;

function pieceOf(state: State, unit: Unit, model: Model): object {
  const { nature, outfit, seat, warlord = false, rows } = kindOf(state, model);
  const at = squareOf(unit.aboard ? middleOf(placeOf(state, unit, model)) : model.at);
  if (nature === 'barricade')
    return { kind: nature, at, upright: rows > 1, hullPoints: woundsLeft(state, model), seat: unit.builder };
  const body = { kind: nature, ...outfit, at, count: 1, lost: model.lost ?? 0 };
  return nature === 'survivor'
    ? { ...body, seat, unit: unit.name, warlord, aboard: unit.aboard }
    : { ...body, horde: unit.name };
}

export function piecesIn(state: State): object[] {
  return [
    ...state.units.flatMap((unit) => unit.models.map((model) => pieceOf(state, unit, model))),
    ...state.terrain.map(({ kind, from, to }) => ({ kind, at: squareOf(from), to: squareOf(to) })),
  ];
}

function checkScenario(options: Options, scenario: Scenario, problem: Problem): void {
  const excess = excessIn(scenario.pieces);
  if (excess) return problem(excess, 'pieces');
  const state = tableOf(options, scenario, scenario.zombies === 'player', problem);
  if (playersIn(scenario).length > 0) return;
  const taken = takenCells(state);
  if (cellsOf(zoneOf(state)).some((cell) => taken[cell])) {
    problem('where the players bring the armies, expected the extraction zone to be left clear', 'pieces');
  }
}

export function scenarioSchema(options: Options): z.ZodType<Scenario> {
  return withChecks(positionSchema, (scenario, problem) => checkScenario(options, scenario, problem), {
    flawlessOnly: true,
  });
}
