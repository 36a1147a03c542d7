import type { Square } from '../../../engine/board/grid.js';
import { must } from '../../../util/result.js';
import type { Go, Hero, State } from '../state.js';
import { hasZombies } from './board.js';
import { relocate } from './harm.js';

const DONE_SO_FAR = {
  begun: '',
  moved: 'has moved',
  halted: 'has run into zombies',
  searched: 'has searched',
  gave: 'has given an item',
  shot: 'has shot',
};

/** A go is one hero's part of its team's turn. */
export function goOf(state: State): Go {
  return must(state.go, 'a hero in its go');
}

/** The parts of a go come in a fixed order: move or search, then give, then shoot. */
export function whyTooLate(go: Go, allowed: readonly Go['stage'][], deed: string): string | undefined {
  return allowed.includes(go.stage) ? undefined : `${go.hero} ${DONE_SO_FAR[go.stage]}, and cannot ${deed} in this go.`;
}

/** The hero has done something after which it cannot move, so its steps are lost. */
export function endMovement(state: State, stage: Go['stage']): void {
  Object.assign(goOf(state), { stage, steps: 0 });
}

/** The acting hero has stepped into a space by its own will. */
export function enter(state: State, hero: Hero, to: Square): void {
  relocate(hero, to);
  if (hasZombies(state, to)) endMovement(state, 'halted');
}
