import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { must } from '../../util/result.js';
import type { Seat } from '../events.js';

/** `roll`: a die on the table. `pick`: any other public chance. `draw`: chance that stays secret, such as a card. */
export type Chance = 'roll' | 'pick' | 'draw';

/** Gives a whole number from 1 to `sides`. */
export type ChanceSource = (sides: number, chance: Chance, roller?: Roller) => number;

/** Whose luck a die is, where that is not the seat that gave the order. `null`: nobody's. */
export type Roller = Seat | null;

/** All chance in a game. Using it closes undo. */
export class Dice {
  /** Whether anything was rolled, drawn or revealed. */
  used = false;
  readonly #source: ChanceSource;

  constructor(source: ChanceSource) {
    this.#source = source;
  }

  d6(roller?: Roller): number {
    return this.#next(6, 'roll', roller);
  }

  d6s(count: number, roller?: Roller): number[] {
    return Array.from({ length: count }, () => this.d6(roller));
  }

  /** A public choice at random: a coin, a place at set-up, a tie. */
  pick<T>(items: readonly T[]): T {
    return must(items[this.#next(items.length, 'pick') - 1], 'something to pick from');
  }

  /** Takes a card out of a pile at random. A pile kept this way has no order that could leak. */
  draw<T>(pile: T[]): T {
    return must(pile.splice(this.#next(pile.length, 'draw') - 1, 1)[0], 'a card to draw');
  }

  /** Something hidden came to light without chance, such as zombies in fog. */
  reveal(): void {
    this.used = true;
  }

  #next(sides: number, chance: Chance, roller?: Roller): number {
    if (sides < 1) throw new RangeError('There is nothing to choose from');
    this.used = true;
    return this.#source(sides, chance, roller);
  }
}

export function seededSource(seed: number): ChanceSource {
  const generator = xoroshiro128plus(seed);
  // Close seeds begin alike until the generator has jumped.
  generator.jump();
  return (sides) => uniformInt(generator, 1, sides);
}

/** Throwaway dice for bots, previews and simulations. */
export function seededDice(seed: number): Dice {
  return new Dice(seededSource(seed));
}

/** A scenario scripted fewer dice or cards than its orders needed. */
export class ScriptRanOut extends Error {}

/** Shows the given faces, taking them out of the list. Chance that is no die roll is seeded. */
export function scriptedSource(faces: number[]): ChanceSource {
  const unscripted = seededSource(1);
  return (sides, chance) => {
    const value = chance === 'roll' ? faces.shift() : unscripted(sides, chance);
    if (value === undefined) throw new ScriptRanOut('dice: the orders roll more dice than are listed');
    return value;
  };
}
