import type { Colour } from '../../engine/scene.js';
import { capitalised } from '../../util/words.js';
import type { Mission } from './options.js';
import { ZOMBIES } from './state.js';

const COLOURS: Readonly<Record<string, Colour>> = { 'team-1': 'blue', 'team-2': 'orange', 'team-3': 'purple' };

export const MISSION_TITLES: Readonly<Record<Mission, string>> = {
  'supply-run': 'Supply Run',
  'last-truck': 'Last Truck',
  'hold-out': 'Hold Out',
};

export function colourOf(seat: string): Colour {
  return COLOURS[seat] ?? 'green';
}

/** A team goes by its colour: "Blue", "The zombies". */
export function sideName(seat: string): string {
  return seat === ZOMBIES ? 'The zombies' : capitalised(colourOf(seat));
}

export function zombieName({ name }: { readonly name?: string }): string {
  return name ? `zombie ${name}` : 'a zombie';
}

export function namesOf(heroes: readonly { readonly name: string }[]): string[] {
  return heroes.map(({ name }) => name);
}
