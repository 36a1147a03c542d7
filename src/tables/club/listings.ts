import { inSlices } from '../../store/slices.js';
import { sortedBy } from '../../util/lists.js';
import { invitationsAt, openSeatsAt } from '../seats/queries.js';
import type { Services } from '../services.js';
import { rowById, tableIfReadable } from '../storage/loading.js';
import { isOver, type Settings, type Table } from '../table.js';

const TABLES_AT_A_TIME = 10;

/** What a list shows of a table. It leaves out whose turn it is, so that the hall's post need not follow every turn. */
export interface Listing extends Pick<Table, 'id' | 'name' | 'gameId' | 'guildId' | 'channelId' | 'createdAt'> {
  readonly phase: Table['phase'];
  readonly host: string | null;
  readonly pace: Settings['pace'];
  readonly players: readonly string[];
  readonly invited: readonly string[];
  /** How many more people could join unasked. */
  readonly freeSeats: number;
}

/** Lessons are not listed, nor is a game that has lost its channel. */
export function listingOf(table: Table): Listing | undefined {
  const { id, name, gameId, guildId, channelId, createdAt, phase, host } = table;
  if (!guildId || isOver(table) || table.lesson || table.pause?.stranded) return undefined;
  return {
    ...{ id, name, gameId, guildId, channelId, createdAt, phase, host },
    pace: table.settings.pace,
    players: table.seats.flatMap(({ players }) => players),
    invited: invitationsAt(table).map(({ user }) => user),
    freeSeats: openSeatsAt(table).length,
  };
}

/** Those in channels that pass `isShown`: lobbies with free seats, other lobbies, then games, each newest first. */
export async function listingsOn(
  services: Services,
  guildId: string,
  isShown: (channelId: string) => Promise<boolean>,
): Promise<Listing[]> {
  const listingIfShown = async (id: string): Promise<Listing | undefined> => {
    const table = tableIfReadable(await rowById(services, id));
    const listing = table && listingOf(table);
    return listing && (await isShown(listing.channelId)) ? listing : undefined;
  };
  const listings: Listing[] = [];
  for await (const ids of inSlices(await services.store.tables.openIdsOn(guildId), TABLES_AT_A_TIME))
    listings.push(...(await Promise.all(ids.map(listingIfShown))).filter((listing) => listing !== undefined));
  const newestFirst = sortedBy(listings, ({ createdAt }) => -createdAt);
  return sortedBy(newestFirst, ({ phase, freeSeats }) => (freeSeats > 0 ? 0 : phase === 'lobby' ? 1 : 2));
}
