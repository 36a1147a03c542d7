import type { Roller } from '../../../engine/chance/dice.js';
import { Dice } from '../../../engine/chance/dice.js';
import type { Die } from '../../../engine/chance/odds.js';
export function d3(die: Die): number {
  return Math.ceil(die() / 2);
}

/** A die that keeps the faces that it has shown, for an event to report. */
export function recordingDie(dice: Dice, roller: Roller): { die: Die; faces: number[] } {
  const faces: number[] = [];
  const die = (): number => {
    const face = dice.d6(roller);
    faces.push(face);
    return face;
  };
  return { die, faces };
}
