import { z } from 'zod';
import { isWithin, type Square, squareSchema } from '../../engine/board/grid.js';
import { checkRound, listUpTo, type Problem, withChecks } from '../../engine/scenarios/mistakes.js';
import { groupedBy, unique } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { CARDS } from './content/cards.js';
import { DEFAULT_MISSION, MISSION_IDS, missionOf } from './content/missions/list.js';
import town from './content/town.json' with { type: 'json' };
import { type Options } from './options.js';
import { isDown } from './rules/board.js';
import { whyTooMany } from './rules/carrying.js';
import { deckOf } from './rules/decks.js';
import { expectedOn, writtenMapSchema, writtenName } from './rules/map.js';
import { FIGHT_DICE } from './rules/recruits.js';
import { TEAMS, ZOMBIES } from './rules/sides.js';
import { abilitySchema, cardSchema, itemSchema, type State } from './state.js';

const MOST_PIECES = 200;
const MOST_HEROES = 12;
const MOST_CARDS = 20;
const seatSchema = z.enum([ZOMBIES, ...TEAMS]);
const wounds = z.int().min(0).default(0);
const health = z.int().min(1).max(9);
const squares = listUpTo(MOST_PIECES, squareSchema).default([]);

const heroSchema = z.strictObject({
  kind: z.literal('hero'),
  at: squareSchema,
  name: writtenName,
  seat: z.enum(TEAMS).default('team-1'),
  health: health.default(3),
  wounds,
  fightDice: z.int().min(1).max(6).default(FIGHT_DICE),
  winsTies: z.boolean().default(false),
  ability: abilitySchema.nullable().default(null),
  items: listUpTo(MOST_CARDS, itemSchema).default([]),
  down: z.boolean().default(false),
  /** Accepted so that the referee's report can be read back, and ignored: a scenario begins before anyone's go. */
  stepsLeft: z.int().optional(),
});

const zombieSchema = z.strictObject({
  kind: z.literal('zombie'),
  at: squareSchema,
  seat: z.literal(ZOMBIES).optional(),
  count: z.int().min(1).max(30).default(1),
  /** With a name it is a dead hero. */
  name: writtenName.optional(),
  health: health.optional(),
  wounds,
});

export const positionSchema = z.strictObject({
  mission: z.enum(MISSION_IDS).optional(),
  map: writtenMapSchema.prefault(town),
  turn: seatSchema.default(ZOMBIES),
  round: z.int().min(1).default(1),
  homes: squares,
  pits: squares,
  truck: squareSchema.optional(),
  hands: z.partialRecord(seatSchema, listUpTo(MOST_CARDS, cardSchema)).default({}),
  pieces: listUpTo(
    MOST_PIECES,
    z.discriminatedUnion('kind', [
      heroSchema,
      zombieSchema,
      z.strictObject({ kind: z.literal('item'), at: squareSchema, item: itemSchema }),
    ]),
  ).default([]),
});

export type Scenario = z.infer<typeof positionSchema>;
export function heroesIn({ pieces }: Scenario): z.infer<typeof heroSchema>[] {
  return pieces.filter((piece) => piece.kind === 'hero');
}

/** The teams that a scenario's heroes belong to. With no heroes, it has a team for each home. */
export function teamsIn(scenario: Scenario): string[] {
  const heroes = heroesIn(scenario);
  if (heroes.length === 0) return TEAMS.slice(0, scenario.homes.length);
  return TEAMS.filter((team) => heroes.some(({ seat }) => seat === team));
}

export function healthOf(zombie: z.infer<typeof zombieSchema>): number {
  return zombie.health ?? (zombie.name ? 3 : 1);
}

function checkSquares({ map, mission, pieces, homes, pits, truck }: Scenario, problem: Problem): void {
  const check = (square: Square | undefined, ...path: PropertyKey[]): void => {
    if (square && !isWithin(map, square)) problem(expectedOn(map), ...path);
  };
  pieces.forEach(({ at }, index) => check(at, 'pieces', index, 'at'));
  homes.forEach((at, index) => check(at, 'homes', index));
  pits.forEach((at, index) => check(at, 'pits', index));
  check(truck, 'truck');
  if (!missionOf({ mission }).cooperative && unique(homes).length < homes.length)
    problem('expected a different home for each team', 'homes');
}

