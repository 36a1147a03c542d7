import {
  deadlineOf,
  gameNamed,
  seatOf,
  type Table,
  tablesOf,
  type Wait,
  waitOf,
  whoIsAwaited,
} from '../../tables/index.js';
import { sortedBy } from '../../util/lists.js';
import { NEVER } from '../../util/time.js';
import type { Command } from '../command.js';
import { channelUrl, due, lines, markup, plain } from '../format/markup.js';
import { LONGEST_TEXT } from '../reply.js';

function myWait(table: Table, user: string): Wait | undefined {
  const seat = seatOf(table, user);
  return seat && !seat.bot && table.phase === 'running' ? waitOf(table, seat.seat) : undefined;
}

function statusOf(table: Table, user: string): string {
  const wait = myWait(table, user);
  if (table.lesson) return `A lesson, at step ${table.lesson.step + 1}.`;
  if (wait) return `**Your turn.** ${due(deadlineOf(table, wait))}`;
  if (table.phase === 'lobby') return 'Not started yet.';
  if (table.pause) return `Paused: ${plain(table.pause.why)}.`;
  const [next] = table.waits;
  return `Waiting for ${markup(whoIsAwaited(table))}. ${next ? due(deadlineOf(table, next)) : ''}`;
}

function lineOf(table: Table, user: string): string {
  const role = seatOf(table, user)?.label ?? (table.host === user ? 'host' : 'invited');
  return `- [${plain(gameNamed(table.gameId).title)}](${channelUrl(table)}) as ${plain(role)}. ${statusOf(table, user)}`;
}

export const gamesCommand: Command = {
  name: 'games',
  description: 'All your tables, those that wait for you first',
  anywhere: true,
  async run({ services, actor: { userId } }) {
    const { tables, damaged } = await tablesOf(services, userId, 'open');
    if (tables.length + damaged.length === 0)
      return { text: 'You are in no game. `/game new` starts one, and `/help` has a lesson in each.' };
    const urgency = (table: Table): number => {
      const wait = myWait(table, userId);
      return wait ? (deadlineOf(table, wait) ?? Number.MAX_SAFE_INTEGER) : NEVER;
    };
    const text = lines(
      ...sortedBy(tables, urgency).map((table) => lineOf(table, userId)),
      ...damaged.map((row) => `- [A game](${channelUrl(row)}) that I cannot read. \`/game abandon\` there ends it.`),
    );
    return text.length <= LONGEST_TEXT ? { text } : { text: '', page: { title: 'Your games', text } };
  },
};
