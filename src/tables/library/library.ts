// A server's library of missions and campaigns. A table plays from a copy of its own, so no change here can reach it.

import { listingOf, type Upload } from '../../engine/campaigns/uploads.js';
import { SCENARIO_BYTES } from '../../engine/scenarios/scenario.js';
import type { Scene } from '../../engine/scene.js';
import type { EntryRow } from '../../store/library.js';
import { didYouMean, quoted } from '../../util/words.js';
import type { Venue } from '../lobby/lobby.js';
import { nameFrom } from '../lobby/names.js';
import { type Playable, shippedCampaigns } from '../lobby/playable.js';
import { people, phrase } from '../phrase.js';
import { decline } from '../refusal.js';
import { type Actor, gameNamed, type Services } from '../services.js';
import { documents } from '../storage/documents.js';
import type { LibraryEntry } from './entry.js';

export const LIBRARY_SIZE = { server: 100, author: 20 };
const ID_BYTES = 6;
const GONE = phrase`That is no longer in the library. /library show has what is.`;

function serverOf({ guildId }: Venue): string {
  return guildId ?? decline(phrase`A library belongs to a server. Here, /game new and /campaign new take a file.`);
}

function keyOf(title: string): string {
  return title.normalize('NFKC').trim().toLowerCase();
}

function entryIn(row: EntryRow): LibraryEntry {
  const { id, guildId, gameId, authorId: author, botsWon, botsLost, tablesWon, tablesLost } = row;
  return {
    ...{ id, guildId, gameId, author, addedAt: +row.createdAt },
    ...documents.summary.read(row.document),
    bots: { won: botsWon, played: botsWon + botsLost, isPlaying: row.dueAt !== null },
    tables: { won: tablesWon, played: tablesWon + tablesLost },
  };
}

/** Newest first. */
export async function libraryOf({ store }: Services, venue: Venue): Promise<LibraryEntry[]> {
  return (await store.library.list({ guildId: serverOf(venue) })).map(entryIn);
}

export async function entriesBy({ store }: Services, authorId: string): Promise<LibraryEntry[]> {
  return (await store.library.list({ authorId })).map(entryIn);
}

export function withTitle<T extends { readonly title: string }>(items: readonly T[], typed: string): T {
  const titles = items.map(({ title }) => title);
  return (
    items.find(({ title }) => keyOf(title) === keyOf(typed)) ??
    decline(`Nothing here is called ${quoted(typed)}.${didYouMean(typed, titles)}`)
  );
}

async function openEntry(services: Services, venue: Venue, id: string): Promise<[LibraryEntry, Upload]> {
  const row = await services.store.library.byId(id);
  return row?.guildId === serverOf(venue) ? [entryIn(row), documents.upload.read(row.upload)] : decline(GONE);
}

export async function entryWithMap(services: Services, venue: Venue, id: string): Promise<[LibraryEntry, Scene]> {
  const [entry, upload] = await openEntry(services, venue, id);
  return [entry, listingOf(gameNamed(entry.gameId), upload).map];
}

export async function playableEntry(services: Services, venue: Venue, id: string): Promise<Playable> {
  const [{ gameId, title }, upload] = await openEntry(services, venue, id);
  return { gameId, title, upload, library: id };
}

function requireRoom(entries: readonly LibraryEntry[], user: string): void {
  const { server, author } = LIBRARY_SIZE;
  if (entries.filter((entry) => entry.author === user).length >= author)
    decline(phrase`One person can have ${author} entries in a library. /library remove makes room.`);
  if (entries.length >= server) decline(phrase`A library holds ${server} entries. /library remove makes room.`);
}

/** With `replace`, it takes the place of the person's own entry of that title, and its figures start afresh. */
export async function addToLibrary(
  services: Services,
  venue: Venue,
  { userId: authorId }: Actor,
  { gameId, upload, title: written }: Playable,
  replace: boolean,
): Promise<string> {
  const title = nameFrom(written) ?? decline('Give it a title that can be seen.');
  const key = keyOf(title);
  const entries = await libraryOf(services, venue);
  const same = entries.find((entry) => keyOf(entry.title) === key);
  const taken = phrase`There is one called ${title} already. Give yours another title.`;
  if (shippedCampaigns().some((each) => keyOf(each.title) === key) || (same && same.author !== authorId))
    decline(taken);
  if (same && !replace)
    decline(phrase`You have added ${title} already. Give this another title, or use /library add with replace:true.`);
  if (!same) requireRoom(entries, authorId);
  const stored = documents.upload.write(upload);
  if (Buffer.byteLength(stored) > SCENARIO_BYTES)
    decline(`With its aliases written out, that file is over the limit of ${SCENARIO_BYTES / 1024} KB.`);

  const { story, missions } = listingOf(gameNamed(gameId), upload);
  const now = new Date(services.now());
  const row = {
    ...{ id: services.randomHex(ID_BYTES), guildId: serverOf(venue), key, gameId, authorId },
    document: documents.summary.write({ kind: upload.kind, title, story, missions }),
    ...{ upload: stored, createdAt: now, dueAt: now },
  };
  if (!(await services.store.library.add(row, same?.id))) decline(taken);
  services.signals.emit('due');
  return row.id;
}

export function mayRemove({ author }: LibraryEntry, actor: Actor): boolean {
  return actor.moderates || author === actor.userId;
}

/** Unless it is `confirmed`, it only checks that the person may. */
export async function removeFromLibrary(
  services: Services,
  venue: Venue,
  actor: Actor,
  id: string,
  confirmed: boolean,
): Promise<LibraryEntry> {
  const entry = (await libraryOf(services, venue)).find((each) => each.id === id) ?? decline(GONE);
  if (!mayRemove(entry, actor))
    decline(phrase`Only its author, ${people(entry.author)}, or someone with Manage Threads can remove it.`);
  if (confirmed) await services.store.library.remove({ id });
  return entry;
}
