import type { Square } from '../../../engine/board/grid.js';
import { missionOf } from '../content/missions/list.js';
import type { Hero, State } from '../state.js';
import { heroesOf, heroesOfOthers } from './board.js';
/** Nobody, in a mission where the teams play together. */
export function rivalsOf(state: State, seat: string): Hero[] {
  return missionOf(state).cooperative ? [] : heroesOfOthers(state, seat);
}

export function rivalsAt(state: State, seat: string, square: Square): Hero[] {
  return rivalsOf(state, seat).filter(({ at }) => at === square);
}

export function friendsOf(state: State, seat: string): Hero[] {
  return missionOf(state).cooperative ? state.heroes : heroesOf(state, seat);
}
