import { expiryOf, isOver, STRANDED_BY, type Table, tableName, timeAtAge } from '../../tables/index.js';
import { listOf } from '../../util/words.js';
import { bold, channelUrl, lines, mention, plain, small, timestamp } from '../format/markup.js';
import { linkTo } from '../format/tables.js';
import type { Button, Reply } from '../reply.js';

const GONE: readonly string[] = [STRANDED_BY.deletedThread, STRANDED_BY.deletedChannel];
const SERVER_LOST: readonly string[] = [STRANDED_BY.removal, STRANDED_BY.lostServer];
const MOVE = 'use `/game resume` in a channel of the same server that has no game, which moves it there.';

function wayOn(why: string): string {
  if (GONE.includes(why)) return `To go on, ${MOVE}`;
  if (SERVER_LOST.includes(why)) return 'To go on, have the bot invited back, and use `/game resume` there.';
  if (why === STRANDED_BY.refusal)
    return `I keep trying, and it goes on by itself when a post gets through. Or ${MOVE}`;
  const repair = why === STRANDED_BY.lock ? 'unlock the thread' : 'let the bot post in its channel';
  return `To go on, have a moderator ${repair}, and use \`/game resume\` in it. Or ${MOVE}`;
}

/** Tells people, outside a stranded game's channel, why it is paused and how to go on. */
export function alertPost(table: Table, users: readonly string[]): Reply {
  const why = table.pause?.why ?? '';
  const link: Button[] = GONE.includes(why) ? [] : [{ label: 'Go to the game', url: channelUrl(table) }];
  const whose = users.length > 0 ? `${listOf(users.map(mention))}, your` : 'The';
  return {
    text: lines(
      `${whose} game ${bold(tableName(table))} is paused: ${plain(why)}.`,
      wayOn(why),
      small(
        `The clocks are stopped. Unless it is resumed, the game is given up ${timestamp(timeAtAge(table, expiryOf(table)), 'R')}.`,
      ),
    ),
    rows: [[{ label: 'Board', action: { control: 'board', tableId: table.id } }, ...link]],
  };
}

export function spentAlert(table: Table): string {
  const since = isOver(table) ? 'is over' : 'has been resumed';
  return small(`${linkTo(table)} was paused, and ${since}.`);
}
