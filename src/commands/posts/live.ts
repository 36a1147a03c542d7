// Posts as they are to read now. One that asks for something loses its countdown and its buttons once that is past.

import {
  awaitedSeat,
  type CallNotice,
  decidersOf,
  isOfferOpen,
  isOver,
  type Live,
  missingConsents,
  type NewsNotice,
  type PostedNotice,
  type ProposalNotice,
  type Table,
  turnFor,
} from '../../tables/index.js';
import { listOf } from '../../util/words.js';
import { lines, markup, mention, plain, small } from '../format/markup.js';
import { inRows, type Reply } from '../reply.js';
import { alertPost, spentAlert } from './alert.js';
import { boardButtons, boardPost } from './board.js';
import { callLines, callPost, spentCall } from './call.js';
import { newsPost, proposalPost } from './post.js';
import { roundUpPost } from './round-up.js';
import { tipPost } from './team.js';

/** A spent post will never change again. */
type Redrawn = Reply & { readonly isSpent?: boolean };

const OUTCOMES = {
  agreed: 'This was agreed.',
  refused: 'This was declined.',
  replaced: 'This was asked again, below.',
  lapsed: 'This question has lapsed.',
};

/** What to keep of a notice's post, with its text and buttons as posted. Nothing, if it cannot go out of date. */
export function liveOf(table: Table, notice: PostedNotice): { live: Live; post: Reply } | undefined {
  switch (notice.kind) {
    case 'board': {
      if (notice.result || table.lesson) return undefined;
      const post = boardPost(table, notice);
      const story = post.text.split('\n').slice(callLines(table, notice.awaited).length).join('\n');
      return { live: { kind: 'board', turns: notice.turns, story }, post };
    }
    case 'call':
      return { live: notice, post: callPost(table, notice) };
    case 'proposal':
      return { live: notice, post: proposalPost(table, notice) };
    case 'news':
      return notice.offer && { live: notice, post: newsPost(table, notice) };
    case 'tip': {
      const { scene, ...live } = notice;
      return { live, post: tipPost(table, live) };
    }
    default:
      return undefined;
  }
}

function board(table: Table, { turns, story }: Extract<Live, { kind: 'board' }>): Redrawn {
  if (isOver(table) || table.turn !== turns.last) {
    const rows = inRows(boardButtons(table.id, { turns, awaited: [] }).slice(1));
    return { text: story || small('The board as it stood.'), rows, isSpent: true };
  }
  const awaited = table.pause ? [] : table.waits.map((wait) => awaitedSeat(table, wait));
  return {
    text: lines(table.pause && `Paused: ${plain(table.pause.why)}.`, ...callLines(table, awaited), story),
    rows: inRows(boardButtons(table.id, { turns, awaited })),
  };
}

function call(table: Table, notice: CallNotice): Redrawn {
  const pings = notice.pings.filter(({ user }) => turnFor(table, user)?.turn === notice.awaited.turn);
  const wait = pings[0] && turnFor(table, pings[0].user);
  if (wait) return callPost(table, { ...notice, pings, awaited: awaitedSeat(table, wait) });
  // A paused turn's ping comes back with the game.
  const isPaused = table.phase === 'paused' && table.waits.some(({ turn }) => turn === notice.awaited.turn);
  return { text: spentCall(table, notice, isPaused), isSpent: !isPaused };
}

function question(table: Table, notice: ProposalNotice): Redrawn {
  const post = proposalPost(table, notice);
  const proposal = table.proposals.find(({ id }) => id === notice.id);
  if (!proposal) {
    const outcome = table.settled?.find(({ id }) => id === notice.id)?.outcome ?? 'lapsed';
    return { text: lines(post.text, small(OUTCOMES[outcome])), isSpent: true };
  }
  const deciders = decidersOf(table, missingConsents(table, proposal));
  const progress = proposal.agreed.length > 1 && deciders.length > 0;
  return { ...post, text: lines(post.text, progress && small(`It still waits for ${listOf(deciders.map(mention))}.`)) };
}

function offer(table: Table, notice: NewsNotice): Redrawn {
  if (isOfferOpen(table, notice)) return newsPost(table, notice);
  const since = notice.offer === 'resume' ? 'The game has been resumed since.' : 'The seat has been taken since.';
  return { text: lines(markup(notice.text), small(isOver(table) ? 'The game is over.' : since)), isSpent: true };
}

/** Nothing, if none of its tables can be read. */
export function redrawn(live: Live, tables: readonly Table[]): Redrawn | undefined {
  const [table] = tables;
  if (!table) return undefined;
  switch (live.kind) {
    case 'round-up':
      return roundUpPost(live, tables);
    case 'board':
      return board(table, live);
    case 'call':
      return call(table, live);
    case 'proposal':
      return question(table, live);
    case 'news':
      return offer(table, live);
    case 'tip':
      return tipPost(table, live);
    case 'alert':
      return table.pause?.stranded ? alertPost(table, live.users) : { text: spentAlert(table), isSpent: true };
  }
}
