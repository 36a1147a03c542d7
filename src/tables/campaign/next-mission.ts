import { nextIds } from '../../engine/campaigns/progress.js';
import { unique } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { inviteToDraft } from '../lobby/invitations.js';
import { draftLobby, type FindChannel, seatsFor } from '../lobby/lobby.js';
import { seatAsBefore } from '../lobby/rematch.js';
import { sitDown } from '../lobby/seating.js';
import { phrase } from '../phrase.js';
import { AlreadyDone, decline } from '../refusal.js';
import { invitationsAt, openSeatsAt, seatOf } from '../seats/queries.js';
import { mayHost } from '../seats/rights.js';
import type { Actor, Services } from '../services.js';
import { saveNewTable } from '../storage/change.js';
import type { Draft } from '../storage/draft.js';
import { type LoadedTable, loadTable } from '../storage/loading.js';
import { isOver, type Table } from '../table.js';
import { laterTableId } from './campaign.js';
import { keepPlaces } from './kept-places.js';
import { chainOf, missionCounts, progressAfter, tableAfter, tableBefore } from './progress.js';
import { setMission } from './set-up.js';

/** Those who shared a seat, or sat only in a lobby that lapsed, are asked to seats of their own while any are free. */
async function inviteTheRest(draft: Draft, actor: Actor, tables: readonly Table[]): Promise<void> {
  const { table } = draft;
  for (const user of unique(tables.flatMap(({ seats }) => seats.flatMap(({ players }) => players)))) {
    const isAsked = seatOf(table, user) ?? invitationsAt(table).find((each) => each.user === user);
    if (isAsked || openSeatsAt(table).length === 0) continue;
    if (user === actor.userId) sitDown(draft, user);
    else await inviteToDraft(draft, actor, user);
  }
}

/**
 * Opens the lobby that follows a campaign's latest table, for the people who played last. `mission` is needed only at
 * a branch. If somebody else's tap came first, it gives the lobby that they opened.
 */
export async function openNextMission(
  services: Services,
  latest: LoadedTable,
  actor: Actor,
  mission: string | undefined,
  findChannel: FindChannel,
): Promise<{ readonly table: Table; readonly isNew: boolean }> {
  const { table: last, game } = latest;
  const chain = chainOf(last);
  if (!isOver(last)) decline('This mission is not over yet.');
  const lastPlayed = last.state ? last : ((await tableBefore(services, last)) ?? last);
  if (![last, lastPlayed].some((table) => seatOf(table, actor.userId) ?? mayHost(table, actor)))
    decline('Only its players can open the campaign’s next mission. You can join its lobby once they have.');
  const progress = await progressAfter(services, latest);
  const [first, second] = nextIds(progress);
  if (!first) decline(phrase`That campaign is over. /campaign new starts another.`);
  if (second && !mission) decline(phrase`The way forks here. /campaign show has a button for each mission.`);

  const draft = await draftLobby(services, last, actor, game, last.settings);
  const { table } = draft;
  const { number } = await tableAfter(services, chain);
  Object.assign(table, {
    id: laterTableId(chain, number),
    name: `${chain.name} · mission ${progress.played.length + 1}`,
  });
  const after = missionCounts(latest) ? last.id : chain.after;
  setMission(draft, { ...chain, number, after, mission: must(mission ?? first) }, progress);
  table.seats = seatsFor(game, table.settings);
  await seatAsBefore(draft, lastPlayed, actor);
  await inviteTheRest(draft, actor, [lastPlayed, last]);
  keepPlaces(table, lastPlayed);
  table.channelId = await findChannel(table);
  try {
    await saveNewTable(draft);
    return { table, isNew: true };
  } catch (error) {
    if (!(error instanceof AlreadyDone)) throw error;
    return { table: (await loadTable(services, table.id)).table, isNew: false };
  }
}
