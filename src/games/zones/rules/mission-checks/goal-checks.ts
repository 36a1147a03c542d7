import type { Square } from '../../../../engine/board/grid.js';
import type { Problem } from '../../../../engine/scenarios/mistakes.js';
import { attempt, type Check } from '../../../../engine/scenarios/sense.js';
import { unique } from '../../../../util/lists.js';
import { isSupply } from '../../content/cards.js';
import { ROSTER } from '../../content/roster.js';
import {
  hasTasks,
  isZombies,
  lastRoundOf,
  mapOf,
  piecesOf,
  type Scenario,
  type WrittenMission,
} from '../../scenario.js';
import { PASSENGERS } from '../cars.js';
import { carried } from '../inventory.js';
import { isRoom, waysOn } from '../map.js';
import { checkZone } from './map-checks.js';

/** Its mistakes are named under `mission.goal`. */
export type GoalCheck = (
  goal: WrittenMission['goal'],
  problem: Problem,
  file: Scenario,
  mission: WrittenMission,
) => void;

export function ofGoal(check: GoalCheck): Check<Scenario> {
  return (file, problem) => {
    const { mission } = file;
    if (mission) check(mission.goal, (message, ...path) => problem(message, 'mission', 'goal', ...path), file, mission);
  };
}

/** The zone that each survivor starts in, for the largest party. */
function startsIn(file: Scenario): Square[] {
  const start = file.mission?.start;
  const listed = piecesOf(file, 'survivor').map(({ at }) => at);
  return start && listed.length === 0 ? ROSTER.map(() => start) : listed;
}

const checkNotMet: GoalCheck = (goal, problem, file) => {
  if (!hasTasks(goal) && !goal.survive) return problem('expected objectives, supplies, spawns, kills, survive or exit');
  const { objectives, spawns, kills, survive = 0, supplies, exit, byCar } = goal;
  const starts = startsIn(file);
  const held = piecesOf(file, 'survivor').flatMap(carried).filter(isSupply).length;
  if (starts.length === 0 || objectives || spawns || kills || survive >= file.round || held < supplies) return;
  const isOut = byCar
    ? piecesOf(file, 'car').flatMap(({ seats }) => seats.filter(Boolean)).length === starts.length
    : !file.pieces.some((piece) => isZombies(piece) && piece.at === exit);
  if (!exit || (isOut && starts.every((start) => start === exit))) problem('the goal is already met');
};

const checkObjectives: GoalCheck = ({ objectives }, problem, file) => {
  if (objectives && piecesOf(file, 'objective').length === 0)
    problem('there is no objective among the pieces', 'objectives');
};

const checkSpawns: GoalCheck = ({ spawns }, problem, { map }) => {
  if (spawns && map.spawns.length === 0) problem('the map has no spawn zone', 'spawns');
};

const checkSurvive: GoalCheck = ({ survive }, problem, _, mission) => {
  const last = mission.rounds ?? lastRoundOf(mission);
  if (survive && survive > last) problem(`the mission is lost when round ${last} ends: raise its rounds`, 'survive');
};

const checkExit: GoalCheck = ({ exit, byCar }, problem, file) => {
  checkZone(file, exit, problem, 'exit');
  if (byCar && (!exit || isRoom(file.map, exit))) problem('cars need an exit in a street', 'byCar');
};

const checkCars: GoalCheck = ({ byCar }, problem, file, mission) => {
  if (!byCar) return;
  if (!mission.driving) problem('cars need "driving: true" in the mission', 'byCar');
  const riders = startsIn(file).length;
  if (piecesOf(file, 'car').length * (1 + PASSENGERS) < riders) problem(`the cars must seat ${riders}`, 'byCar');
};

export const GOAL_CHECKS = [checkNotMet, checkObjectives, checkSpawns, checkSurvive, checkExit, checkCars].map(ofGoal);

/** The zones that a part of the goal needs somebody to get to. */
export function zonesNeeded(
  file: Scenario,
  goal: WrittenMission['goal'],
  part: 'objectives' | 'spawns' | 'exit',
): Square[] {
  if (!goal[part]) return [];
  if (part === 'exit') return goal.exit ? [goal.exit] : [];
  return unique(part === 'spawns' ? file.map.spawns : piecesOf(file, 'objective').map(({ at }) => at));
}

/** Every zone that the goal needs must have a way to it from some survivor, with all doors open. */
export const checkWays = ofGoal((goal, problem, file) => {
  const [map, starts] = [mapOf(file), startsIn(file)];
  if (starts.length === 0) return;
  for (const part of ['objectives', 'spawns', 'exit'] as const) {
    for (const zone of attempt(() => zonesNeeded(file, goal, part)) ?? []) {
      if (!starts.some((from) => waysOn(map, from, 'any').has(zone)))
        problem(`no way leads to ${zone}: is a door missing?`, part);
    }
  }
});
