// What a visitor sees of a table. It all comes from their own view, and names no person.

import { createHash } from 'node:crypto';
import { channelUrl } from '../commands/format/markup.js';
import { marksOf, storyText } from '../commands/format/story.js';
import { oddsLines } from '../commands/look/odds.js';
import { chaptersToExplain, citedLines } from '../commands/look/recap.js';
import { contextOf, type PanelContext, sceneOf } from '../commands/panel/context.js';
import { briefingText, preparedText } from '../commands/panel/screens/home.js';
import { LONGEST_TEXT } from '../commands/reply.js';
import { maySee } from '../engine/events.js';
import { isAvailable } from '../engine/orders/choices.js';
import { verbOf } from '../engine/orders/legality.js';
import { END, order } from '../engine/verb.js';
import {
  type Chapter,
  canUndo,
  chaptersBetween,
  deadlineOf,
  friendAwaitedBy,
  hasTeam,
  isHeldUp,
  maySuggest,
  type OpenTable,
  publicScene,
  recapFor,
  reopeningFor,
  replayStep,
  type Services,
  type Table,
  type TableSeat,
  type Told,
  type Visitor,
  type Wait,
  waitOf,
} from '../tables/index.js';
import { MINUTE } from '../util/time.js';
import { listOf } from '../util/words.js';
import { linesOf } from './lines.js';
import type { Board, Button, News, PastTurn, SeatView } from './protocol.js';

/** A table as one visitor sees it. */
export interface Sight {
  readonly open: OpenTable;
  readonly seat?: TableSeat;
  /** Only while the seat may act. */
  readonly context?: PanelContext;
  readonly board: Board;
  /** A hash of all that is shown. The table's own revision would tell of every secret order. */
  readonly version: string;
}

function turnOf(table: Table, seat: TableSeat): Wait | undefined {
  return table.phase === 'running' && !seat.bot ? waitOf(table, seat.seat) : undefined;
}

function statusOf(open: OpenTable, seat: TableSeat | undefined): string {
  const { table, game, state } = open;
  if (table.phase === 'finished') {
    const { winners = [], summary = '' } = game.status(state).outcome ?? {};
    return seat && winners.includes(seat.seat) ? `You won! ${summary}` : summary;
  }
  if (table.phase === 'abandoned') return 'The game was abandoned.';
  if (table.phase === 'paused') return 'The game is paused.';
  if (seat?.bot) return 'The bot holds your seat. /game join takes it back.';
  const wait = seat && turnOf(table, seat);
  if (wait) return `Your turn to ${wait.task}.`;
  const friend = seat && friendAwaitedBy(table, seat);
  if (friend) return `You play after ${friend.label}. Your clock has stopped.`;
  const awaited = listOf(table.seats.filter(({ seat }) => waitOf(table, seat)).map(({ label }) => label));
  const heldUp = seat && isHeldUp(open, seat) ? ' Your turn goes on once the question has been answered.' : '';
  return `Waiting for ${awaited}.${heldUp}`;
}

function toolsOf(context: PanelContext): SeatView['tools'] {
  const { table, game, seat, position } = context;
  return {
    undo: canUndo(table, seat) ? { do: 'undo' } : undefined,
    suggest: maySuggest(context, seat) ? { do: 'suggest' } : undefined,
    end: isAvailable(position, verbOf(game, order(END))) ? { do: 'step', start: order(END) } : undefined,
  };
}

function reopenButton(context: PanelContext): Button | undefined {
  const { table, seat } = context;
  const reopening = table.phase === 'running' && !seat.bot && hasTeam(context) && reopeningFor(context, seat);
  return reopening && reopening.ok ? { label: reopening.value, tap: { do: 'reopen' } } : undefined;
}

function seatViewOf(context: PanelContext): SeatView {
  const { table, game, seat, position } = context;
  const wait = turnOf(table, seat);
  const due = wait && deadlineOf(table, wait);
  return {
    label: seat.label,
    counter: seat.counter,
    notes: game.advice.notes(position),
    prepared: linesOf(wait ? preparedText(context) : ''),
    briefing: linesOf(briefingText(game.advice.briefing(position))),
    // Each reading of the clocks can shift it by a moment.
    due: due ? Math.floor(due / MINUTE) * MINUTE : undefined,
    channelUrl: channelUrl(table),
    tools: wait && toolsOf(context),
    reopen: reopenButton(context),
  };
}

function toldThisTurn({ story }: Table, seat: TableSeat | undefined): Told[] {
  return story.filter((told) => maySee(seat?.seat ?? null, told));
}

export function sightOf(open: OpenTable, seat: TableSeat | undefined): Sight {
  const { table } = open;
  const context = seat && contextOf(open, seat);
  const board = {
    scene: context ? sceneOf(context) : publicScene(open),
    status: statusOf(open, seat),
    turn: table.turn,
    isOver: table.endedAt !== undefined,
    seat: context && seatViewOf(context),
  };
  const version = createHash('sha256')
    .update(JSON.stringify([board, toldThisTurn(table, seat)]))
    .digest('base64url');
  return { open, seat, context: board.seat?.tools && context, board, version };
}

export function newsOf(chapters: readonly Chapter[], reader?: TableSeat): News {
  const told = chapters.filter(({ label, told }) => label ?? told.length > 0);
  return { lines: told.length > 0 ? linesOf(storyText(told, LONGEST_TEXT, { reader })) : [], marks: marksOf(told) };
}

/** The turn so far, or if nothing has been seen of it, the recap. */
export async function latestNews(services: Services, { open: { table }, seat }: Sight): Promise<News> {
  const told = toldThisTurn(table, seat);
  const hasMissedTurns = seat && seat.seenUntil < table.turn && told.every(({ by }) => by !== seat.label);
  return newsOf(told.length > 0 && !hasMissedTurns ? [{ told }] : await recapFor(services, table, seat), seat);
}

/** Every sentence with its dice: of the turn before a stored one, or else of the latest news. */
export async function whyLines(services: Services, { loaded, player }: Visitor, turn?: number): Promise<string[]> {
  const { table } = loaded;
  if (turn !== undefined) return citedLines(await chaptersBetween(services, table, turn, turn, null));
  const underWay = player ? [] : [{ told: toldThisTurn(table, undefined) }];
  return citedLines([...(await chaptersToExplain(services, table, player?.seat)), ...underWay]);
}

/** They are slow to work out, so the page asks only when it shows them. */
export async function oddsFor({ loaded, player }: Visitor): Promise<string[]> {
  return player && turnOf(loaded.table, player.seat) ? oddsLines(loaded, player.seat.seat) : [];
}

/** Only the public scene of a turn is stored, and a rewind deletes those that it takes back. */
export async function pastTurn(services: Services, { loaded }: Visitor, turn: number): Promise<PastTurn> {
  const { chapter, scene } = await replayStep(services, loaded.table, turn);
  return { scene, news: newsOf([chapter]) };
}
