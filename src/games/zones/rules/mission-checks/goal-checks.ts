import type { Square } from '../../../../engine/board/grid.js';
import type { Problem } from '../../../../engine/scenarios/mistakes.js';
import { unique } from '../../../../util/lists.js';
import { CARDS } from '../../content/cards.js';
import { ROSTER } from '../../content/roster.js';
import { PASSENGERS } from '../cars.js';
import { isZone, waysOn } from '../map.js';
import { couldBe, hasUnknownPiece, type LenientFile, type LenientMission, survivorsAmong } from './lenient-file.js';
import { isSurelyRoom, mapIfSound, whyOffMap } from './map-checks.js';

/** The zone that each survivor starts in. */
type Starts = readonly (Square | null)[];

/** Only if it surely is: an unreadable part of the goal may be one that is not met. */
function isAlreadyMet(
  file: LenientFile,
  starts: Starts,
  { objectives, supplies, spawns, exit, byCar }: LenientMission['goal'],
): boolean {
  const { pieces } = file;
  const held = survivorsAmong(pieces)
    .flatMap(({ hands, reserve }) => [...hands, ...reserve])
    .filter((card) => card && CARDS[card].supply);
  if (objectives !== false || spawns !== false || supplies === null || held.length < supplies) return false;
  if (exit === undefined) return true;
  if (exit === null || byCar === null || hasUnknownPiece(file) || starts.some((start) => start !== exit)) {
    return false;
  }
  const riders = pieces.flatMap((piece) => (piece.kind === 'car' ? piece.seats.filter(Boolean) : []));
  const infested = pieces.some((piece) => couldBe(piece.at, exit) && 'count' in piece && piece.kind !== 'noise');
  return byCar ? riders.length === starts.length : !infested;
}

/** Every zone that the goal needs must have a way to it from some survivor, with all doors open. */
function checkWays(file: LenientFile, starts: Starts, { goal }: LenientMission, problem: Problem): void {
  const map = mapIfSound(file);
  const onMap = starts.filter((zone): zone is Square => !!map && zone !== null && isZone(map, zone));
  if (!map || onMap.length === 0 || onMap.length < starts.length) return;
  const needed = {
    objectives: file.pieces.flatMap(({ kind, at }) => (kind === 'objective' ? at : [])),
    spawns: file.map.spawns,
    exit: [goal.exit],
  };
  for (const key of ['objectives', 'spawns', 'exit'] as const) {
    for (const zone of goal[key] ? unique(needed[key]) : []) {
      const isCutOff = zone && isZone(map, zone) && !onMap.some((from) => waysOn(map, from, 'any').has(zone));
      if (isCutOff) problem(`no way leads to ${zone}: is a door missing?`, key);
    }
  }
}

function checkGetaway(
  file: LenientFile,
  riders: number,
  { goal: { exit }, driving }: LenientMission,
  problem: Problem,
): void {
  if (exit === undefined || isSurelyRoom(file, exit)) problem('cars need an exit in a street', 'byCar');
  if (driving === false) problem('cars need "driving: true" in the mission', 'byCar');
  const seats = file.pieces.filter(({ kind }) => kind === 'car').length * (1 + PASSENGERS);
  if (seats < riders && !hasUnknownPiece(file)) problem(`the cars must seat ${riders}`, 'byCar');
}

/** Refuses a mission that could not be won, or is won already. */
export function checkGoal(file: LenientFile, mission: LenientMission, problem: Problem): void {
  const { start, goal } = mission;
  const { objectives, supplies, spawns, exit, byCar } = goal;
  const listed = survivorsAmong(file.pieces).map(({ at }) => at);
  const starts = start === undefined || listed.length > 0 ? listed : ROSTER.map(() => start);

  if (objectives === false && supplies === 0 && spawns === false && exit === undefined) {
    problem('expected objectives, supplies, spawns or exit');
  } else if (starts.length > 0 && isAlreadyMet(file, starts, goal)) {
    problem('the goal is already met');
  }
  if (objectives && !file.pieces.some(({ kind }) => couldBe(kind, 'objective'))) {
    problem('there is no objective among the pieces', 'objectives');
  }
  if (spawns && file.map.spawns.length === 0) problem('the map has no spawn zone', 'spawns');
  for (const reason of whyOffMap(file, exit)) problem(reason, 'exit');
  // A piece of unknown kind could be a survivor who starts elsewhere.
  if (start || !hasUnknownPiece(file)) checkWays(file, starts, mission, problem);
  if (byCar) checkGetaway(file, starts.length, mission, problem);
}
