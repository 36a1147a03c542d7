import { z } from 'zod';
import { SIDES } from '../../engine/board/grid.js';
import { type Cell, cellOf, type Heading, isBetweenRooms, NOWHERE } from './house.js';
import type { Options } from './options.js';
import { emptyHouse } from './set-up.js';
import { boardSquare, KINDS, type State, TEAMS } from './state.js';
import { addPiece, stateOf } from './world.js';

function sideNamed(text: string): [Cell, Heading] {
  const [square = '', side = '', ...more] = text.trim().toLowerCase().split(/\s+/);
  const heading = SIDES.findIndex((name) => name === side || name[0] === side);
  return [heading < 0 || more.length > 0 ? NOWHERE : cellOf(square), heading];
}

const sidesSchema = z
  .array(
    z.string().refine((text) => {
      const [cell, heading] = sideNamed(text);
      return cell !== NOWHERE && isBetweenRooms(cell, heading);
    }, 'expected a side between two rooms, such as "u24 north"'),
  )
  .default([]);

const positionSchema = z.strictObject({
  players: z.literal([2, 3]).default(3),
  turn: z.enum(TEAMS).default('zombies'),
  round: z.int().min(1).default(1),
  pieces: z.array(z.strictObject({ kind: z.enum(KINDS), at: boardSquare })).min(1, 'expected at least one piece'),
  built: sidesSchema,
  chopped: sidesSchema,
});

export type Scenario = z.infer<typeof positionSchema>;

export function scenarioSchema(options: Options): z.ZodType<Scenario> {
  return positionSchema.superRefine(({ round, pieces }, context) => {
    const problem = (message: string, ...path: PropertyKey[]): void =>
      context.addIssue({ code: 'custom', message, path });
    if (round > options.rounds) problem(`expected at most ${options.rounds}, the last round`, 'round');
    const taken = new Set<string>();
    pieces.forEach(({ at }, index) => {
      if (taken.has(at)) problem(`${at} already holds a piece`, 'pieces', index, 'at');
      taken.add(at);
    });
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
