// Picking one of a person's finished games, for a command that looks back.

import {
  decline,
  finishedGamesOf,
  gameNamed,
  type LoadedTable,
  loadTable,
  phrase,
  seatOf,
  startedTableIn,
  type Table,
  tableName,
} from '../../tables/index.js';
import { quoted } from '../../util/words.js';
import type { OptionSpec, Options, Request } from '../command.js';
import { channelLookedBackOn } from '../here.js';
import { MENU_SIZE } from '../reply.js';

/** Names need not differ, so a suggestion ends in the end of its table's id. */
const TAG_LENGTH = 6;
const TAG = new RegExp(`#([0-9a-f]{${TAG_LENGTH}})$`);

function isMeantBy(typed: string): (table: Table) => boolean {
  const wanted = typed.trim().toLowerCase();
  const tag = TAG.exec(wanted)?.[1];
  if (tag) return ({ id }) => id.endsWith(tag);
  return (table) => [tableName(table), gameNamed(table.gameId).title].some((it) => it.toLowerCase().includes(wanted));
}

function noteOn(table: Table, user: string): string {
  const day = new Date(table.endedAt ?? table.createdAt).toISOString().slice(0, 10);
  const { title } = gameNamed(table.gameId);
  return [day, seatOf(table, user)?.label, !tableName(table).includes(title) && title].filter(Boolean).join(', ');
}

export const pastGameOption: OptionSpec = {
  name: 'game',
  description: 'One of your finished games; by default, this channel’s',
  type: 'text',
  async suggest({ services, actor: { userId } }, typed) {
    const tables = await finishedGamesOf(services, userId, isMeantBy(typed), MENU_SIZE);
    return tables.map((table) => ({
      value: `${tableName(table)} #${table.id.slice(-TAG_LENGTH)}`,
      detail: noteOn(table, userId),
    }));
  },
};

/** The game that was picked, or the newest whose name has what was typed, or else this channel's. */
export async function gameLookedBackOn(request: Request, options: Options): Promise<LoadedTable> {
  const { services, actor } = request;
  const typed = options.text(pastGameOption.name);
  if (!typed) return startedTableIn(services, await channelLookedBackOn(request));
  const [table] = await finishedGamesOf(services, actor.userId, isMeantBy(typed), 1);
  return table
    ? loadTable(services, table.id)
    : decline(phrase`You have finished no game called ${quoted(typed)}. Pick one from the list.`);
}
