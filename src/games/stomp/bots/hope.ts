import { BITE_CHANCE } from '../rules/bites.js';
import { SHOVE_COST } from '../rules/shoves.js';

/**
 * A rough chance of escape for a survivor who must spend `needed` more points, is turned by `lives` more bites, and
 * must first face some lunges.
 */
export type Hope = (needed: number, lives: number, lunges: number) => number;

/** For when being turned is a sure loss, and for when it is not. */
export interface Hopes {
  readonly allOrNothing: Hope;
  readonly mayTurn: Hope;
}

/** What is left of hope for each point needed, while the exit is within one turn, and beyond that. */
const NEAR_STEP = 0.88;
const FAR_STEP = 0.8;
/** The most that is left with two turns or more to go. */
const FAR = 0.6;
/** With this many lives, a long run is half as hopeful as with lives to spare. */
const HALVING_LIVES = 2;
/** Turning before the last survivor may still win, so one with less hope than this stops resisting. */
const TURNED_IN_TIME = 0.25;
/** Two from each side. */
const MOST_LUNGES = 8;
/** Above any number of lives or lunges, to pack them into a key. */
const KEY_BASE = 9;

function hopeWith(stamina: number, onceTurned: number): Hope {
  const worked: Hope = (needed, lives, lunges) => {
    if (lives === 0) return onceTurned;
    if (lunges > 0) {
      // A bite is also a hold, which takes a shove to break.
      const bitten = hope(needed + SHOVE_COST, lives - 1, lunges - 1);
      return BITE_CHANCE * bitten + (1 - BITE_CHANCE) * hope(needed, lives, lunges - 1);
    }
    if (needed <= stamina) return NEAR_STEP ** needed;
    return (FAR * FAR_STEP ** (needed - stamina) * lives) / (lives + HALVING_LIVES);
  };
  const known: number[] = [];
  const hope: Hope = (needed, lives, lunges) => {
    const felt = Math.min(lunges, MOST_LUNGES);
    return (known[(needed * KEY_BASE + lives) * KEY_BASE + felt] ??= worked(needed, lives, felt));
  };
  return hope;
}

export function hopesWith(stamina: number): Hopes {
  return { allOrNothing: hopeWith(stamina, 0), mayTurn: hopeWith(stamina, TURNED_IN_TIME) };
}
