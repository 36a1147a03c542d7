// The posts by which players show each other something on the board.

import { type Mark, withMarks } from '../../engine/scene.js';
import { isLarge } from '../../render/framing/frame.js';
import { type PointNotice, seatById, seatOf, type Table, type TipNotice, waitOf } from '../../tables/index.js';
import { listOf } from '../../util/words.js';
import { code, fitted, lines, mention, plain } from '../format/markup.js';
import { pictureOf } from '../format/pictures.js';
import type { Button, Reply } from '../reply.js';

const MOST_PREVIEWS = 4;

function boardButton({ id: tableId }: Table): Button {
  return { label: 'Board', action: { control: 'board', tableId } };
}

export async function pointPost(table: Table, notice: PointNotice, pictures: boolean): Promise<Reply> {
  const { by, at, to, caption, scene } = notice;
  const squares = to ? [at, to] : [at];
  const mark: Mark = to ? { kind: 'way', squares, colour: 'yellow' } : { kind: 'ring', at };
  const framing = isLarge(scene) ? { around: squares } : 'whole';
  return {
    text: `${mention(by)} points ${to ? `from ${at} to ${to}` : `at ${at}`}${caption ? `: ${plain(caption)}` : '.'}`,
    files: pictures ? [await pictureOf(withMarks(scene, [mark]), framing)] : [],
    rows: [[boardButton(table)]],
  };
}

/** Without its picture. It is spent once the seat has given another order, or whoever proposed it has left. */
export function tipPost(table: Table, notice: Omit<TipNotice, 'scene'>): Reply & { readonly isSpent?: boolean } {
  const { by, seat, players, line, counter, digests, previews } = notice;
  const text = `${mention(by)} proposes to ${listOf(players.map(mention))}: ${code(line)}`;
  const isOnOffer = seatOf(table, by) && waitOf(table, seat) && seatById(table, seat).counter === counter;
  const play: Button = {
    label: 'Play these orders',
    action: { control: 'play-tip', tableId: table.id, seat, counter, digests, line },
    style: 'success',
  };
  return {
    text: fitted(lines(text, ...previews.slice(0, MOST_PREVIEWS).map(plain))),
    rows: [[...(isOnOffer ? [play] : []), boardButton(table)]],
    isSpent: !isOnOffer,
  };
}
