import { z } from 'zod';
import type { Cell } from '../../engine/board/cells.js';
import { NOWHERE } from '../../engine/board/cells.js';
import type { Heading } from '../../engine/board/flood.js';
import { SIDES } from '../../engine/board/grid.js';
import { checkOneToASquare, checkRound, listUpTo, withChecks } from '../../engine/scenarios/mistakes.js';
import type { Options } from './options.js';
import { cellOf, isBetweenRooms } from './rules/house.js';
import { addPiece, stateOf } from './rules/world.js';
import { emptyHouse } from './set-up.js';
import { boardSquare, KINDS, type State, TEAMS } from './state.js';

const MOST_PIECES = 300;
const MOST_SIDES = 500;
const LONGEST_SIDE = 40;

function sideNamed(text: string): [Cell, Heading] {
  const [square = '', side = '', ...more] = text.trim().toLowerCase().split(/\s+/);
  const heading = SIDES.findIndex((name) => name === side || name[0] === side);
  return [heading < 0 || more.length > 0 ? NOWHERE : cellOf(square), heading];
}

const sidesSchema = listUpTo(
  MOST_SIDES,
  z
    .string()
    .max(LONGEST_SIDE)
    .refine((text) => {
      const [cell, heading] = sideNamed(text);
      return cell !== NOWHERE && isBetweenRooms(cell, heading);
    }, 'expected a side between two rooms, such as "u24 north"'),
).default([]);

const positionSchema = z.strictObject({
  players: z.literal([2, 3]).default(3),
  turn: z.enum(TEAMS).default('zombies'),
  round: z.int().min(1).default(1),
  pieces: listUpTo(MOST_PIECES, z.strictObject({ kind: z.enum(KINDS), at: boardSquare })).min(
    1,
    'expected at least one piece',
  ),
  built: sidesSchema,
  chopped: sidesSchema,
});

export type Scenario = z.infer<typeof positionSchema>;

export function scenarioSchema(options: Options): z.ZodType<Scenario> {
  return withChecks(positionSchema, ({ round, pieces }, problem) => {
    checkRound(round, options.rounds, problem);
    checkOneToASquare(pieces, problem);
  });
}

/** A side that is in both lists was chopped, and then built again. */
export function stateIn(options: Options, scenario: Scenario): State {
  const world = { ...emptyHouse(options, scenario.players === 2), turn: scenario.turn, round: scenario.round };
  for (const { kind, at } of scenario.pieces) addPiece(world, kind, cellOf(at));
  for (const change of ['chopped', 'built'] as const) {
    for (const side of scenario[change]) world.board.walls = world.board.walls.with(change, ...sideNamed(side));
  }
  return stateOf(world);
}

export function piecesIn(state: State): object[] {
  return state.pieces.map(({ kind, at }) => ({ kind, at }));
}
