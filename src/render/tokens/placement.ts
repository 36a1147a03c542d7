import type { Token } from '../../engine/scene.js';
import { groupedBy, leastBy, range, sortedBy } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { boxOf, middleOf, type View } from '../board/view.js';
import { type Box, boxAround, centreOf, clamp, grown, moved, overlap } from '../drawing/geometry.js';

/** The most pixels across a piece, so that on large squares a lone piece does not dwarf those that share a square. */
const LARGEST = 90;

/** A token, and the square box that it is drawn in. */
export interface PlacedToken {
  readonly token: Token;
  readonly box: Box;
  /** All the squares of a large token. */
  readonly footprint?: Box;
}

/** Rows of equal boxes, as large as will fit an area. */
function packed(count: number, area: Box): Box[] {
  const middle = centreOf(area);
  if (count === 2 && area.width < area.height * 1.25) {
    const size = Math.min(area.width, area.height) * 0.62;
    return [1, -1].map((way) =>
      boxAround(moved(middle, (way * (size - area.width)) / 2, (way * (area.height - size)) / 2), size),
    );
  }
  const sizeIn = (columns: number): number => Math.min(area.width / columns, area.height / Math.ceil(count / columns));
  const columns = must(
    leastBy(
      range(count).map((index) => count - index),
      (tried) => -sizeIn(tried),
    ),
  );
  const [size, rows] = [sizeIn(columns), Math.ceil(count / columns)];
  const perRow = Math.ceil(count / rows);
  const pitch = Math.min(area.height / rows, size * 1.15);
  return range(count).map((index) => {
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, count - row * perRow);
    return boxAround(moved(middle, ((index % perRow) - (inRow - 1) / 2) * size, (row - (rows - 1) / 2) * pitch), size);
  });
}

function placeIn(area: Box, tokens: readonly Token[], largest = LARGEST): PlacedToken[] {
  if (tokens.length === 0) return [];
  return packed(tokens.length, area).map((box, index) => ({
    token: must(tokens[index]),
    box: boxAround(centreOf(box), Math.round(Math.min(largest, box.width))),
  }));
}

function placeOnSquare(view: View, tokens: readonly Token[]): PlacedToken[] {
  const { cell } = view;
  const middle = moved(middleOf(view, must(tokens[0]).at), 0, -cell * 0.02);
  const [pieces, scenery] = [tokens.filter(({ faction }) => faction), tokens.filter(({ faction }) => !faction)];
  // A crowd on a small square spills a little over its sides.
  const share =
    pieces.length > 1
      ? clamp(1.28 - cell / 320, pieces.length > 4 ? 0.98 : 0.88, 1.08)
      : clamp(1.06 - cell / 330, tokens.length > 1 ? 0.88 : 0.8, 0.97);
  const area = boxAround(middle, cell * share);
  if (pieces.length === 0)
    return placeIn(grown(area, cell > 90 ? 5 : -cell * 0.03), scenery, cell > 120 ? 78 : Infinity);
  if (scenery.length === 0) return placeIn(area, pieces);

  const strip = area.height * (pieces.length > 4 ? 0.22 : 0.31);
  const width = Math.min(area.width, strip * scenery.length);
  const above = { ...area, height: area.height - strip * (pieces.length === 1 ? 0.45 : 0.8) };
  return [
    ...placeIn(above, pieces),
    ...placeIn({ x: area.x, y: area.y + area.height - strip + cell * 0.02, width, height: strip }, scenery),
  ];
}

function placeLarge(view: View, token: Token): PlacedToken {
  const { columns, rows } = must(token.size);
  const corner = boxOf(view, token.at);
  const area = {
    x: corner.x,
    y: corner.y - (rows - 1) * view.cell,
    width: columns * view.cell,
    height: rows * view.cell,
  };
  const size = Math.round(Math.min(area.width, area.height) * 0.88);
  return { token, box: boxAround(centreOf(area), size), footprint: area };
}

function isLarge({ size }: Token): boolean {
  return size !== undefined && size.columns * size.rows > 1;
}

/** The tokens that can be seen, from back to front. */
export function placeTokens(view: View): PlacedToken[] {
  const { tokens } = view.scene;
  const squares = groupedBy(
    tokens.filter((token) => !isLarge(token)),
    ({ at }) => at,
  );
  const small = [...squares.values()].flatMap((together) => placeOnSquare(view, together));
  return [
    ...tokens.filter(isLarge).map((token) => placeLarge(view, token)),
    ...sortedBy(small, ({ box }) => box.y),
  ].filter(({ box, footprint = box }) => overlap(footprint, view.box) > box.width * box.height * 0.1);
}