function checkPieces(scenario: Scenario, problem: Problem): void {
  const { pieces, mission, map } = scenario;
  const heroes = heroesIn(scenario);
  const names = map.buildings.map(({ name }) => name.toLowerCase());
  if (unique(names).length < names.length) problem('expected a different name for each', 'map', 'buildings');
  if (heroes.length > MOST_HEROES) problem(`expected at most ${MOST_HEROES} heroes`, 'pieces');
  pieces.forEach((piece, index) => {
    const fault = (key: string, message: string): void => problem(message, 'pieces', index, key);
    if (piece.kind === 'item') return;
    const most = piece.kind === 'hero' ? piece.health : healthOf(piece);
    if (piece.wounds >= most) fault('wounds', `expected fewer than ${most}`);
    if (piece.name && names.includes(piece.name.toLowerCase())) fault('name', `${piece.name} is taken`);
    if (piece.name) names.push(piece.name.toLowerCase());
    if (piece.kind === 'zombie') {
      if (piece.name && piece.count > 1) fault('count', 'expected 1 for a dead hero');
      if (!piece.name && most > 1) fault('health', 'expected 1, or a name for a dead hero');
      return;
    }
    const overloaded = whyTooMany({ ...piece, downAmong: [] }, piece.items);
    if (overloaded) fault('items', overloaded.slice(0, -1));
    if (piece.down && !pieces.some(({ kind, at }) => kind === 'zombie' && at === piece.at)) {
      fault('down', `expected zombies on ${piece.at} to be down among`);
    }
    if (!missionOf({ mission }).cooperative && heroes.some(({ at, seat }) => at === piece.at && seat < piece.seat)) {
      fault('at', `a rival stands on ${piece.at}`);
    }
  });
}

function checkTable(scenario: Scenario, options: Options, problem: Problem): void {
  const { mission, turn, round, hands } = scenario;
  const seats = [ZOMBIES, ...teamsIn(scenario)];
  if (seats.length === 1) problem('expected at least one hero, or homes for heroes to start from', 'pieces');
  if (!seats.includes(turn)) problem(`no hero belongs to ${turn}`, 'turn');
  checkRound(round, options.rounds, problem);
  missionOf(scenario).checkScenario?.(scenario, problem);
  if (options.mission !== mission && options.mission !== DEFAULT_MISSION) {
    problem(`a scenario names its mission here, not among the options: "mission: ${options.mission}"`, 'mission');
  }
  for (const key of ['pits', 'hands'] as const) {
    if (!mission && Object.keys(scenario[key]).length > 0) problem('expected a mission to go with this', key);
  }
  for (const [seat, cards] of Object.entries(hands)) {
    if (!seats.includes(seat)) problem(`no hero belongs to ${seat}`, 'hands', seat);
    const foreign = cards.find((card) => CARDS[card].deck !== deckOf(seat));
    if (foreign) problem(`${foreign} is not in the ${deckOf(seat)}’ deck`, 'hands', seat);
  }
}

export function scenarioSchema(options: Options): z.ZodType<Scenario> {
  return withChecks(positionSchema, (scenario, problem) => {
    checkSquares(scenario, problem);
    checkPieces(scenario, problem);
    checkTable(scenario, options, problem);
  });
}

/** The pieces on the board, as a scenario file would list them. */
export function piecesIn(state: State): object[] {
  const heroes = state.heroes.map((hero) => {
    const { downAmong, ...shown } = hero;
    const stepsLeft = state.go?.hero === hero.name ? state.go.steps : 0;
    return { kind: 'hero', ...shown, down: isDown(state, hero), stepsLeft };
  });
  const zombies = Array.from(groupedBy(state.zombies, ({ name, at }) => name ?? at).values(), (like) => {
    const { at, name, health, wounds } = must(like[0]);
    return { kind: 'zombie', at, seat: ZOMBIES, count: like.length, ...(name && { name, health, wounds }) };
  });
  return [...heroes, ...zombies, ...state.loot.map((loot) => ({ kind: 'item', ...loot }))];
}
