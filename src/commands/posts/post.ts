import type { NewsNotice, PostedNotice, ProposalNotice, Table } from '../../tables/index.js';
import { lines, markup, mention } from '../format/markup.js';
import { boardAsPage, boardReply, pictureOf } from '../format/pictures.js';
import type { Button, Reply } from '../reply.js';
import { alertPost } from './alert.js';
import { boardPicture, boardPost } from './board.js';
import { callPost } from './call.js';
import { campaignPictures, campaignPost } from './campaign.js';
import { lobbyPictures, lobbyPost } from './lobby.js';
import { pointPost, tipPost } from './team.js';

/** `pictureless` is for a picture that cannot be sent, and `bare` for text that Discord or a server's filter refuses. */
export type Fullness = 'full' | 'pictureless' | 'bare';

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

export function newsPost(table: Table, notice: NewsNotice): Reply {
  return { text: markup(notice.text), rows: [[newsButton(table, notice)]] };
}

export function proposalPost(
  { id: tableId }: Table,
  { id: proposalId, text }: Pick<ProposalNotice, 'id' | 'text'>,
): Reply {
  const asked = { control: 'answer', tableId, proposalId } as const;
  return {
    text: markup(text),
    rows: [
      [
        { label: 'Accept', action: { ...asked, answer: 'yes' }, style: 'success' },
        { label: 'Decline', action: { ...asked, answer: 'no' } },
      ],
    ],
  };
}

function wholePost(table: Table, notice: PostedNotice, pictures: boolean): Reply {
  switch (notice.kind) {
    case 'lobby':
      return { ...lobbyPost(table), files: pictures ? lobbyPictures(table) : [] };
    case 'board':
      return {
        ...boardPost(table, notice),
        ...(pictures ? { files: [boardPicture(notice)] } : boardAsPage(notice.scene)),
      };
    case 'shared': {
      const reply = boardReply(
        `${mention(notice.by)} shares the board.`,
        notice.scene,
        pictures ? notice.look : 'text',
      );
      return { ...reply, rows: [[newsButton(table)]] };
    }
    case 'point':
      return pointPost(table, notice, pictures);
    case 'tip':
      return { ...tipPost(table, notice), files: pictures ? [pictureOf(notice.scene)] : [] };
    case 'campaign':
      return { ...campaignPost(table, notice), files: pictures ? campaignPictures(notice.scene) : [] };
    case 'news':
      return newsPost(table, notice);
    case 'proposal':
      return proposalPost(table, notice);
    case 'alert':
      return alertPost(table, []);
    case 'call':
      return callPost(table, notice);
  }
}

/** Every post begins its rows with a button, whose id carries the mark by which a retry recognises the post. */
export function postOf(table: Table, notice: PostedNotice, fullness: Fullness): Reply {
  const post = wholePost(table, notice, fullness === 'full');
  if (fullness !== 'bare') return post;
  const pinged = 'pings' in notice ? notice.pings.map(({ user }) => mention(user)).join(' ') : '';
  return {
    text: lines(pinged, 'The game has news that I could not post here. The buttons show it.'),
    rows: post.rows?.slice(0, 1),
  };
}
