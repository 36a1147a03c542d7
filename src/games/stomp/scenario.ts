import { z } from 'zod';
import { isWithin, squareSchema } from '../../engine/board/grid.js';
import { checkOneToASquare, checkRound, listUpTo, withChecks } from '../../engine/scenarios/mistakes.js';
import type { Options } from './options.js';
import { BOARD, holdersOf, neighbours, pieceOn } from './rules/board.js';
import { emptyForest, namesFor } from './set-up.js';
import { newPiece, type State, SURVIVOR_SEATS, ZOMBIES } from './state.js';

const SEATS = [ZOMBIES, ...SURVIVOR_SEATS] as const;
const MOST_HOLDERS = 8;
const at = squareSchema.refine((square) => isWithin(BOARD, square), 'expected a square from a1 to h8');
const stunned = z.boolean().default(false);

const positionSchema = z.strictObject({
  turn: z.enum(SEATS).default(ZOMBIES),
  round: z.int().min(1).default(1),
  pieces: listUpTo(
    BOARD.columns * BOARD.rows,
    z.discriminatedUnion('kind', [
      z.strictObject({ kind: z.literal('tree'), at }),
      z.strictObject({ kind: z.literal('zombie'), at, seat: z.enum(SEATS).default(ZOMBIES), stunned }),
      z.strictObject({
        kind: z.literal('survivor'),
        at,
        seat: z.enum(SURVIVOR_SEATS).default('survivor-1'),
        bites: z.int().min(0).default(0),
        stunned,
        heldBy: listUpTo(MOST_HOLDERS, at).default([]),
      }),
    ]),
  ),
});

export type Scenario = z.infer<typeof positionSchema>;

export function seatsOf({ pieces }: Scenario): string[] {
  return SEATS.filter((seat) => seat === ZOMBIES || pieces.some((piece) => 'seat' in piece && piece.seat === seat));
}

export function scenarioSchema(options: Options): z.ZodType<Scenario> {
  return withChecks(positionSchema, (scenario, problem) => {
    const { pieces, turn, round } = scenario;
    if (!pieces.some(({ kind }) => kind === 'survivor')) problem('expected at least one survivor', 'pieces');
    if (!seatsOf(scenario).includes(turn)) problem(`no piece belongs to ${turn}`, 'turn');
    checkRound(round, options.rounds, problem);
    checkOneToASquare(pieces, problem);
    const kinds = new Map(pieces.map((piece) => [piece.at, piece.kind]));
    pieces.forEach((piece, index) => {
      if (piece.kind !== 'survivor') return;
      if (piece.bites >= options.bites) problem(`expected fewer than ${options.bites}`, 'pieces', index, 'bites');
      if (piece.heldBy.some((square) => kinds.get(square) !== 'zombie' || !neighbours(piece.at).includes(square))) {
        problem(`expected squares of zombies next to ${piece.at}`, 'pieces', index, 'heldBy');
      }
    });
  });
}

export function stateOf(options: Options, scenario: Scenario): State {
  const { turn, round, pieces } = scenario;
  const state: State = { ...emptyForest(options, seatsOf(scenario)), stage: 'play', turn, round };
  const survivors = pieces.filter((piece) => piece.kind === 'survivor');
  const names = namesFor(survivors.map(({ seat }) => seat));
  for (const piece of pieces) {
    if (piece.kind === 'tree') {
      state.trees.push(piece.at);
    } else {
      const name = piece.kind === 'survivor' ? names.shift() : undefined;
      state.pieces.push({
        ...newPiece(state, piece.kind, piece.seat, name),
        at: piece.at,
        stun: Number(piece.stunned),
      });
    }
  }
  for (const { at: square, bites, heldBy } of survivors) {
    Object.assign(pieceOn(state, square), { bites, heldBy: heldBy.map((holder) => pieceOn(state, holder).id) });
  }
  return state;
}

export function piecesIn(state: State): object[] {
  const pieces = state.pieces.map((piece) => ({
    kind: piece.kind,
    at: piece.at,
    seat: piece.seat,
    stunned: piece.stun > 0,
    ...(piece.kind === 'survivor' && {
      bites: piece.bites,
      heldBy: holdersOf(state, piece).map((holder) => holder.at),
    }),
  }));
  return [...pieces, ...state.trees.map((square) => ({ kind: 'tree', at: square }))];
}
