import { kingSteps, type Square } from '../../../engine/board/grid.js';
import type { Order } from '../../../engine/verb.js';
import { sortedBy, sum } from '../../../util/lists.js';
import type { ActionId } from '../content/cards.js';
import { heroesOf, teamOf, zombiesAt } from '../rules/board.js';
import { LURCH_STEPS } from '../rules/card-effects.js';
import { goodsOf } from '../rules/carrying.js';
import { layoutOf } from '../rules/layout.js';
import type { Hero, State, Team, Zombie } from '../state.js';
import { moveTowards } from './guarding.js';

// The zombies win a race for crates if the best teams finish level, so they hinder whoever is ahead and spare the rest.

/** The steps in a round of a hero who is in luck. */
const FAST_PACE = 4.5;

function stepsLeft({ options, round }: State): number {
  return (options.rounds - round + 1) * FAST_PACE;
}

function tripHome(state: State, { at, seat }: Hero, by = at): number {
  const layout = layoutOf(state);
  return layout.walkingSteps(at, by) + layout.walkingSteps(by, teamOf(state, seat).home);
}

/** The crates that a hero carries and still has time to bring home. */
function loadOf(state: State, hero: Hero): number {
  return tripHome(state, hero) <= stepsLeft(state) ? goodsOf(hero).length : 0;
}

function haulOf(state: State, { seat, crates }: Team): number {
  return crates + sum(heroesOf(state, seat).map((hero) => loadOf(state, hero)));
}

/** The heroes to hinder. Once one team is set to win, the others are left to catch it up. */
function leadingHeroes(state: State): Hero[] {
  const best = Math.max(...state.teams.map((team) => haulOf(state, team)));
  const leaders = state.teams.filter((team) => best < state.options.crates || haulOf(state, team) === best);
  return leaders.flatMap(({ seat }) => heroesOf(state, seat));
}

/** The crates on the ground that a leading hero could bring home, most endangered first. */
function cratesAtRisk(state: State): Square[] {
  const heroes = leadingHeroes(state);
  const crates = state.loot.filter(({ item }) => item === 'crate').map(({ at }) => at);
  return sortedBy(
    crates.filter((crate) => heroes.some((hero) => tripHome(state, hero, crate) <= stepsLeft(state))),
    (crate) => Math.min(...heroes.map(({ at }) => layoutOf(state).walkingSteps(at, crate))),
  );
}

/** The leading heroes who carry crates, or else all of them. */
function quarry(state: State): Hero[] {
  const heroes = leadingHeroes(state);
  const carriers = heroes.filter((hero) => loadOf(state, hero) > 0);
  return carriers.length > 0 ? carriers : heroes;
}

export function spoilingMove(state: State): Order | undefined {
  const goals = quarry(state).map(({ at }) => at);
  return moveTowards(state, () => goals);
}

/** Most for a zombie that Lurch brings within reach of the quarry, and less the further short it falls. */
function worthOfLurch(prey: readonly Hero[], zombie: Zombie): number {
  const short = Math.min(...prey.map(({ at }) => kingSteps(zombie.at, at))) - zombie.steps;
  return short > 0 ? 1 / Math.max(short, LURCH_STEPS) : 0;
}

/** Ranks the targets of Drag (heroes), Lurch (squares), and Seize and Sinkhole (buildings). */
export function spoilingWorth(state: State, card: ActionId): (target: string) => number {
  const prey = quarry(state);
  if (card === 'drag') return (name) => Number(prey.some((hero) => hero.name === name));
  if (card === 'lurch') return (at) => Math.max(...zombiesAt(state, at).map((zombie) => worthOfLurch(prey, zombie)));
  const stores = cratesAtRisk(state).map((crate) => layoutOf(state).buildingAt(crate)?.name);
  return (building) => sum(stores.map((store, rank) => (store === building ? 1 / (rank + 2) : 0)));
}
