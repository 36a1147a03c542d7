import type { Colour } from '../../../engine/scene.js';
import { capitalised } from '../../../util/words.js';

export const ZOMBIES = 'zombies';
export const TEAMS = ['team-1', 'team-2', 'team-3'] as const;

const COLOURS: Readonly<Record<string, Colour>> = { 'team-1': 'blue', 'team-2': 'orange', 'team-3': 'purple' };

export function colourOf(seat: string): Colour {
  return COLOURS[seat] ?? 'green';
}

/** A team goes by its colour: "Blue", "The zombies". */
export function sideName(seat: string): string {
  return seat === ZOMBIES ? 'The zombies' : capitalised(colourOf(seat));
}
