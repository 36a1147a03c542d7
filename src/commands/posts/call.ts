// A lock screen shows only the start of a post, so every post that wants somebody opens with who, and in which game.

import { ABSENCE_PER_GAME, type AwaitedSeat, type CallNotice, type Table, tableName } from '../../tables/index.js';
import { unique } from '../../util/lists.js';
import { DAY } from '../../util/time.js';
import { listOf } from '../../util/words.js';
import { bold, channelUrl, due, lines, mention, plain, small, timestamp } from '../format/markup.js';
import type { Button, Reply } from '../reply.js';

const REASONS: Readonly<Record<CallNotice['why'], string>> = {
  turn: '',
  'plan-stopped': 'Your plan has stopped, and **Take turn** says why.',
  'absence-spent': `Absence stops a clock for ${ABSENCE_PER_GAME / DAY} days in one game at most. Those are used up, so yours runs again.`,
  reminder: 'A reminder.',
  nudge: 'A nudge from the table.',
};

function whoPlays({ players }: AwaitedSeat): string {
  return listOf(players.map(mention), 'or');
}

function callOne(table: Table, seat: AwaitedSeat): string {
  return `${whoPlays(seat)}, your turn as ${bold(seat.label)} in ${plain(tableName(table))}: ${plain(seat.task)}.`;
}

/** Seats that play at once share a line. Each one's panel has its own task and deadline. */
function callMany(table: Table, seats: readonly AwaitedSeat[]): string {
  const [task, ...otherTasks] = unique(seats.map((seat) => seat.task));
  const shared = task && otherTasks.length === 0 ? `: ${plain(task)}` : '';
  return `${listOf(seats.map(whoPlays))}, your turn in ${plain(tableName(table))}${shared}.`;
}

function whenDue(seats: readonly AwaitedSeat[]): string {
  const deadlines = seats.flatMap(({ deadline }) => deadline ?? []);
  if (deadlines.length === 0) return '';
  const differ = unique(seats.map(({ deadline }) => deadline)).length > 1;
  return ` ${differ ? 'The first is due' : 'Due'} ${timestamp(Math.min(...deadlines), 'R')}.`;
}

/** The people who are wanted, and then the seats that need nobody. */
export function callLines(table: Table, awaited: readonly AwaitedSeat[]): string[] {
  const people = awaited.filter(({ hand }) => !hand);
  // A question must not pass for the turn that others are playing.
  const calls = [people.filter(({ offTurn }) => offTurn), people.filter(({ offTurn }) => !offTurn)].flatMap((seats) => {
    const [first, second] = seats;
    return first ? (second ? callMany(table, seats) : callOne(table, first)) + whenDue(seats) : [];
  });
  const automatic = awaited.flatMap(({ label, hand }) =>
    hand ? `${bold(label)} (${hand === 'plan' ? 'by plan' : 'bot'})` : [],
  );
  const next = automatic.length > 0 && `${calls.length > 0 ? 'Also to play' : 'Next'}: ${listOf(automatic)}.`;
  const away = people.flatMap((seat) =>
    seat.awayUntil
      ? `${listOf(seat.players.map(mention))} ${seat.players.length > 1 ? 'are' : 'is'} away until ${timestamp(seat.awayUntil)}.`
      : [],
  );
  return [...calls, away.length > 0 && away.join(' '), next].filter((line) => typeof line === 'string');
}

export function callPost(table: Table, { why, awaited, pings, direct }: CallNotice): Reply {
  const snooze: Button[] =
    why === 'reminder' || why === 'nudge'
      ? [{ label: 'Snooze', action: { control: 'snooze', tableId: table.id, turn: awaited.turn } }]
      : [];
  const link: Button[] = direct ? [{ label: 'Go to the game', url: channelUrl(table) }] : [];
  return {
    text: lines(
      callOne(table, { ...awaited, players: pings.map(({ user }) => user) }),
      `${REASONS[why]} ${due(awaited.deadline)}`.trim(),
    ),
    rows: [
      [{ label: 'Take turn', action: { control: 'turn', tableId: table.id }, style: 'primary' }, ...snooze, ...link],
    ],
  };
}

export function spentCall(table: Table, { awaited, pings }: CallNotice, isPaused: boolean): string {
  const who = listOf(
    pings.map(({ user }) => mention(user)),
    'or',
  );
  return small(
    `${who}: your turn as ${plain(awaited.label)} in ${plain(tableName(table))} ${isPaused ? 'is paused' : 'no longer waits'}.`,
  );
}
