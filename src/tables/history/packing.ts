import { oneByOne } from '../../store/slices.js';
import { HOUR } from '../../util/time.js';
import type { Services } from '../services.js';

/** A pack keeps no interaction's id, so it is made only when no request can arrive a second time. */
const PACKED_AFTER = HOUR;

/** Compresses the histories of the games that have been over for a while, those of older versions too. */
export async function packFinishedGames(services: Services, stop?: AbortSignal): Promise<void> {
  const { packs } = services.store;
  for await (const table of oneByOne(await packs.unpackedSince(new Date(services.now() - PACKED_AFTER)))) {
    if (stop?.aborted) return;
    await packs.pack(table).catch((err: unknown) => services.log.error({ err, table: table.id }, 'a table failed'));
  }
}
