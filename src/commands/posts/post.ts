import { boardText } from '../../render/text.js';
import {
  ABSENCE_PER_GAME,
  type CallNotice,
  gameNamed,
  type NewsNotice,
  type Notice,
  type Table,
} from '../../tables/index.js';
import { DAY } from '../../util/time.js';
import { bold, channelUrl, lines, markup, mention } from '../format/markup.js';
import { boardReply } from '../format/pictures.js';
import { type Button, type Reply, textFile } from '../reply.js';
import { alertPost } from './alert.js';
import { awaitedLine, boardPicture, boardPost } from './board.js';
import { lobbyPost } from './lobby.js';

/** `pictureless` is for a picture that cannot be sent, and `bare` for text that Discord or a server's filter refuses. */
export type Fullness = 'full' | 'pictureless' | 'bare';

const CALLS: Readonly<Record<CallNotice['why'], string>> = {
  turn: '',
  'plan-stopped': 'Your plan has stopped, and **Take turn** says why.',
  'absence-spent': `Absence stops a clock for ${ABSENCE_PER_GAME / DAY} days in one game at most. Those are used up, so yours runs again.`,
  reminder: 'A reminder:',
  nudge: 'A nudge from the table:',
};

function callPost(table: Table, { why, awaited, pings, direct }: CallNotice): Reply {
  const snooze: Button[] =
    why === 'reminder' || why === 'nudge'
      ? [{ label: 'Snooze', action: { control: 'snooze', tableId: table.id, turn: awaited.turn } }]
      : [];
  const link: Button[] = direct ? [{ label: 'Go to the game', url: channelUrl(table) }] : [];
  return {
    text: lines(
      direct && bold(gameNamed(table.gameId).title),
      CALLS[why],
      awaitedLine({ ...awaited, players: pings.map(({ user }) => user) }),
    ),
    rows: [
      [{ label: 'Take turn', action: { control: 'turn', tableId: table.id }, style: 'primary' }, ...snooze, ...link],
    ],
  };
}

function newsButton(
  { id: tableId, state, gameId }: Table,
  { offer, seat }: Pick<NewsNotice, 'offer' | 'seat'> = {},
): Button {
  if (offer === 'resume') return { label: 'Resume', action: { control: 'resume', tableId }, style: 'primary' };
  if (offer === 'take-back')
    return { label: 'Take the seat', action: { control: 'join', tableId, seat }, style: 'primary' };
  return state
    ? { label: 'Board', action: { control: 'board', tableId } }
    : { label: 'Rules', action: { control: 'rules', gameId } };
}

async function wholePost(table: Table, notice: Notice, pictures: boolean): Promise<Reply> {
  const { id: tableId } = table;
  switch (notice.kind) {
    case 'lobby':
      return lobbyPost(table);
    case 'board':
      return {
        ...boardPost(tableId, notice),
        files: [pictures ? await boardPicture(notice) : textFile('board.txt', boardText(notice.scene))],
      };
    case 'shared': {
      const reply = await boardReply(
        `${mention(notice.by)} shares the board.`,
        notice.scene,
        pictures ? notice.look : 'text',
      );
      return { ...reply, rows: [[newsButton(table)]] };
    }
    case 'news':
      return { text: markup(notice.text), rows: [[newsButton(table, notice)]] };
    case 'proposal':
      return {
        text: markup(notice.text),
        rows: [
          [
            {
              label: 'Accept',
              action: { control: 'answer', tableId, proposalId: notice.id, answer: 'yes' },
              style: 'success',
            },
            { label: 'Decline', action: { control: 'answer', tableId, proposalId: notice.id, answer: 'no' } },
          ],
        ],
      };
    case 'alert':
      return alertPost(table, []);
    case 'call':
      return callPost(table, notice);
  }
}

/** Every post begins its rows with a button, whose id carries the mark by which a retry recognises the post. */
export async function postOf(table: Table, notice: Notice, fullness: Fullness): Promise<Reply> {
  const post = await wholePost(table, notice, fullness === 'full');
  if (fullness !== 'bare') return post;
  const pinged = 'pings' in notice ? notice.pings.map(({ user }) => mention(user)).join(' ') : '';
  return {
    text: lines(pinged, 'The game has news that I could not post here. The buttons show it.'),
    rows: post.rows?.slice(0, 1),
  };
}
