import type { z } from 'zod';
import { type Square, straightSteps } from '../../engine/grid.js';
import { sum } from '../../engine/lists.js';
import { ZOMBIES } from './content/kinds.js';
import { checkGoal } from './goal-checks.js';
import { freeSlots } from './inventory.js';
import { groundAt, isBetween, isRoom, isStreet, isZone } from './map.js';
import {
  type Draft,
  draftSchema,
  fileSchema,
  type ListedSurvivor,
  type Piece,
  type Problem,
  type Scenario,
  seatsNamed,
  survivorsListed,
} from './scenario.js';
import { SEATS } from './state.js';

const MOST = { survivor: SEATS.length, car: 6, objective: 20, noise: 999 };

function checkZone({ map }: Draft, zone: Square | undefined, problem: Problem, ...path: PropertyKey[]): void {
  if (zone && !isZone(map, zone)) problem(`${zone} is no zone of the map`, ...path);
}

function whyNotSideBySide({ map }: Draft, [a, b]: readonly [Square, Square]): string | undefined {
  const outside = [a, b].find((zone) => !isZone(map, zone));
  if (outside) return `${outside} is no zone of the map`;
  return straightSteps(a, b) === 1 ? undefined : `${a} and ${b} are not side by side`;
}

function checkMap(draft: Draft, problem: Problem): void {
  const { map } = draft;
  const width = map.rows[0]?.length;
  map.rows.forEach((row, index) => {
    if (row.length !== width) problem(`expected ${width} characters, as in the first row`, 'map', 'rows', index);
  });
  map.doors.forEach((door, index) => {
    if (!door) return;
    const [a, b] = door.between;
    const earlier = [...map.doors.slice(0, index).map((other) => other?.between), ...map.walls];
    const wrong =
      whyNotSideBySide(draft, door.between) ??
      (isStreet(map, a) && isStreet(map, b) ? 'a door needs a room on one side' : undefined) ??
      (earlier.some((pair) => pair && isBetween(pair, a, b)) ? 'there is already a door or wall there' : undefined) ??
      (door.open && door.locked ? 'a door cannot be both open and locked' : undefined);
    if (wrong) problem(wrong, 'map', 'doors', index);
  });
  map.walls.forEach((wall, index) => {
    if (!wall) return;
    const inside = isRoom(map, wall[0]) && groundAt(map, wall[0]) === groundAt(map, wall[1]);
    const wrong = whyNotSideBySide(draft, wall) ?? (inside ? undefined : 'expected two rooms of one building');
    if (wrong) problem(wrong, 'map', 'walls', index);
  });
  for (const key of ['spawns', 'manholes'] as const) {
    for (const [index, zone] of map[key].entries()) checkZone(draft, zone, problem, 'map', key, index);
  }
}

function whySurvivorIsWrong(survivor: ListedSurvivor, earlier: readonly ListedSurvivor[]): string | undefined {
  if (earlier.some(({ name }) => name.toLowerCase() === survivor.name.toLowerCase())) {
    return `there is already a survivor named ${survivor.name}`;
  }
  return freeSlots(survivor) < 0 ? 'a wound fills a slot, so 4 cards are the most' : undefined;
}

function mostOf(kind: Piece['kind']): number {
  return kind === 'car' || kind === 'objective' || kind === 'survivor' || kind === 'noise'
    ? MOST[kind]
    : ZOMBIES[kind].figures;
}

function whyPieceIsWrong({ map }: Draft, piece: Piece, earlier: Draft['pieces']): string | undefined {
  const alike = [...earlier, piece].map((each) => (each?.kind === piece.kind ? ('count' in each ? each.count : 1) : 0));
  if (sum(alike) > mostOf(piece.kind)) return `expected at most ${mostOf(piece.kind)} of this kind in all`;
  if (piece.kind === 'survivor') return whySurvivorIsWrong(piece, survivorsListed({ pieces: earlier }));
  return piece.kind === 'car' && isRoom(map, piece.at) ? 'a car must stand in a street' : undefined;
}

function checkParts(draft: Draft, problem: Problem): void {
  checkMap(draft, problem);
  draft.pieces.forEach((piece, index) => {
    if (!piece) return;
    checkZone(draft, piece.at, problem, 'pieces', index, 'at');
    const wrong = whyPieceIsWrong(draft, piece, draft.pieces.slice(0, index));
    if (wrong) problem(wrong, 'pieces', index);
  });
  checkZone(draft, draft.mission?.start, problem, 'mission', 'start');
  checkZone(draft, draft.mission?.goal.exit, problem, 'mission', 'goal', 'exit');
}

function checkReferences(scenario: Scenario, problem: Problem): void {
  const { map, pieces } = scenario;
  const survivors = survivorsListed(scenario);
  const seated = new Set<string>();
  pieces.forEach((piece, index) => {
    if (piece.kind === 'objective' && piece.unlocks) {
      const [a, b] = piece.unlocks;
      const locked = map.doors.some((door) => door.locked && isBetween(door.between, a, b));
      if (!locked) problem(`no locked door lies between ${a} and ${b}`, 'pieces', index, 'unlocks');
    }
    for (const rider of piece.kind === 'car' ? piece.seats.filter((name) => name !== null) : []) {
      const there = survivors.some(({ name, at }) => name === rider && at === piece.at);
      if (!there) problem(`no survivor named ${rider} is on ${piece.at}`, 'pieces', index, 'seats');
      else if (seated.has(rider)) problem(`${rider} already has a seat`, 'pieces', index, 'seats');
      seated.add(rider);
    }
  });
  map.doors.forEach(({ locked, between }, index) => {
    const key = pieces.some((piece) => 'unlocks' in piece && piece.unlocks && isBetween(piece.unlocks, ...between));
    if (locked && !key) problem('no objective unlocks this door', 'map', 'doors', index);
  });
}

/** What can be judged only when every part is well formed. */
function checkWhole(scenario: Scenario, problem: Problem): void {
  const { mission, turn, round } = scenario;
  const listed = survivorsListed(scenario).length;
  if (listed === 0 && !mission?.start) problem('expected a survivor, or a start zone in the mission', 'pieces');
  if (listed > 0 && mission?.start) problem('expected either this or survivors among the pieces', 'mission', 'start');
  const seats = seatsNamed(scenario);
  if (turn && !(seats.length > 0 ? seats : [SEATS[0]]).includes(turn)) problem(`no survivor has ${turn}`, 'turn');
  if (mission && round > mission.rounds) problem(`expected at most ${mission.rounds}, the last round`, 'round');
  checkReferences(scenario, problem);
  checkGoal(scenario, problem);
}

export const scenarioSchema: z.ZodType<Scenario> = fileSchema.superRefine(
  (scenario, context) => {
    const wellFormed = context.issues.length === 0;
    const problem: Problem = (message, ...path) => context.addIssue({ code: 'custom', message, path });
    const draft = draftSchema.safeParse(scenario).data;
    if (draft) checkParts(draft, problem);
    if (wellFormed) checkWhole(scenario, problem);
  },
  { when: () => true },
);
