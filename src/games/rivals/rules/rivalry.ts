import type { Square } from '../../../engine/board/grid.js';
import { missionOf } from '../content/missions/list.js';
import type { Hero, State } from '../state.js';
import { heroesOf, heroesOfOthers } from './board.js';
import { sideName } from './sides.js';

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

/** With `grace`, nobody may attack a hero whose team has yet to have a turn. */
export function whySpared({ options, round, turn, teams }: State, { name, seat }: Hero): string | undefined {
  const placeOf = (wanted: string): number => teams.findIndex((team) => team.seat === wanted);
  const isSpared = options.grace && round === 1 && placeOf(seat) > placeOf(turn);
  return isSpared ? `${name} is safe until ${sideName(seat)} has had its first turn.` : undefined;
}
