import { orderText } from '../../engine/verb.js';
import { contestsOf } from '../club/contests.js';
import { forgetEntrant } from '../club/entrants.js';
import { leaveLobbySeat } from '../lobby/lobby.js';
import { phrase } from '../phrase.js';
import { dropProposals } from '../proposals/pending.js';
import { unseat } from '../seats/changing-hands.js';
import { peopleIn, seatOf, seatWithHolder } from '../seats/queries.js';
import { gameNamed, type Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import { documents } from '../storage/documents.js';
import type { Draft } from '../storage/draft.js';
import { tablesOf, Unreadable } from '../storage/loading.js';
import { isOver } from '../table.js';
import { profileOf } from './preferences.js';

/** All that is kept about one person. */
export async function personalData(services: Services, user: string): Promise<object> {
  const tables = (await tablesOf(services, user, 'all')).tables.map((table) => {
    const { id, gameId, guildId, channelId, phase, host } = table;
    const { seat, standing, plan, kit, luck } = seatOf(table, user) ?? {};
    return {
      id,
      gameId,
      guildId,
      channelId,
      phase,
      host: host === user,
      seat,
      standing,
      plan: plan?.orders.map(orderText),
      kit,
      luck,
    };
  });
  const actions = (await services.store.history.logBy(user)).map(({ tableId, at, document }) => {
    const { kind, seat, order } = documents.entry.read(document);
    return { table: tableId, at, kind, seat, order };
  });
  const loadouts = (await services.store.players.loadoutsOf(user)).map(({ gameId, name, document }) => ({
    gameId,
    name,
    kit: documents.loadout(gameNamed(gameId)).read(document),
  }));
  const results = (await contestsOf(services, { userId: user })).flatMap(({ tableId, endedAt, placings }) =>
    placings.flatMap((placing) => (placing.user === user ? { table: tableId, at: new Date(endedAt), ...placing } : [])),
  );
  return { user, settings: await profileOf(services, user), tables, results, kits: loadouts, actions };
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
  const { tables, damaged } = await tablesOf(services, user, which);
  const removeId = (id: string): Promise<void> => services.store.tables.blotOut(id, user);
  for (const { id } of damaged) await removeId(id);
  for (const { id } of tables) {
    await changeTable(services, id, null, (draft) => removeFrom(draft, user)).catch((error: unknown) => {
      if (!(error instanceof Unreadable)) throw error;
      return removeId(id);
    });
  }
}

export async function isKnown({ store: { tables, history, players } }: Services, user: string): Promise<boolean> {
  const found = [tables.naming(user, 'all'), history.logBy(user), players.byIds([user]), players.loadoutsOf(user)];
  return (await Promise.all(found)).some((rows) => rows.length > 0);
}

export async function forget(services: Services, user: string): Promise<void> {
  await removeFromTables(services, user, 'all');
  await services.store.players.forget(user);
}
