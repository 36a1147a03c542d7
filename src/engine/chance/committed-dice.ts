import { createHash, createHmac } from 'node:crypto';
import type { Chance, ChanceSource, Roller } from './dice.js';

export interface Roll {
  readonly counter: number;
  readonly sides: number;
  readonly value: number;
  readonly chance: Chance;
  readonly roller?: Roller;
}

const WORD = 2 ** 32;

/** Posted when a game starts; the secret follows at its end. */
export function commitmentTo(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

/** The method is in docs/dice.md. A word past the last whole multiple of `sides` is rejected, so there is no bias. */
export function committedValue(secret: string, counter: number, sides: number): number {
  for (let attempt = 0; ; attempt++) {
    const word = createHmac('sha256', secret).update(`${counter}:${attempt}`).digest().readUInt32BE();
    if (word < WORD - (WORD % sides)) return (word % sides) + 1;
  }
}

/** Counts on from `firstCounter`, and adds each roll to `rolls`. */
export function committedSource(secret: string, firstCounter: number, rolls: Roll[]): ChanceSource {
  return (sides, chance, roller) => {
    const counter = firstCounter + rolls.length;
    const value = committedValue(secret, counter, sides);
    rolls.push({ counter, sides, value, chance, roller });
    return value;
  };
}
