import type { Square } from '../../../engine/board/grid.js';
import { sortedBy, sum } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { type Kind, type Mob, mobOfAll, mobWithout, sizeOf, zombieOf } from '../content/zombies.js';
import type { Objective, State, Survivor } from '../state.js';
import { zonesOf } from './map.js';

export function survivorNamed(state: State, name: string): Survivor {
  return must(
    state.survivors.find((survivor) => survivor.name === name),
    `a survivor named ${name}`,
  );
}

export function survivorsOf(state: State, seat: string): Survivor[] {
  return state.survivors.filter((survivor) => survivor.seat === seat);
}

/** In seat order. */
export function survivorsAt(state: State, zone: Square): Survivor[] {
  const here = state.survivors.filter(({ at }) => at === zone);
  return sortedBy(here, ({ seat }) => state.seats.indexOf(seat));
}

export function namesOf(survivors: readonly { name: string }[]): string[] {
  return survivors.map(({ name }) => name);
}

export function objectivesAt(state: State, zone: Square): Objective[] {
  return state.objectives.filter(({ at }) => at === zone);
}

export function mobAt(state: State, zone: Square): Mob {
  return state.zombies[zone] ?? {};
}

export function zombiesAt(state: State, zone: Square): number {
  return sizeOf(mobAt(state, zone));
}

/** The zones with zombies. They are in the map's order, since a database may reorder an object's keys. */
export function infestedZones(state: State): Square[] {
  return zonesOf(state.map).filter((zone) => state.zombies[zone]);
}

function setZombies(state: State, zone: Square, mob: Mob): void {
  if (sizeOf(mob) > 0) state.zombies[zone] = mob;
  else delete state.zombies[zone];
}

export function addZombies(state: State, zone: Square, mob: Mob): void {
  setZombies(state, zone, mobOfAll([mobAt(state, zone), mob]));
}

export function removeZombies(state: State, zone: Square, mob: Mob): void {
  setZombies(state, zone, mobWithout(mobAt(state, zone), mob));
}

export function figuresLeft(state: State, kind: Kind): number {
  return zombieOf(state.mission, kind).figures - sum(Object.values(state.zombies).map((mob) => mob[kind] ?? 0));
}

/** `cause` is what the zombies will be said to have heard: "the shotgun". */
export function addNoise(state: State, at: Square, cause: string, count = 1): void {
  const tokens = state.noise.find((noise) => noise.at === at);
  if (tokens) Object.assign(tokens, { count: tokens.count + count, cause });
  else state.noise.push({ at, count, cause });
}
