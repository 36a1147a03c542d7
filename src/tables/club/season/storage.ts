import type { SeasonRow } from '../../../store/seasons.js';
import { phrase } from '../../phrase.js';
import { decline } from '../../refusal.js';
import type { Services } from '../../services.js';
import { documents } from '../../storage/documents.js';
import { isOpen, type Season } from './season.js';

const MOST_TRIES = 30;

export function seasonIn({ document }: SeasonRow): Season {
  return documents.season.read(document);
}

export async function seasonRow({ store }: Services, id: string): Promise<SeasonRow> {
  return (await store.seasons.byId(id)) ?? decline(phrase`That season no longer exists. /season new opens another.`);
}

export async function addSeason(services: Services, season: Season): Promise<void> {
  const { id, guildId, channelId } = season;
  const now = new Date(services.now());
  const document = documents.season.write(season);
  const row = { id, guildId, channelId, openChannelId: channelId, document, dueAt: now, createdAt: now };
  if (!(await services.store.seasons.add(row)))
    decline(phrase`This channel has a season already, which /season show shows. Another needs a channel of its own.`);
  services.signals.emit('due');
}

/** Saves what `change` does to a season, and makes it due. If another change came first, it starts again. */
export async function changeSeason(services: Services, id: string, change: (season: Season) => void): Promise<Season> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const row = await seasonRow(services, id);
    const season = seasonIn(row);
    change(season);
    if (!isOpen(season)) season.endedAt ??= services.now();
    const document = documents.season.write(season);
    if (document === row.document) return season;
    const changed = { document, openChannelId: isOpen(season) ? row.channelId : null, dueAt: new Date(services.now()) };
    if (!(await services.store.seasons.save(row, changed))) continue;
    services.signals.emit('due');
    return season;
  }
  return decline('The season is too busy just now, and nothing was changed. Please try again.');
}

/** The channel's season, or its last one. */
export async function findSeasonIn({ store }: Services, channelId: string): Promise<Season | undefined> {
  const row = await store.seasons.latestIn(channelId);
  return row ? seasonIn(row) : undefined;
}

export async function loadSeason(services: Services, id: string): Promise<Season> {
  return seasonIn(await seasonRow(services, id));
}

export async function seasonsOf({ store }: Services, user: string): Promise<Season[]> {
  return (await store.seasons.naming(user)).map(seasonIn);
}
