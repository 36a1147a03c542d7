import { orderText } from '../../engine/verb.js';
import { oneByOne } from '../../store/slices.js';
import { contestsOf } from '../club/contests.js';
import { forgetEntrant } from '../club/entrants.js';
import { removeFromSeasons } from '../club/season/membership.js';
import { seasonsOf } from '../club/season/storage.js';
import { entriesBy } from '../library/library.js';
import { leaveLobbySeat } from '../lobby/seating.js';
import { phrase } from '../phrase.js';
import { dropProposals } from '../proposals/pending.js';
import { loadPerson } from '../round-ups/held.js';
import { unseat } from '../seats/changing-hands.js';
import { peopleIn, seatOf, seatWithHolder } from '../seats/queries.js';
import { gameNamed, type Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import { documents } from '../storage/documents.js';
import type { Draft } from '../storage/draft.js';
import { tableIfReadable, Unreadable } from '../storage/loading.js';
import { isOver } from '../table.js';
import { profileOf } from './preferences.js';

async function tablesAbout({ store }: Services, user: string): Promise<object[]> {
  const tables: object[] = [];
  for await (const row of store.tables.naming(user, 'all')) {
    const table = tableIfReadable(row);
    if (!table) continue;
    const { id, name, gameId, guildId, channelId, phase, host } = table;
    const { seat, standing, plan, kit, luck } = seatOf(table, user) ?? {};
    tables.push({
      ...{ id, name, gameId, guildId, channelId, phase, host: host === user },
      ...{ seat, standing, plan: plan?.orders.map(orderText), kit, luck },
    });
  }
  return tables;
}

/** Oldest first. */
async function actionsBy({ store: { history } }: Services, user: string): Promise<object[]> {
  const actions: { time: number; action: object }[] = [];
  for await (const table of oneByOne(await history.tablesActedAt(user))) {
    for (const { at, document } of await history.log(table, user)) {
      const { kind, seat, order } = documents.entry.read(document);
      actions.push({ time: +at, action: { table, at: at.toISOString(), kind, seat, order } });
    }
  }
  return actions.sort((a, b) => a.time - b.time).map(({ action }) => action);
}

async function notificationsOf(services: Services, user: string): Promise<object> {
  const { inbox, lookedAt, held } = await loadPerson(services, user);
  return {
    lastNotifiedAt: inbox.last && new Date(inbox.last.at),
    lastLookedAt: lookedAt && new Date(lookedAt),
    held: held.map(({ matter }) => matter),
  };
}

/** All that is kept about one person. */
export async function personalData(services: Services, user: string): Promise<object> {
  const tables = await tablesAbout(services, user);
  const actions = await actionsBy(services, user);
  const loadouts = (await services.store.players.loadoutsOf(user)).map(({ gameId, name, document }) => ({
    gameId,
    name,
    kit: documents.loadout(gameNamed(gameId)).read(document),
  }));
  const results = (await contestsOf(services, { userId: user })).flatMap(({ tableId, endedAt, placings }) =>
    placings.flatMap((placing) => (placing.user === user ? { table: tableId, at: new Date(endedAt), ...placing } : [])),
  );
  const seasons = (await seasonsOf(services, user)).map(
    ({ id, guildId, channelId, name, gameId, phase, ...season }) => ({
      ...{ id, guildId, channelId, name, gameId, phase },
      organiser: season.organiser === user,
      playing: season.players.some((player) => player.user === user && !player.isOut),
    }),
  );
  return {
    user,
    settings: await profileOf(services, user),
    notifications: await notificationsOf(services, user),
    tables,
    results,
    seasons,
    library: await entriesBy(services, user),
    kits: loadouts,
    actions,
  };
}

function removeFrom(draft: Draft, user: string): void {
  const { table } = draft;
  const seat = seatOf(table, user);
  // First and unannounced, since no new post may name them.
  dropProposals(table, (proposal) => peopleIn(proposal).includes(user));
  if (table.phase === 'lobby') {
    leaveLobbySeat(table, user);
    draft.send({ kind: 'lobby' });
  } else if (seat) {
    unseat(draft, seat, user);
    if (!isOver(table)) draft.announce(phrase`A player has left. ${seatWithHolder(seat)} plays on.`);
  }
  forgetEntrant(table, user);
  if (table.host === user) table.host = table.seats.flatMap(({ players }) => players)[0] ?? null;
  table.calls = table.calls.filter((call) => call.user !== user);
  draft.record({ kind: 'leave', seat: seat?.seat });
}

/** Takes a person from every table, as when Discord no longer knows them. Their seats go to bots. */
export async function removeFromTables(services: Services, user: string, which: 'open' | 'all'): Promise<void> {
  const { tables } = services.store;
  for await (const id of oneByOne(await tables.idsNaming(user, which))) {
    await changeTable(services, id, null, (draft) => removeFrom(draft, user)).catch((error: unknown) => {
      if (!(error instanceof Unreadable)) throw error;
      return tables.blotOut(id, user);
    });
  }
}

export async function isKnown(
  { store: { tables, history, players, seasons, inboxes, library } }: Services,
  user: string,
): Promise<boolean> {
  const found = [
    tables.idsNaming(user, 'all'),
    history.tablesActedAt(user),
    players.byIds([user]),
    players.loadoutsOf(user),
    seasons.naming(user),
    library.list({ authorId: user }),
  ];
  return (await Promise.all(found)).some((rows) => rows.length > 0) || (await inboxes.of(user)) !== null;
}

export async function forget(services: Services, user: string): Promise<void> {
  // First, so that no season seats them at another table meanwhile.
  await removeFromSeasons(services, user);
  await removeFromTables(services, user, 'all');
  await services.store.library.remove({ authorId: user });
  await services.store.history.forget(user);
  await services.store.players.forget(user);
}
