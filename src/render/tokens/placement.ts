import type { Token } from '../../engine/scene.js';
import { groupedBy, leastBy, range, sortedBy } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { squaresUnder } from '../aim/spots.js';
import { boxOf, isShown, middleOf, type Viewport } from '../board/view.js';
import { type Box, boxAround, centreOf, clamp, grown, moved } from '../drawing/geometry.js';
import { CLOSE_CELL } from '../framing/frame.js';

/** The most pixels across a piece, so that on large squares a lone piece does not dwarf those that share a square. */
const LARGEST = 90;
/** 20 px on a phone. No piece that the player is choosing, moving or aiming at is smaller, if it is alone on its square. */
export const AIMED_SIZE = 50;
/** The least size at which two pieces on a square can be told apart. */
export const READABLE_SIZE = 43;
/** How far a crowd may spill over each side of its square, and how much its pieces may overlap, to reach those sizes. */
const SPILL = 7;
const OVERLAP = 1.14;
/** Scenery that shares a square with pieces lies in a strip beneath them. */
const LEAST_SCENERY = 25;
const LARGEST_STRIP = 40;
/** On smaller squares one or two pieces would hide that strip. */
const ROOMY_CELL = 140;
const PROMINENCE = 1.14;
/** A piece on a square of any size is the nearest of these, so that sprites cached for one picture fit the next. */
const SIZES = [LEAST_SCENERY, 28, 32, 36, 40, READABLE_SIZE, 46, AIMED_SIZE, 55, 60, 66, 72, 78, 84, LARGEST];

/** A token, and the square box that it is drawn in. */
export interface PlacedToken {
  readonly token: Token;
  readonly box: Box;
  /** All the squares of a large token. */
  readonly footprint?: Box;
  /** Scenery that is drawn over the pieces of its square, on a plate. */
  readonly isPinned?: boolean;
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

function usualSize(size: number): number {
  const isUsual = size >= LEAST_SCENERY && size <= LARGEST;
  return isUsual ? must(leastBy(SIZES, (usual) => Math.abs(usual - size))) : Math.round(size);
}

function placeIn(area: Box, tokens: readonly Token[], sized: (size: number) => number): PlacedToken[] {
  if (tokens.length === 0) return [];
  return packed(tokens.length, area).map((box, index) => ({
    token: must(tokens[index]),
    box: boxAround(centreOf(box), usualSize(sized(box.width))),
  }));
}

/** A crowd spreads and overlaps a little, as far as it takes for its pieces to be the `least` size. */
function placeCrowd(area: Box, pieces: readonly Token[], least: number, cell: number): PlacedToken[] {
  const shortfall = least / must(packed(pieces.length, area)[0]).width;
  const spread = clamp(shortfall, 1, Math.max(1, (cell + 2 * SPILL) / area.width));
  return placeIn(boxAround(centreOf(area), area.width * spread, area.height * spread), pieces, (size) =>
    clamp(size, Math.min(least, size * OVERLAP), LARGEST),
  );
}

function placePieces(area: Box, pieces: readonly Token[], isAimedAt: boolean, cell: number): PlacedToken[] {
  if (pieces.length > 1) return placeCrowd(area, pieces, isAimedAt ? AIMED_SIZE : READABLE_SIZE, cell);
  const scale = pieces[0]?.prominent ? PROMINENCE : 1;
  return placeIn(area, pieces, (size) =>
    clamp(size * scale, isAimedAt || cell >= CLOSE_CELL ? AIMED_SIZE : 0, LARGEST),
  );
}

function placeOnSquare(view: Viewport, tokens: readonly Token[], aimedAt: ReadonlySet<Token>): PlacedToken[] {
  const { cell } = view;
  const middle = moved(middleOf(view, must(tokens[0]).at), 0, -cell * 0.02);
  // A vehicle with someone in it is laid out among the pieces, next to them.
  const isPiece = ({ faction, vehicle }: Token): boolean => faction !== undefined || vehicle !== undefined;
  const pieces = [...groupedBy(tokens.filter(isPiece), ({ vehicle }) => vehicle).values()].flat();
  const scenery = tokens.filter((token) => !isPiece(token));
  const isAimedAt = pieces.some((piece) => aimedAt.has(piece));
  const share =
    pieces.length > 1
      ? clamp(1.28 - cell / 320, pieces.length > 4 ? 0.98 : 0.88, 1.08)
      : clamp(1.1 - cell / 320, tokens.length > 1 ? 0.88 : 0.8, 0.97);
  const area = boxAround(middle, cell * share);
  if (pieces.length === 0)
    return placeIn(grown(area, cell > 90 ? 5 : -cell * 0.03), scenery, (size) =>
      cell > 120 ? Math.min(78, size) : size,
    );
  if (scenery.length === 0) return placePieces(area, pieces, isAimedAt, cell);

  // On a small square the pieces need all of it, so scenery is pinned to its corner.
  if (pieces.length <= 2 && scenery.length <= 2 && cell < ROOMY_CELL) {
    const size = usualSize(clamp(cell * 0.48, Math.min(LEAST_SCENERY, cell * 0.6), LARGEST_STRIP));
    const pinned = scenery.map((token, index) => ({
      token,
      box: boxAround(moved(middle, -cell * 0.36 + index * size, -cell * 0.36), size),
      isPinned: true,
    }));
    const aside = pieces.length === 1 ? cell * 0.08 : 0;
    return [...placePieces({ ...area, ...moved(area, aside, aside) }, pieces, isAimedAt, cell), ...pinned];
  }
  const strip = Math.min(LARGEST_STRIP, area.height * (pieces.length > 4 ? 0.22 : 0.31));
  const least = Math.min(LEAST_SCENERY, cell / 2);
  const width = Math.min(area.width, Math.max(strip, least) * scenery.length);
  const above = { ...area, height: area.height - strip * (pieces.length === 1 ? 0.45 : 0.8) };
  const beneath = {
    x: area.x - (strip < least ? 4 : 0),
    y: area.y + area.height - strip + cell * 0.02,
    width,
    height: strip,
  };
  return [
    ...placePieces(above, pieces, isAimedAt, cell),
    ...placeIn(beneath, scenery, (size) => Math.max(size, least)),
  ];
}

function placeLarge(view: Viewport, token: Token, isAimedAt: boolean): PlacedToken {
  const { columns, rows } = must(token.size);
  const corner = boxOf(view, token.at);
  const area = {
    x: corner.x,
    y: corner.y - (rows - 1) * view.cell,
    width: columns * view.cell,
    height: rows * view.cell,
  };
  const size = Math.max(Math.round(Math.min(area.width, area.height) * 0.88), isAimedAt ? AIMED_SIZE : 0);
  return { token, box: boxAround(centreOf(area), size), footprint: area };
}

function isLarge({ size }: Token): boolean {
  return size !== undefined && size.columns * size.rows > 1;
}

/** The tokens that can be seen, from back to front. */
export function placeTokens(view: Viewport, aimedAt: ReadonlySet<Token>): PlacedToken[] {
  const tokens = view.scene.tokens.filter((token) => squaresUnder(token).some((at) => isShown(view, at)));
  const squares = groupedBy(
    tokens.filter((token) => !isLarge(token)),
    ({ at }) => at,
  );
  const small = [...squares.values()].flatMap((together) => placeOnSquare(view, together, aimedAt));
  return [
    ...tokens.filter(isLarge).map((token) => placeLarge(view, token, aimedAt.has(token))),
    ...sortedBy(small, ({ token, box }) => (token.prominent ? Infinity : box.y)),
  ];
}
