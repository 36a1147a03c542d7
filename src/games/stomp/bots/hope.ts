import { chancesOfSuccesses } from '../../../engine/chance/odds.js';
import { range, sum } from '../../../util/lists.js';
import { newMemo } from '../../../util/memo.js';
import { must } from '../../../util/result.js';
import { BITE_CHANCE } from '../rules/bites.js';
import { SHOVE_COST } from '../rules/shoves.js';

/**
 * A rough chance of escape for a survivor who must spend `needed` more points, is turned by `lives` more bites, and
 * must first face some lunges.
 */
export type Hope = (needed: number, lives: number, lunges: number) => number;

/** Each point needed multiplies the chance by one of these: while the exit is within one turn, and beyond that. */
const NEAR_STEP = 0.88;
const FAR_STEP = 0.8;
/** The best chance with two turns or more to go. */
const FAR = 0.6;
/** With this many lives, a long run is half as hopeful as with lives to spare. */
const HALVING_LIVES = 2;
/** A zombie on each of the four sides, lunging twice. */
const MOST_LUNGES = 8;
/** Above any number of lives or lunges, to pack them into a key. */
const KEY_BASE = 9;
/** For each number of lunges, the chance of each number of bites. */
const BITES_BY_LUNGES = range(MOST_LUNGES + 1).map((lunges) => chancesOfSuccesses(lunges, BITE_CHANCE));

function newHope(stamina: number): Hope {
  const afterLunges = (needed: number, lives: number): number => {
    if (lives <= 0) return 0;
    if (needed <= stamina) return NEAR_STEP ** needed;
    return (FAR * FAR_STEP ** (needed - stamina) * lives) / (lives + HALVING_LIVES);
  };
  // Each bite costs a life, and is also a hold that takes a shove to break.
  const worked: Hope = (needed, lives, lunges) =>
    sum(
      must(BITES_BY_LUNGES[lunges]).map(
        (chance, bites) => chance * afterLunges(needed + bites * SHOVE_COST, lives - bites),
      ),
    );
  const known: number[] = [];
  return (needed, lives, lunges) => {
    const felt = Math.min(lunges, MOST_LUNGES);
    return (known[(needed * KEY_BASE + lives) * KEY_BASE + felt] ??= worked(needed, lives, felt));
  };
}

const remember = newMemo();

export function hopeWith(stamina: number): Hope {
  return remember(String(stamina), () => newHope(stamina));
}
