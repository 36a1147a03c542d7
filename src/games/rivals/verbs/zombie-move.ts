import type { Square } from '../../../engine/board/grid.js';
import { wayTo } from '../../../engine/board/ways.js';
import type { Choice } from '../../../engine/verb.js';
import { leastBy, sortedBy, unique } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { counted, listOf } from '../../../util/words.js';
import { heroesAt, whyOffBoard } from '../board.js';
import type { Play } from '../events.js';
import { namesOf } from '../names.js';
import { canShamble, hasHero, preyAround, remoteness, zombieWays } from '../shambling.js';
import type { State, Zombie } from '../state.js';

/** A square names the zombies in it, and a name one dead hero. */
function zombiesCalled(state: State, word: string): Zombie[] {
  return state.zombies.filter(({ at, name }) => at === word || name === word);
}

function nearestHeroesFirst(state: State, squares: Iterable<Square>): Square[] {
  const heroes = state.heroes.map(({ at }) => at);
  return sortedBy(unique(squares), (square) => remoteness(square, heroes));
}

export function zombieChoices(state: State): Choice[] {
  const plain = state.zombies.filter(({ name }) => !name);
  const hordes = nearestHeroesFirst(
    state,
    plain.map(({ at }) => at),
  ).map((value) => {
    const ready = plain.filter(({ at, steps }) => at === value && steps > 0).length;
    return { value, detail: `${counted(ready, 'zombie')} yet to move` };
  });
  const risen = state.zombies.flatMap(({ name, at, steps }) =>
    name ? [{ value: name, label: `Zombie ${name}`, at, detail: `${counted(steps, 'step')} left` }] : [],
  );
  return [...risen, ...hordes];
}

export function whyZombiesCannotMove(state: State, word: string): string | undefined {
  const zombies = zombiesCalled(state, word);
  if (!zombies[0]) return whyOffBoard(state, word) ?? `No zombie is on ${word}.`;
  const { at } = zombies[0];
  if (hasHero(state, at)) return `Zombies that share a hero’s space stay there.`;
  return zombies.some(({ steps }) => steps > 0)
    ? undefined
    : `No step is left to ${at === word ? `the zombies on ${at}` : word}.`;
}

export function zombieDestinations(state: State, word: string): Choice[] {
  const squares = zombiesCalled(state, word).flatMap((zombie) => [...zombieWays(state, zombie).keys()].slice(1));
  return nearestHeroesFirst(state, squares).map((value) => ({
    value,
    detail: listOf(namesOf(heroesAt(state, value))) || undefined,
  }));
}

/** Of those that can get there, the one with fewest steps to lose. */
function walkerTo(state: State, word: string, to: Square): Zombie | undefined {
  const able = zombiesCalled(state, word).filter(
    (zombie) => canShamble(state, zombie) && to !== zombie.at && zombieWays(state, zombie).has(to),
  );
  return leastBy(able, ({ steps }) => steps);
}

export function whyZombieCannotReach(state: State, word: string, to: Square): string | undefined {
  if (walkerTo(state, word, to)) return undefined;
  const { at } = must(zombiesCalled(state, word)[0]);
  if (to === at) return `It already stands on ${to}.`;
  const prey = preyAround(state, at);
  if (prey.length > 0) return `A zombie next to a hero must step in: to ${listOf(prey, 'or')}.`;
  return whyOffBoard(state, to) ?? `No zombie on ${at} can get to ${to} with the steps that it has.`;
}

export function zombieWay(state: State, word: string, to: Square): Square[] {
  return wayTo(zombieWays(state, must(walkerTo(state, word, to))), to);
}

export function moveZombie(play: Play, word: string, to: Square): void {
  const way = zombieWay(play.state, word, to);
  const zombie = must(walkerTo(play.state, word, to));
  zombie.at = to;
  zombie.steps -= way.length - 1;
  play.emit({ type: 'shambled', ways: [way], hungry: false });
}
