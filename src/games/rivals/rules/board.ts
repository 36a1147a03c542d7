import { type Direction, isWithin, type Square, squareAt, stepFrom } from '../../../engine/board/grid.js';
import { must } from '../../../util/result.js';
import type { Curse, Hero, State, Team, Zombie } from '../state.js';
import { layoutOf } from './layout.js';

export function heroNamed(state: State, name: string | undefined): Hero | undefined {
  return state.heroes.find((hero) => hero.name === name);
}

/** The hero whose go it is. */
export function actorOf(state: State): Hero {
  return must(heroNamed(state, state.go?.hero), 'a hero in its go');
}

export function heroesOf(state: State, seat: string): Hero[] {
  return state.heroes.filter((hero) => hero.seat === seat);
}

export function heroesOfOthers(state: State, seat: string): Hero[] {
  return state.heroes.filter((hero) => hero.seat !== seat);
}

export function heroesAt(state: State, square: Square): Hero[] {
  return state.heroes.filter(({ at }) => at === square);
}

export function heroSquares(state: State): Square[] {
  return state.heroes.map(({ at }) => at);
}

export function zombiesAt(state: State, square: Square): Zombie[] {
  return state.zombies.filter(({ at }) => at === square);
}

export function hasHero(state: State, square: Square): boolean {
  return state.heroes.some(({ at }) => at === square);
}

export function hasZombies(state: State, square: Square): boolean {
  return state.zombies.some(({ at }) => at === square);
}

export function teamOf(state: State, seat: string): Team {
  return must(state.teams.find((team) => team.seat === seat));
}

export function isDown(state: State, hero: Hero): boolean {
  return zombiesAt(state, hero.at).some(({ id }) => hero.downAmong.includes(id));
}

export function isCursed(state: State, square: Square, kind: Curse['kind']): boolean {
  return state.curses.some(
    (curse) => curse.kind === kind && curse.building === layoutOf(state).buildingAt(square)?.name,
  );
}

/** The squares that a hero can step to, whoever stands there. */
export function stepsFrom(state: State, square: Square): Square[] {
  return layoutOf(state)
    .walksFrom(square)
    .filter((next) => !isCursed(state, next, 'seized'));
}

export function stepTowards(state: State, square: Square, direction: Direction): Square | undefined {
  const next = stepFrom(state.map, square, direction);
  return next && stepsFrom(state, square).includes(next) ? next : undefined;
}

export function whyOffBoard({ map }: State, square: Square): string | undefined {
  if (isWithin(map, square)) return undefined;
  return `${square} is off the board, which runs from a1 to ${squareAt(map.columns - 1, map.rows - 1)}.`;
}

export function addZombie(state: State, at: Square, risen?: Pick<Zombie, 'name' | 'health' | 'wounds'>): void {
  state.zombies.push({ id: state.nextId++, at, steps: 0, health: 1, wounds: 0, ...risen });
}

/** Takes one item out of a list in place. */
export function remove<T>(list: T[], item: T): void {
  const index = list.indexOf(item);
  if (index >= 0) list.splice(index, 1);
}

export function zombieName({ name }: { readonly name?: string }): string {
  return name ? `zombie ${name}` : 'a zombie';
}

export function namesOf(heroes: readonly { readonly name: string }[]): string[] {
  return heroes.map(({ name }) => name);
}
