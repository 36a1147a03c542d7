import type { Square } from '../../../engine/board/grid.js';
import { sortedBy, unique } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import type { Hero, State, Zombie } from '../state.js';
import { heroesAt, heroSquares, isDown, zombiesAt } from './board.js';

/** The zombies that one hero fights in the zombies' turn. */
export interface Share {
  readonly hero: Hero;
  readonly zombies: Zombie[];
}

/** Zombies that an even deal leaves over. The seat picks one of these heroes for each. */
export interface OddZombies {
  readonly at: Square;
  readonly seat: string;
  readonly heroes: readonly Hero[];
  readonly zombies: readonly Zombie[];
}

interface Deal {
  readonly shares: readonly Share[];
  readonly odd?: OddZombies;
}

/** A hero who is down has all the zombies that it fell among. The rest go to whoever has fewest. */
function dealAt(state: State, at: Square): Deal {
  const here = zombiesAt(state, at);
  const shares = sortedBy(heroesAt(state, at), (hero) => (isDown(state, hero) ? 0 : 1)).map((hero) => ({
    hero,
    zombies: here.filter(({ id }) => hero.downAmong.includes(id)),
  }));
  const left = here.filter((zombie) => !shares.some(({ zombies }) => zombies.includes(zombie)));
  while (left.length > 0) {
    const fewest = Math.min(...shares.map(({ zombies }) => zombies.length));
    const next = shares.filter(({ zombies }) => zombies.length === fewest);
    if (next.length > left.length) {
      const heroes = next.map(({ hero }) => hero);
      return { shares, odd: { at, seat: must(heroes[0]).seat, heroes, zombies: left } };
    }
    for (const { zombies } of next) zombies.push(must(left.shift()));
  }
  return { shares };
}

function dealsOf(state: State): Deal[] {
  return unique(heroSquares(state)).map((at) => dealAt(state, at));
}

/** The next odd zombies for whom nobody is picked yet, if the zombies' fights are about to begin. */
export function awaitedOdd(state: State): OddZombies | undefined {
  const { picked } = state;
  if (!picked) return undefined;
  return dealsOf(state).find(({ odd }) => odd?.heroes.every(({ name }) => !picked.includes(name)))?.odd;
}

/** For when every pick is made. */
export function sharesOf(state: State): Share[] {
  return dealsOf(state).flatMap(({ shares, odd }) => {
    const left = [...(odd?.zombies ?? [])];
    for (const { hero, zombies } of shares) if (state.picked?.includes(hero.name)) zombies.push(must(left.shift()));
    return shares;
  });
}
