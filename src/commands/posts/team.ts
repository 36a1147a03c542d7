// The posts by which players show each other something on the board.

import type { Square } from '../../engine/board/grid.js';
import { type Mark, type Scene, withMarks } from '../../engine/scene.js';
import { nameOf, piecesAt } from '../../render/aim/spots.js';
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

/** "Marksmen (u24)", where the square holds one piece or one unit. */
function placeText(scene: Scene, at: Square): string {
  return piecesAt(scene, { at }).length === 1 ? `${plain(nameOf(scene, { at }))} (${at})` : at;
}

export function pointPost(table: Table, notice: PointNotice, pictures: boolean): Reply {
  const { by, at, to, caption, scene } = notice;
  const squares = to ? [at, to] : [at];
  // An arrow ends in a ring too, since on small squares its head is lost.
  const marks: Mark[] = [{ kind: 'ring', at: to ?? at }];
  if (to) marks.push({ kind: 'way', squares, colour: 'yellow' });
  const framing = isLarge(scene) ? { around: squares } : 'whole';
  const where = squares.map((square) => placeText(scene, square)).join(' to ');
  return {
    text: `${mention(by)} points ${to ? 'from' : 'at'} ${where}${caption ? `: ${plain(caption)}` : '.'}`,
    files: pictures ? [pictureOf(withMarks(scene, marks), framing)] : [],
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
