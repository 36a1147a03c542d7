import { missionOf } from '../content/missions/list.js';
import type { State } from '../state.js';
/** Ends the game if the mission is won or lost. The first outcome stands, and a fight between heroes is settled first. */
export function checkGoal(state: State): void {
  if (!state.clash) state.outcome ??= missionOf(state).outcome(state);
}
