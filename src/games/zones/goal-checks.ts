import type { Square } from '../../engine/grid.js';
import { PASSENGERS } from './board.js';
import { CARDS } from './content/cards.js';
import { ROSTER } from './content/roster.js';
import { carried } from './inventory.js';
import { isRoom, isZone, waysOn } from './map.js';
import { mapOf, type Piece, type Problem, type Scenario, survivorsListed } from './scenario.js';

type Goal = NonNullable<Scenario['mission']>['goal'];

function zonesHolding({ pieces }: Scenario, kind: Piece['kind']): Square[] {
  return pieces.flatMap((piece) => (piece.kind === kind ? piece.at : []));
}

function isAlreadyMet(scenario: Scenario, starts: readonly Square[], goal: Goal): boolean {
  const { objectives, supplies, spawns, exit, byCar } = goal;
  const held = survivorsListed(scenario)
    .flatMap(carried)
    .filter((card) => CARDS[card].supply);
  const infested = scenario.pieces.some((piece) => piece.at === exit && 'count' in piece && piece.kind !== 'noise');
  const riders = scenario.pieces.flatMap((piece) => (piece.kind === 'car' ? piece.seats.filter(Boolean) : []));
  const out =
    !exit || (starts.every((start) => start === exit) && (byCar ? riders.length === starts.length : !infested));
  return !objectives && !spawns && held.length >= supplies && out;
}

/** Refuses a mission that could not be won, or is won already. */
export function checkGoal(scenario: Scenario, problem: Problem): void {
  const { mission } = scenario;
  if (!mission) return;
  const { objectives, supplies, spawns, exit, byCar } = mission.goal;
  const wrong = (message: string, ...key: string[]): void => problem(message, 'mission', 'goal', ...key);
  const map = mapOf(scenario);
  const { start } = mission;
  const starts = start ? ROSTER.map(() => start) : zonesHolding(scenario, 'survivor');

  if (!objectives && !supplies && !spawns && !exit) wrong('expected objectives, supplies, spawns or exit');
  else if (starts.length > 0 && isAlreadyMet(scenario, starts, mission.goal)) wrong('the goal is already met');
  const needed = {
    objectives: zonesHolding(scenario, 'objective'),
    spawns: scenario.map.spawns,
    exit: exit ? [exit] : [],
  };
  if (objectives && needed.objectives.length === 0) wrong('there is no objective among the pieces', 'objectives');
  if (spawns && needed.spawns.length === 0) wrong('the map has no spawn zone', 'spawns');

  const onMap = starts.filter((zone) => isZone(map, zone));
  const isCutOff = (zone: Square): boolean =>
    isZone(map, zone) && onMap.length > 0 && !onMap.some((from) => waysOn(map, from, 'any').has(zone));
  for (const key of ['objectives', 'spawns', 'exit'] as const) {
    const zone = mission.goal[key] && needed[key].find(isCutOff);
    if (zone) wrong(`no way leads to ${zone}: is a door missing?`, key);
  }

  if (!byCar) return;
  if (!exit || isRoom(map, exit)) wrong('cars need an exit in a street', 'byCar');
  if (!mission.driving) wrong('cars need "driving: true" in the mission', 'byCar');
  const seats = zonesHolding(scenario, 'car').length * (1 + PASSENGERS);
  if (seats < starts.length) wrong(`the cars must seat ${starts.length}`, 'byCar');
}
