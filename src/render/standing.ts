import type { Point } from '../engine/grid.js';
import { groupedBy, range, sortedBy } from '../engine/lists.js';
import { must } from '../engine/result.js';
import type { Token } from '../engine/scene.js';
import { type Box, boxAround, centreOf, clamp, moved, overlap } from './geometry.js';
import { boxOf, middleOf, type View } from './view.js';

const LARGEST = 100;

/** A token, and the square box that it is drawn in. */
export interface Standing {
  readonly token: Token;
  readonly box: Box;
}

/** Where each of a few tokens stands in a square, and how large it is, as shares of the square's side. */
function arrangement(count: number): { size: number; spots: Point[] } {
  const spots = (...pairs: [number, number][]): Point[] => pairs.map(([x, y]) => ({ x, y }));
  if (count === 2) return { size: 0.58, spots: spots([-0.19, -0.19], [0.19, 0.18]) };
  if (count === 3) return { size: 0.51, spots: spots([0, -0.22], [-0.24, 0.21], [0.24, 0.21]) };
  if (count === 5) {
    return { size: 0.4, spots: spots([-0.28, -0.28], [0.28, -0.28], [0, 0], [-0.28, 0.27], [0.28, 0.27]) };
  }
  const columns = Math.ceil(Math.sqrt(count));
  const rows = Math.ceil(count / columns);
  const pitch = 0.93 / columns;
  return {
    size: pitch * 1.06,
    spots: range(count).map((index) => {
      const row = Math.floor(index / columns);
      const inRow = Math.min(columns, count - row * columns);
      return { x: ((index % columns) - (inRow - 1) / 2) * pitch, y: ((row - (rows - 1) / 2) * 0.9) / rows };
    }),
  };
}

function sharing(view: View, tokens: readonly Token[]): Standing[] {
  const { cell } = view;
  const middle = middleOf(view, must(tokens[0]).at);
  const alone = clamp(1.06 - cell / 330, tokens[0]?.faction ? 0.8 : 0.9, 0.97);
  const { size, spots } =
    tokens.length === 1 ? { size: alone, spots: [{ x: 0, y: -0.02 }] } : arrangement(tokens.length);
  return tokens.map((token, index) => {
    const spot = must(spots[index]);
    return {
      token,
      box: boxAround(moved(middle, spot.x * cell, spot.y * cell), Math.round(Math.min(LARGEST, size * cell))),
    };
  });
}

function large(view: View, token: Token): Standing {
  const { columns, rows } = must(token.size);
  const corner = boxOf(view, token.at);
  const area = {
    x: corner.x,
    y: corner.y - (rows - 1) * view.cell,
    width: columns * view.cell,
    height: rows * view.cell,
  };
  return { token, box: boxAround(centreOf(area), Math.round(Math.min(area.width, area.height) * 0.94)) };
}

function isLarge({ size }: Token): boolean {
  return size !== undefined && size.columns * size.rows > 1;
}

/** The tokens that can be seen, from back to front. */
export function standingsOf(view: View): Standing[] {
  const { tokens } = view.scene;
  const squares = groupedBy(
    tokens.filter((token) => !isLarge(token)),
    ({ at }) => at,
  );
  const small = [...squares.values()].flatMap((together) => sharing(view, together));
  return [...tokens.filter(isLarge).map((token) => large(view, token)), ...sortedBy(small, ({ box }) => box.y)].filter(
    ({ box }) => overlap(box, view.box) > box.width * box.height * 0.1,
  );
}
