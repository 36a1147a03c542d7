import {
  automaticPlayer,
  friendAwaitedBy,
  hasTeam,
  isHeldUp,
  type OpenTable,
  reopeningFor,
  seatWithHolder,
  type TableSeat,
  whoIsAwaited,
  whyNotNow,
} from '../../../tables/index.js';
import { code, markup, paragraphs, plain } from '../../format/markup.js';
import { recapText } from '../../format/story.js';
import { type Button, inRows, LONGEST_TEXT, type Reply } from '../../reply.js';
import type { Intro } from '../screen.js';

/** For a seat that cannot act now. It has no picture: the channel's last post is the board. */
export function waitingReply(
  { table, game, state }: OpenTable,
  seat: TableSeat,
  { story = [], note, unplayed }: Intro,
): Reply {
  const running = table.phase === 'running';
  const outcome = table.phase === 'finished' && game.status(state).outcome;
  const ending = outcome && `${outcome.winners.includes(seat.seat) ? '**You won!** ' : ''}${plain(outcome.summary)}`;
  const botsPlay = running && table.waits.every((wait) => automaticPlayer(table, wait) === 'bot');
  const inTeam = running && !seat.bot && hasTeam({ table, game });
  const reopening = inTeam && reopeningFor({ table, game, state }, seat);
  const friend = friendAwaitedBy(table, seat);
  const later = friend
    ? `Your clock has stopped, and I will ping you once ${markup(seatWithHolder(friend))} has played. \`/plan\` can hold orders for then.`
    : running && isHeldUp({ table, game, state }, seat)
      ? 'Your turn and your clock go on once the question has been answered.'
      : '`/plan` can hold orders for your next turn.';
  const advice = botsPlay ? 'That takes only a moment.' : later;
  const waiting = `The game waits for ${markup(whoIsAwaited(table))}. ${advice}`;
  const status = paragraphs(
    note,
    unplayed && `Not done: ${code(unplayed)}`,
    ending,
    !running ? markup(whyNotNow(table)) : seat.bot ? 'The bot holds your seat.' : waiting,
  );
  const buttons: (Button | false)[] = [
    table.phase === 'paused' && { label: 'Resume', action: { control: 'resume', tableId: table.id }, style: 'primary' },
    running &&
      seat.bot !== null && {
        label: 'Take my seat back',
        action: { control: 'join', tableId: table.id, seat: seat.seat },
        style: 'primary',
      },
    botsPlay && !seat.bot && { label: 'Take turn', action: { control: 'turn', tableId: table.id }, style: 'primary' },
    reopening && reopening.ok && { label: reopening.value, action: { control: 'reopen', tableId: table.id } },
    inTeam && { label: 'Team', action: { control: 'team', tableId: table.id } },
    table.state !== undefined && { label: 'Board', action: { control: 'board', tableId: table.id } },
    running && { label: 'More', action: { control: 'more', tableId: table.id } },
  ];
  return {
    text: paragraphs(story.length > 0 && recapText({ table, seat }, story, LONGEST_TEXT - status.length - 2), status),
    rows: inRows(buttons.filter((button) => button !== false)),
  };
}
