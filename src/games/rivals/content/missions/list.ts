import { heroesOfOthers } from '../../rules/board.js';
import { idsOf } from '../traits.js';
import { holdOut } from './hold-out.js';
import { lastTruck } from './last-truck.js';
import type { Mission } from './mission.js';
import { supplyRun } from './supply-run.js';

const MISSIONS = { 'supply-run': supplyRun, 'last-truck': lastTruck, 'hold-out': holdOut };

export type MissionId = keyof typeof MISSIONS;
export const MISSION_IDS = idsOf(MISSIONS);
export const DEFAULT_MISSION: MissionId = 'supply-run';

/** For a scenario that names no mission. */
const NO_MISSION: Mission = {
  title: 'Rivals',
  task: 'move your heroes',
  goal: (_, dawn) => `play on until ${dawn}`,
  standings: () => [],
  scenario: {},
  outcome: () => null,
  outcomeAtDawn: () => ({ winners: [], ending: 'dawn', summary: 'Dawn broke, with no mission to win.' }),
  aim: (state, { seat }) => ({ deed: 'hunt', squares: heroesOfOthers(state, seat).map(({ at }) => at) }),
};

/** Of a state, a scenario or the options. */
export function missionOf({ mission }: { readonly mission?: MissionId | null }): Mission {
  return mission ? MISSIONS[mission] : NO_MISSION;
}
