// What a player can do with their teammates, on one screen.

import {
  friendAwaitedBy,
  isHeldUp,
  loadTable,
  type OpenTable,
  reopeningFor,
  seatInTeam,
  seatWithHolder,
  type TableSeat,
  takeUpTurn,
  teammatesToPlay,
  waitForFriend,
  waitOf,
} from '../../tables/index.js';
import type { Command } from '../command.js';
import { control, picked, word } from '../control.js';
import { lines, markup, plain, small } from '../format/markup.js';
import { tableHere } from '../here.js';
import { showPanel, showPanelWithRecap } from '../panel/show.js';
import type { Button, MenuItem, Reply, Row } from '../reply.js';

function progressOf(open: OpenTable, seat: TableSeat): string {
  const friend = friendAwaitedBy(open.table, seat);
  const wait = waitOf(open.table, seat.seat);
  if (wait) return `is to ${wait.task}`;
  if (friend) return `plays after ${friend.label}`;
  if (isHeldUp(open, seat)) return 'waits for an answer';
  return reopeningFor(open, seat).ok ? 'has played' : 'has nothing to do now';
}

function teamReply(open: OpenTable, user: string): Reply {
  const { table } = open;
  const { id: tableId } = table;
  const seat = seatInTeam(open, user);
  const own = waitOf(table, seat.seat);
  const items = teammatesToPlay(table, seat).map(
    (friend): MenuItem => ({ label: friend.label, value: friend.seat, detail: progressOf(open, friend) }),
  );
  const mayWait = items.length > 0 && own && !own.offTurn;
  const reopening = reopeningFor(open, seat);
  const turn: Button = reopening.ok
    ? { label: reopening.value, action: { control: 'reopen', tableId } }
    : { label: 'Back', action: { control: 'turn', tableId } };
  const rows: Row[] = [
    items.length > 0 ? { prompt: 'Propose orders for…', action: { control: 'tip', tableId }, items } : [],
    mayWait ? { prompt: 'Play after…', action: { control: 'play-after', tableId }, items } : [],
    [turn, { label: 'Point', action: { control: 'point', tableId } }],
  ];
  return {
    text: lines(
      '**Your team**',
      ...table.seats.map((each) => `${markup(seatWithHolder(each))} ${plain(progressOf(open, each))}.`),
      mayWait && small('If you play after a friend, your clock stops until they have played, and then I ping you.'),
      !own && !reopening.ok && small(plain(reopening.reason)),
    ),
    rows,
  };
}

export const teamCommand: Command = {
  name: 'team',
  description: 'Propose orders to a friend, wait for them, or reopen your turn',
  run: async (request) => teamReply(await tableHere(request), request.actor.userId),
};

const teamControl = control('team', { tableId: word }).runs(async ({ services, actor }, { tableId }) =>
  teamReply(await loadTable(services, tableId), actor.userId),
);

const playAfterControl = control('play-after', { tableId: word, seat: picked(word) }).runs(
  async ({ services, actor }, { tableId, seat }) =>
    showPanel(await waitForFriend(services, tableId, actor, seat), actor.userId),
);

const reopenControl = control('reopen', { tableId: word }).runs(async (request, { tableId }) =>
  showPanelWithRecap(request, await takeUpTurn(request.services, tableId, request.actor)),
);

export const teamControls = [teamControl, playAfterControl, reopenControl] as const;
