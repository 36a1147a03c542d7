import { must } from '../../../util/result.js';
import { type Army, armySchema, budgetFor } from '../army/army.js';
import type { Profile } from '../army/profile.js';
import type { Codex, Listing } from './codex.js';
import { militia } from './militia.js';
import { order } from './order.js';
import { scavengers } from './scavengers.js';

export const CODICES: readonly Codex[] = [militia, order, scavengers];

function ownListings(profiles: readonly Profile[]): Listing[] {
  return profiles.map((profile) => ({ profile, options: [] }));
}

/** The models that an army may add. */
export function listingsFor({ codex, profiles }: Army): Listing[] {
  return [...ownListings(profiles), ...(CODICES.find(({ id }) => id === codex)?.listings ?? [])];
}

/** The player's own profiles first, and then those of every codex. */
export function everyListing(profiles: readonly Profile[]): Listing[] {
  return [...ownListings(profiles), ...CODICES.flatMap(({ listings }) => listings)];
}

export function listingOf(model: string, profiles: readonly Profile[]): Listing | undefined {
  return everyListing(profiles).find(({ profile }) => profile.name === model);
}

export function readyMadeArmy({ id, list, reinforcements }: Codex, players: number): Army {
  const units = [...list.units, ...reinforcements.slice(0, 3 - players)];
  return armySchema.parse({ ...list, codex: id, limit: budgetFor(players), units });
}

/** For a seat that brings none. Each seat gets another codex. */
export function standardArmy(seatIndex: number, players: number): Army {
  return readyMadeArmy(must(CODICES[seatIndex]), players);
}
