import type { Square } from '../../../../engine/board/grid.js';
import type { Problem } from '../../../../engine/scenarios/mistakes.js';
import { unique } from '../../../../util/lists.js';
import { CARDS } from '../../content/cards.js';
import { ROSTER } from '../../content/roster.js';
import { PASSENGERS } from '../board.js';
import { isZone, waysOn } from '../map.js';
import { couldBe, type Draft, hasIllegiblePiece, survivorsAmong } from './lenient-file.js';
import { isSurelyRoom, mapIfPlain, whyOffMap } from './map-checks.js';

type Mission = NonNullable<Draft['mission']>;
type Starts = readonly (Square | null)[];

function isAlreadyMet(
  draft: Draft,
  starts: Starts,
  { objectives, supplies, spawns, exit, byCar }: Mission['goal'],
): boolean {
  const { pieces } = draft;
  const held = survivorsAmong(pieces)
    .flatMap(({ hands, reserve }) => [...hands, ...reserve])
    .filter((card) => card && CARDS[card].supply);
  if (objectives !== false || spawns !== false || supplies === null || held.length < supplies) return false;
  if (exit === undefined) return true;
  if (exit === null || byCar === null || hasIllegiblePiece(draft) || starts.some((start) => start !== exit))
    return false;
  const riders = pieces.flatMap((piece) => (piece.kind === 'car' ? piece.seats.filter(Boolean) : []));
  const infested = pieces.some((piece) => couldBe(piece.at, exit) && 'count' in piece && piece.kind !== 'noise');
  return byCar ? riders.length === starts.length : !infested;
}

function checkWays(draft: Draft, starts: Starts, { goal }: Mission, problem: Problem): void {
  const map = mapIfPlain(draft);
  const onMap = starts.filter((zone): zone is Square => !!map && zone !== null && isZone(map, zone));
  if (!map || onMap.length === 0 || onMap.length < starts.length) return;
  const needed = {
    objectives: draft.pieces.flatMap(({ kind, at }) => (kind === 'objective' ? at : [])),
    spawns: draft.map.spawns,
    exit: [goal.exit],
  };
  for (const key of ['objectives', 'spawns', 'exit'] as const) {
    for (const zone of goal[key] ? unique(needed[key]) : []) {
      const isCutOff = zone && isZone(map, zone) && !onMap.some((from) => waysOn(map, from, 'any').has(zone));
      if (isCutOff) problem(`no way leads to ${zone}: is a door missing?`, key);
    }
  }
}

function checkGetaway(draft: Draft, riders: number, { goal: { exit }, driving }: Mission, problem: Problem): void {
  if (exit === undefined || isSurelyRoom(draft, exit)) problem('cars need an exit in a street', 'byCar');
  if (driving === false) problem('cars need "driving: true" in the mission', 'byCar');
  const seats = draft.pieces.filter(({ kind }) => kind === 'car').length * (1 + PASSENGERS);
  if (seats < riders && !hasIllegiblePiece(draft)) problem(`the cars must seat ${riders}`, 'byCar');
}

/** Refuses a mission that could not be won, or is won already. */
export function checkGoal(draft: Draft, mission: Mission, problem: Problem): void {
  const { start, goal } = mission;
  const { objectives, supplies, spawns, exit, byCar } = goal;
  const listed = survivorsAmong(draft.pieces).map(({ at }) => at);
  const starts = start === undefined || listed.length > 0 ? listed : ROSTER.map(() => start);

  if (objectives === false && supplies === 0 && spawns === false && exit === undefined) {
    problem('expected objectives, supplies, spawns or exit');
  } else if (starts.length > 0 && isAlreadyMet(draft, starts, goal)) {
    problem('the goal is already met');
  }
  if (objectives && !draft.pieces.some(({ kind }) => couldBe(kind, 'objective'))) {
    problem('there is no objective among the pieces', 'objectives');
  }
  if (spawns && draft.map.spawns.length === 0) problem('the map has no spawn zone', 'spawns');
  for (const reason of whyOffMap(draft, exit)) problem(reason, 'exit');
  // A piece that is illegible could be a survivor who starts elsewhere.
  if (start || !hasIllegiblePiece(draft)) checkWays(draft, starts, mission, problem);
  if (byCar) checkGetaway(draft, starts.length, mission, problem);
}
