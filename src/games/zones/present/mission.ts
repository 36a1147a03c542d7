import type { Mission } from '../../../engine/game.js';
import type { State } from '../state.js';

export function mission({ mission: { title, story, goal } }: State): Mission | undefined {
  return goal ? { title, story, cooperative: true } : undefined;
}
