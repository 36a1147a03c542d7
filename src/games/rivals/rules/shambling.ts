import { kingSteps, type Square, straightSteps } from '../../../engine/board/grid.js';
import { type Ways, waysFrom, wayTo } from '../../../engine/board/ways.js';
import { leastBy, sortedBy } from '../../../util/lists.js';
import { type Memo, newMemo, oncePer } from '../../../util/memo.js';
import { must } from '../../../util/result.js';
import { listOf } from '../../../util/words.js';
import type { Play } from '../events.js';
import type { State, Zombie } from '../state.js';
import { hasHero, heroesAt, whyOffBoard, zombiesAt } from './board.js';
import { layoutOf } from './layout.js';

/** The heroes' spaces next to a square, walls or no walls. */
export function preyAround(state: State, square: Square): Square[] {
  return layoutOf(state)
    .around(square)
    .filter((next) => hasHero(state, next));
}

/** Hunger: a zombie stays with a hero, and steps nowhere else while one is next to it. A `relentless` one steps only nearer to some hero. */
function stepsOpenFrom(state: State, square: Square): readonly Square[] {
  if (hasHero(state, square)) return [];
  const prey = preyAround(state, square);
  if (prey.length > 0) return prey;
  const around = layoutOf(state).around(square);
  if (!state.options.relentless) return around;
  return around.filter((next) => state.heroes.some(({ at }) => kingSteps(next, at) < kingSteps(square, at)));
}

export function zombieWays(state: State, { at, steps }: Pick<Zombie, 'at' | 'steps'>): Ways {
  return waysFrom([at], (square) => stepsOpenFrom(state, square), steps);
}

export function canShamble(state: State, zombie: Zombie): boolean {
  return zombie.steps > 0 && !hasHero(state, zombie.at);
}

/** Zombies in one space that a `move` could mean: all that are there, or the one dead hero with this `name`. */
export interface Pack {
  readonly at: Square;
  readonly name?: string;
  readonly zombies: readonly Zombie[];
}

export function whyPackCannotMove(state: State, { at, name, zombies }: Pack): string | undefined {
  if (hasHero(state, at)) return 'Zombies that share a hero’s space stay there.';
  return zombies.some(({ steps }) => steps > 0) ? undefined : `No step is left to ${name ?? `the zombies on ${at}`}.`;
}

/** Of the zombies that can get there, the one with fewest steps, so that the others keep theirs. */
function walkerTo(state: State, { zombies }: Pack, to: Square): Zombie | undefined {
  return sortedBy(zombies, ({ steps }) => steps).find(
    (zombie) => canShamble(state, zombie) && to !== zombie.at && zombieWays(state, zombie).has(to),
  );
}

export function whyPackCannotReach(state: State, pack: Pack, to: Square): string | undefined {
  if (walkerTo(state, pack, to)) return undefined;
  if (to === pack.at) return `It already stands on ${to}.`;
  const prey = preyAround(state, pack.at);
  if (prey.length > 0) return `A zombie next to a hero must step in: to ${listOf(prey, 'or')}.`;
  const how = state.options.relentless ? ': each must bring it nearer to a hero' : '';
  return whyOffBoard(state, to) ?? `No zombie on ${pack.at} can get to ${to} with the steps that it has${how}.`;
}

/** Which of the pack would go to a square that it can reach, and by what way. */
export function walkTo(state: State, pack: Pack, to: Square): { zombie: Zombie; way: Square[] } {
  const zombie = must(walkerTo(state, pack, to));
  return { zombie, way: wayTo(zombieWays(state, zombie), to) };
}

export function moveZombie(play: Play, pack: Pack, to: Square): void {
  const { zombie, way } = walkTo(play.state, pack, to);
  zombie.at = to;
  zombie.steps -= way.length - 1;
  play.emit({ type: 'shambled', ids: [zombie.id], ways: [way], hungry: false });
}

/** Of several heroes' spaces, the one with fewest zombies, then by seat order. */
function likeliestPrey(state: State, squares: readonly Square[]): Square | undefined {
  const seatOrder = (square: Square): number =>
    state.teams.findIndex(({ seat }) => heroesAt(state, square).some((hero) => hero.seat === seat));
  return leastBy(squares, (square) => zombiesAt(state, square).length * state.teams.length + seatOrder(square));
}

/** Ranks a square by its steps to the nearest goal. Of two that take as many, the one in a straighter line is nearer. */
export function remoteness(square: Square, goals: readonly Square[]): number {
  return Math.min(...goals.map((goal) => kingSteps(square, goal) * 100 + straightSteps(square, goal)));
}

/** Thousands of zombies can head for the same goals, over the same squares. */
const remotenessFrom = oncePer<readonly Square[], Memo>(newMemo);

/** A zombie must step onto a hero beside it. Otherwise it steps towards the `goals`. */
export function nextStep(state: State, zombie: Zombie, goals: readonly Square[]): Square | undefined {
  if (!canShamble(state, zombie)) return undefined;
  const prey = preyAround(state, zombie.at);
  const wanted = prey.filter((square) => goals.includes(square));
  if (prey.length > 0) return likeliestPrey(state, wanted.length > 0 ? wanted : prey);
  if (goals.length === 0 || goals.includes(zombie.at)) return undefined;
  return leastBy(stepsOpenFrom(state, zombie.at), (square) =>
    remotenessFrom(goals)(square, () => remoteness(square, goals)),
  );
}

/** Every zombie spends its steps towards the goals. With none, only the hungry move. */
export function shambleAll(play: Play, goals: readonly Square[]): void {
  const { state } = play;
  const moves = state.zombies.flatMap((zombie) => {
    const way = [zombie.at];
    for (let next = nextStep(state, zombie, goals); next; next = nextStep(state, zombie, goals)) {
      zombie.at = next;
      zombie.steps--;
      way.push(next);
    }
    return way.length > 1 ? [{ id: zombie.id, way }] : [];
  });
  const [ids, ways] = [moves.map(({ id }) => id), moves.map(({ way }) => way)];
  if (ways.length > 0) play.emit({ type: 'shambled', ids, ways, hungry: goals.length === 0 });
}
