import { kingSteps, type Square } from '../../../engine/board/grid.js';
import { stepsTo, wayTo } from '../../../engine/board/ways.js';
import type { Choice, Preview } from '../../../engine/verb.js';
import { sortedBy, unique } from '../../../util/lists.js';
import { counted, listOf } from '../../../util/words.js';
import { worthFor } from '../bots/worth.js';
import { missionOf } from '../content/missions/list.js';
import type { Position } from '../events.js';
import { heroesAt, heroSquares, namesOf, teamOf, zombiesAt } from '../rules/board.js';
import { lootAt } from '../rules/carrying.js';
import { couldDieIn } from '../rules/harm.js';
import { layoutOf } from '../rules/layout.js';
import { reachOf } from '../rules/moving.js';
import { rivalsAt } from '../rules/rivalry.js';
import { canShamble, type Pack, remoteness, walkTo, zombieWays } from '../rules/shambling.js';
import type { Hero, State } from '../state.js';
import { deathWarnings, rivalOdds, zombieOdds } from './odds.js';

const BEST_SHOWN = 3;

function threatAt(state: State, square: Square): string | undefined {
  const [here, beside] = [0, 1].map((far) => state.zombies.filter(({ at }) => kingSteps(at, square) === far).length);
  return here ? counted(here, 'zombie') : beside ? `next to ${counted(beside, 'zombie')}` : undefined;
}

function errandsAt(state: State, { seat }: Hero, square: Square): string[] {
  const rivals = namesOf(rivalsAt(state, seat, square));
  return [
    ...(rivals.length > 0 ? [`fight ${listOf(rivals)}`] : []),
    ...lootAt(state, { at: square }).map(({ item }) => item),
    ...(missionOf(state).showsHomes && square === teamOf(state, seat).home ? ['home'] : []),
    ...(square === state.truck ? ['truck'] : []),
  ];
}

/** The panel shows only the first few, so the best are followed by some that lie apart, not by their neighbours. */
function spreadOut(bestFirst: readonly Square[]): Square[] {
  const apart: Square[] = [];
  for (const square of bestFirst) if (apart.every((other) => kingSteps(square, other) > 1)) apart.push(square);
  return unique([...bestFirst.slice(0, BEST_SHOWN), ...apart, ...bestFirst]);
}

/** Spaces with something to do in them come first. */
export function heroDestinations(position: Position, hero: Hero): Choice[] {
  const { view } = position;
  const reach = reachOf(position, hero);
  const worth = worthFor(view, hero, missionOf(view).aim(view, hero));
  const bestFirst = sortedBy([...reach.keys()].slice(1), (square) => -worth(square));
  const errands = bestFirst.filter((square) => errandsAt(view, hero, square).length > 0);
  return unique([...errands, ...spreadOut(bestFirst)]).map((value) => {
    const facts = [counted(stepsTo(reach, value), 'step'), layoutOf(view).buildingAt(value)?.name];
    return {
      value,
      detail: [...facts, ...errandsAt(view, hero, value), threatAt(view, value)].filter(Boolean).join(', '),
    };
  });
}

export function previewHeroMove(position: Position, hero: Hero, to: Square): Preview {
  const { view } = position;
  const [rivals, zombies] = [rivalsAt(view, hero.seat, to), zombiesAt(view, to)];
  const [zombie] = zombies;
  const fights = rivals.length + zombies.length;
  const risks = [
    ...rivals.map((rival) => rivalOdds(view, hero, rival)),
    ...(zombie ? ['Zombies there end the movement.', zombieOdds(view, hero, zombie)] : []),
    ...deathWarnings(hero, fights),
  ];
  return {
    marks: [{ kind: 'way', squares: wayTo(reachOf(position, hero), to), style: 'planned' }],
    ...(risks.length > 0 && { text: risks.join(' '), ask: couldDieIn(fights, hero) ? 'always' : 'panel' }),
  };
}

function nearestHeroesFirst(state: State, squares: Iterable<Square>): Square[] {
  const heroes = heroSquares(state);
  return sortedBy(unique(squares), (square) => remoteness(square, heroes));
}

export function zombieChoices(state: State): Choice[] {
  const plain = state.zombies.filter(({ name }) => !name);
  const hordes = nearestHeroesFirst(
    state,
    plain.map(({ at }) => at),
  ).map((value) => {
    const ready = plain.filter((zombie) => zombie.at === value && canShamble(state, zombie)).length;
    return { value, detail: `${counted(ready, 'zombie')} yet to move` };
  });
  const risen = state.zombies.flatMap(({ name, at, steps }) =>
    name ? [{ value: name, label: `Zombie ${name}`, at, detail: `${counted(steps, 'step')} left` }] : [],
  );
  return [...risen, ...hordes];
}

export function zombieDestinations(state: State, { zombies }: Pack): Choice[] {
  const squares = zombies.flatMap((zombie) => [...zombieWays(state, zombie).keys()].slice(1));
  return nearestHeroesFirst(state, squares).map((value) => ({
    value,
    detail: listOf(namesOf(heroesAt(state, value))) || undefined,
  }));
}

export function previewZombieMove(state: State, pack: Pack, to: Square): Preview {
  return { marks: [{ kind: 'way', squares: walkTo(state, pack, to).way, style: 'planned' }] };
}
