import {
  deadlineOf,
  decline,
  gameNamed,
  loadoutsAt,
  loadTable,
  lookAtGames,
  type Overview,
  questionsFor,
  seatOf,
  stillAsking,
  subjectOf,
  type Table,
  timeAtAge,
  turnFor,
  whoIsAwaited,
} from '../../tables/index.js';
import { counted } from '../../util/words.js';
import type { Command, Request } from '../command.js';
import { control, word } from '../control.js';
import { channelUrl, due, lines, markup, paragraphs, plain, timestamp } from '../format/markup.js';
import { linkTo, turnButton } from '../format/tables.js';
import { proposalPost } from '../posts/post.js';
import { type Button, inRows, LONGEST_TEXT, MOST_ROWS, type Reply } from '../reply.js';

function statusOf(table: Table, user: string): string {
  const wait = turnFor(table, user);
  if (table.lesson) return `A lesson, at step ${table.lesson.step + 1}.`;
  if (wait) return `**Your turn.** ${due(deadlineOf(table, wait))}`;
  if (table.phase === 'lobby') return 'Not started yet.';
  if (table.pause) return `Paused: ${plain(table.pause.why)}.`;
  const [next] = table.waits;
  const away = next?.awayUntil ? `Away until ${timestamp(next.awayUntil)}. ` : '';
  return `Waiting for ${markup(whoIsAwaited(table))}. ${away}${next ? due(deadlineOf(table, next)) : ''}`;
}

function endingOf({ outcome, won }: Overview['ended'][number]): string {
  if (!outcome && won === null) return 'It was abandoned.';
  if (!outcome) return won ? '**You won** by forfeit.' : 'You lost by forfeit.';
  return `${won ? '**You won!** ' : ''}${plain(outcome.summary)}`;
}

function timeoutsText(times: readonly number[] = []): string | undefined {
  const last = times.at(-1);
  if (last === undefined) return undefined;
  return `Your time ran out ${times.length > 1 ? `${counted(times.length, 'time')}, last ` : ''}${timestamp(last, 'R')}.`;
}

/** What else a table wants of a person, or has for them. */
function offersAt(table: Table, user: string): string[] {
  const lists = table.phase === 'lobby' ? loadoutsAt(table).filter(({ awaited }) => awaited.includes(user)) : [];
  const listsCommand = `/${gameNamed(table.gameId).extras.loadout?.name} lists`;
  return [
    ...questionsFor(table, user).map(({ change }) =>
      change.kind === 'join'
        ? '**You are invited.**'
        : `**Your answer** is wanted about ${markup(subjectOf(table, change))}.`,
    ),
    ...lists.map(
      ({ seat }) => `**Your yes** is wanted for the list of ${plain(seat.label)}: \`${listsCommand}\` there.`,
    ),
    ...(seatOf(table, user)?.bot ? ['**The bot holds your seat,** and you can take it back.'] : []),
  ];
}

function itemOf(table: Table, user: string, status: string, notes: readonly (string | undefined)[]): string {
  const role = seatOf(table, user)?.label ?? (table.host === user ? 'host' : undefined);
  const heading = `- ${linkTo(table)}${role ? ` as ${plain(role)}` : ''}. ${status}`;
  return lines(heading, ...notes.map((note) => note && `  - ${note}`));
}

/**
 * Manage Threads gives a host's powers on one server only, so what could use them is offered only there, or in a direct
 * message.
 */
function isNear({ venue }: Request, table: Table): boolean {
  return !venue.guildId || venue.guildId === table.guildId;
}

function buttonsOf(request: Request, tables: readonly Table[]): Button[] {
  const { userId } = request.actor;
  const games = tables.filter(({ lesson }) => !lesson);
  const near = games.filter((table) => isNear(request, table));
  const labelled = (table: Table, prefix: string): string => turnButton(table, false, prefix).label;
  return [
    ...games.filter((table) => turnFor(table, userId)).map((table, index) => turnButton(table, index === 0)),
    ...near.flatMap((table) =>
      questionsFor(table, userId).map(
        ({ id }): Button => ({
          label: labelled(table, 'Answer: '),
          action: { control: 'question', tableId: table.id, id },
        }),
      ),
    ),
    // The panel of a paused game offers Resume, and that of a bot's seat offers it back.
    ...near.flatMap((table) => {
      const seat = seatOf(table, userId);
      const prefix = seat?.bot ? 'Take back: ' : seat && table.pause && !table.pause.stranded && 'Paused: ';
      return prefix ? turnButton(table, false, prefix) : [];
    }),
  ];
}

async function showGames(request: Request): Promise<Reply> {
  const { userId } = request.actor;
  const { tables, damaged, ended, timeouts } = await lookAtGames(request.services, userId);
  const missed = (table: Table): string | undefined => timeoutsText(timeouts.get(table));
  const open = lines(
    ...tables.map((table) =>
      itemOf(table, userId, statusOf(table, userId), [...offersAt(table, userId), missed(table)]),
    ),
    ...damaged.map((row) => `- [A game](${channelUrl(row)}) that I cannot read. \`/game abandon\` there ends it.`),
  );
  const text = paragraphs(
    open || 'You are in no game. `/game new` starts one, and `/help` has a lesson in each.',
    ended.length > 0 &&
      lines(
        '**Ended since you last looked**',
        ...ended.map((each) => itemOf(each.table, userId, endingOf(each), [missed(each.table)])),
      ),
  );
  const rows = inRows(buttonsOf(request, tables)).slice(0, MOST_ROWS);
  return text.length <= LONGEST_TEXT ? { text, rows } : { text: '', page: { title: 'Your games', text }, rows };
}

export const gamesCommand: Command = {
  name: 'games',
  description: 'All your tables: what waits for you, and what you have missed',
  anywhere: true,
  run: showGames,
};

export const gamesControls = [
  control('games', {}, { anywhere: true }).runs(showGames),
  control('question', { tableId: word, id: word }).runs(async ({ services, actor }, { tableId, id }) => {
    const { table } = await loadTable(services, tableId);
    const proposal =
      questionsFor(table, actor.userId).find((each) => each.id === id) ?? decline('That question is no longer open.');
    const post = proposalPost(table, { id, text: proposal.wish ?? stillAsking(table, proposal, [actor.userId]) });
    const { change } = proposal;
    const until = change.kind === 'stand-in' && `It would be until ${timestamp(timeAtAge(table, change.until))}.`;
    return { ...post, text: lines(linkTo(table), post.text, until) };
  }),
] as const;
