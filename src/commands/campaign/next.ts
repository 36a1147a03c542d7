import {
  campaignOf,
  invitationsAt,
  isOver,
  type LoadedTable,
  missionAt,
  openNextMission,
  seatOf,
  standingOf,
  type Table,
} from '../../tables/index.js';
import { listOf } from '../../util/words.js';
import type { Request } from '../command.js';
import { control, word } from '../control.js';
import { bold, mention } from '../format/markup.js';
import { welcome } from '../game/proposals.js';
import { join } from '../game/seats.js';
import { channelFor } from '../here.js';
import type { Reply } from '../reply.js';
import { campaignScreen } from './show.js';

/** Somebody else has opened the lobby, so the tap is a yes to it. They may have taken another branch. */
async function joinInstead(request: Request, { game }: LoadedTable, lobby: Table): Promise<Reply> {
  const opened = `The lobby for ${bold(missionAt(game, lobby)?.title ?? '')} is open already.`;
  if (seatOf(lobby, request.actor.userId)) return { text: `${opened} You have a seat in <#${lobby.channelId}>.` };
  const joined = await join(request, lobby.id);
  return { ...joined, text: `${opened} ${joined.text}` };
}

async function openNext(request: Request, latest: LoadedTable, mission?: string): Promise<Reply> {
  const { services, actor, venue } = request;
  const { table, isNew } = await openNextMission(services, latest, actor, mission, channelFor(request, 'if-needed'));
  if (!isNew) return joinInstead(request, latest, table);
  const where = table.channelId === venue.channelId ? '' : ` in <#${table.channelId}>`;
  const invited = listOf(invitationsAt(table).map(({ user }) => mention(user)));
  return welcome(
    request,
    table,
    `The next mission’s lobby is open${where}.${invited && ` I have invited ${invited}.`}`,
  );
}

/** For a command, which names no mission. Where the way forks, or the campaign would move, it shows the buttons. */
export async function goOn(request: Request, latest: LoadedTable): Promise<Reply> {
  const { table } = latest;
  if (table.channelId !== request.venue.channelId) return campaignScreen(request, latest);
  if (table.phase === 'lobby') return joinInstead(request, latest, table);
  const isPlain = isOver(table) && (await standingOf(request.services, latest)).situation.next.length === 1;
  return isPlain ? openNext(request, latest) : campaignScreen(request, latest);
}

export const nextMissionControl = control('next-mission', { tableId: word, mission: word }).runs(
  async (request, { tableId, mission }) => {
    const latest = await campaignOf(request.services, request.venue, tableId);
    const { id, phase } = latest.table;
    if (id === tableId) return openNext(request, latest, mission);
    // The button is an old one, and must open nothing.
    return phase === 'lobby' ? joinInstead(request, latest, latest.table) : campaignScreen(request, latest);
  },
);
