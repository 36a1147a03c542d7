import { decline, type LoadedTable, listingOf, listingsOn, loadTable, phrase, tableName } from '../../tables/index.js';
import type { Command, Request } from '../command.js';
import { control, integer, oneOf, optional, picked, word } from '../control.js';
import { bold, channelUrl, lines, plain, small } from '../format/markup.js';
import { boardReply } from '../format/pictures.js';
import { join } from '../game/seats.js';
import { gameOption } from '../here.js';
import { sceneFor } from '../look/board.js';
import { listOfTables, NEW_GAME, TABLES_A_PAGE } from '../posts/hall.js';
import type { Button, Reply } from '../reply.js';

const NOT_LISTED = phrase`That table is no longer open. /tables lists those that are.`;

async function showTables(request: Request, wanted: number, gameId?: string): Promise<Reply> {
  const { services, venue } = request;
  const guildId =
    venue.guildId ?? decline(phrase`Each server has its own tables. Ask on one, or see yours with /games.`);
  const all = await request.slowly('Looking for tables', () => listingsOn(services, guildId, request.maySee));
  const listings = all.filter((listing) => !gameId || listing.gameId === gameId);
  if (listings.length === 0) return { text: `No ${gameId ? 'such ' : ''}table is open here.`, rows: [[NEW_GAME]] };
  const pages = Math.ceil(listings.length / TABLES_A_PAGE);
  const page = Math.max(0, Math.min(wanted, pages - 1));
  const { text, rows } = listOfTables(listings.slice(page * TABLES_A_PAGE, (page + 1) * TABLES_A_PAGE));
  const turn = (label: string, to: number): Button[] =>
    to >= 0 && to < pages ? [{ label, action: { control: 'tables', page: to, gameId } }] : [];
  return {
    text: lines(text, pages > 1 && small(`Page ${page + 1} of ${pages}.`)),
    rows: [...rows, [NEW_GAME, ...turn('Previous', page - 1), ...turn('Next', page + 1)]],
  };
}

/** A list can be old, so it is asked again whether this person may see the table. */
async function listedTable(request: Request, tableId: string): Promise<LoadedTable> {
  const open = await loadTable(request.services, tableId);
  const { table } = open;
  const isListed = listingOf(table) && table.guildId === request.venue.guildId;
  return isListed && (await request.maySee(table.channelId)) ? open : decline(NOT_LISTED);
}

const DEEDS = {
  async join(request: Request, open: LoadedTable): Promise<Reply> {
    const { phase, channelId } = open.table;
    if (phase !== 'lobby') decline(phrase`That game has started. You can watch it in ${[{ channel: channelId }]}.`);
    return join(request, open);
  },
  watch({ actor }: Request, open: LoadedTable): Reply {
    const { table } = open;
    const scene = sceneFor(open, actor.userId);
    const reply = boardReply(`${bold(tableName(table))} · ${plain(scene.status)}`, scene, 'whole');
    const replay: Button = { label: 'Replay', action: { control: 'replay', tableId: table.id, turn: table.turn } };
    return { ...reply, rows: [[{ label: 'Go to the game', url: channelUrl(table) }, replay]] };
  },
};

export const tablesCommand: Command = {
  name: 'tables',
  description: 'This server’s open lobbies and running games, to join or watch',
  anywhere: true,
  options: [gameOption('By default, all')],
  run: (request, options) => showTables(request, 0, options.text('game')),
};

export const tablesControls = [
  control('tables', { page: integer, gameId: optional(word) }, { anywhere: true }).runs((request, { page, gameId }) =>
    showTables(request, page, gameId),
  ),
  control('listed', { deed: oneOf('join', 'watch'), tableId: picked(word) }, { anywhere: true }).runs(
    async (request, { deed, tableId }) => DEEDS[deed](request, await listedTable(request, tableId)),
  ),
] as const;
