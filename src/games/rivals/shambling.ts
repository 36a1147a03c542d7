import { kingSteps, type Square, straightSteps } from '../../engine/board/grid.js';
import { type Ways, waysFrom } from '../../engine/board/ways.js';
import { leastBy } from '../../util/lists.js';
import { heroesAt, zombiesAt } from './board.js';
import type { Play } from './events.js';
import { layoutOf } from './layout.js';
import type { State, Zombie } from './state.js';

export function hasHero(state: State, square: Square): boolean {
  return state.heroes.some(({ at }) => at === square);
}

/** The heroes' spaces next to a square, walls or no walls. */
export function preyAround(state: State, square: Square): Square[] {
  return layoutOf(state)
    .around(square)
    .filter((next) => hasHero(state, next));
}

/** Hunger: a zombie stays with a hero, and steps nowhere else while one is next to it. */
function stepsOpenFrom(state: State, square: Square): readonly Square[] {
  if (hasHero(state, square)) return [];
  const prey = preyAround(state, square);
  return prey.length > 0 ? prey : layoutOf(state).around(square);
}

export function zombieWays(state: State, { at, steps }: Pick<Zombie, 'at' | 'steps'>): Ways {
  return waysFrom([at], (square) => stepsOpenFrom(state, square), steps);
}

export function canShamble(state: State, zombie: Zombie): boolean {
  return zombie.steps > 0 && !hasHero(state, zombie.at);
}

/** Of several heroes' spaces, the one with fewest zombies, then by seat order. */
function likeliestPrey(state: State, squares: readonly Square[]): Square | undefined {
  const seatOrder = (square: Square): number =>
    state.teams.findIndex(({ seat }) => heroesAt(state, square).some((hero) => hero.seat === seat));
  return leastBy(squares, (square) => zombiesAt(state, square).length * state.teams.length + seatOrder(square));
}

/** Among equally many steps, the straighter line is the nearer. */
export function remoteness(square: Square, goals: readonly Square[]): number {
  return Math.min(...goals.map((goal) => kingSteps(square, goal) * 100 + straightSteps(square, goal)));
}

/** The step that hunger forces, or else one that leads nearer to the goals. */
export function nextStep(state: State, zombie: Zombie, goals: readonly Square[]): Square | undefined {
  if (!canShamble(state, zombie)) return undefined;
  const prey = preyAround(state, zombie.at);
  const wanted = prey.filter((square) => goals.includes(square));
  if (prey.length > 0) return likeliestPrey(state, wanted.length > 0 ? wanted : prey);
  if (goals.length === 0 || goals.includes(zombie.at)) return undefined;
  return leastBy(layoutOf(state).around(zombie.at), (square) => remoteness(square, goals));
}

/** Every zombie spends its steps towards the goals. With none, only the hungry move. */
export function shambleAll(play: Play, goals: readonly Square[]): void {
  const { state } = play;
  const ways = state.zombies.flatMap((zombie) => {
    const way = [zombie.at];
    for (let next = nextStep(state, zombie, goals); next; next = nextStep(state, zombie, goals)) {
      zombie.at = next;
      zombie.steps--;
      way.push(next);
    }
    return way.length > 1 ? [way] : [];
  });
  if (ways.length > 0) play.emit({ type: 'shambled', ways, hungry: goals.length === 0 });
}
