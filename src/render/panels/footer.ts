import type { Card, Scene } from '../../engine/scene.js';
import { range, sum } from '../../util/lists.js';
import type { View } from '../board/view.js';
import type { Pen } from '../drawing/pen.js';
import { MARGIN, WIDTH } from '../drawing/theme.js';
import { cardHeight, drawCard } from './card.js';
import { drawLegend, LEGEND_ROW, type LegendRow, legendRows } from './legend.js';
import { drawOverview } from './overview.js';

const GAP = 8;
/** The board keeps most of the picture, however many cards there are. */
const TALLEST_CARDS = 430;
const MOST_LINES = 4;
/** Beside a large overview there is height to spare, so cards are wider and take more rows. */
const NARROW_FOOTER = 700;
const MOST_LEGEND_ROWS = 3;

interface CardRows {
  readonly cardWidth: number;
  readonly rows: readonly { readonly cards: readonly Card[]; readonly height: number }[];
}

/** What lies under the board: cards and legend, and beside them an overview if the board is not shown whole. */
export interface Footer extends CardRows {
  readonly legend: readonly LegendRow[];
  /** The side of the overview, or 0 for none. */
  readonly overview: number;
  /** Of the cards and the legend. */
  readonly width: number;
  readonly height: number;
}

function heightOf({ rows }: CardRows): number {
  return sum(rows.map(({ height }) => height + GAP));
}

function inRows(pen: Pen, cards: readonly Card[], room: number, narrowest: number): CardRows {
  const rowCount = Math.ceil(cards.length / Math.floor(room / narrowest));
  const columns = Math.ceil(cards.length / rowCount);
  const cardWidth = Math.min(482, Math.floor((room + GAP) / columns) - GAP);
  const rows = range(rowCount).map((row) => {
    const inRow = cards.slice(row * columns, (row + 1) * columns);
    return { cards: inRow, height: Math.max(...inRow.map((card) => cardHeight(pen, card, cardWidth))) };
  });
  return { cardWidth, rows };
}

/** Cards that do not fit lose their last lines, and then the last cards go, with a count in their place. */
function cardRows(pen: Pen, all: readonly Card[], room: number, isCompact: boolean): CardRows {
  // Cards 300 px wide have room for their items' names. Over six would need a third row, which would shrink the board.
  const widths = all.some(({ slots }) => slots?.length)
    ? [...(all.length <= 6 && !isCompact ? [300] : []), 235]
    : [room < NARROW_FOOTER ? 300 : 180];
  for (let kept = all.length, lines = MOST_LINES; ; lines > 0 ? lines-- : kept--) {
    const cards = all.slice(0, kept).map((card): Card => ({ ...card, lines: card.lines?.slice(0, lines) }));
    if (kept < all.length) cards.push({ title: `${all.length - kept} more`, icon: 'stack' });
    const fitting = widths
      .map((width) => inRows(pen, cards, room, width))
      .find((rows) => heightOf(rows) <= TALLEST_CARDS);
    if (fitting) return fitting;
  }
}

/** One that `isCompact` has narrow cards, in as few rows as may be. */
export function footerOf(pen: Pen, scene: Scene, overview: number, isCompact = false): Footer {
  const width = WIDTH - 2 * MARGIN - (overview > 0 ? overview + GAP : 0);
  const cards = cardRows(pen, scene.cards, width, isCompact);
  const legend = legendRows(pen, scene.legend, width).slice(0, MOST_LEGEND_ROWS);
  const height = Math.max(heightOf(cards) + legend.length * LEGEND_ROW, overview > 0 ? overview + GAP : 0);
  return { ...cards, legend, overview, width, height: height + GAP / 2 };
}

export function drawFooter(view: View, footer: Footer, top: number): void {
  const { pen, sprites, scene } = view;
  const { cardWidth, rows, legend, width, overview } = footer;
  // Beside an overview there may be height to spare, which is shared out above and below.
  let y = top + Math.floor((footer.height - GAP - heightOf(footer) - legend.length * LEGEND_ROW) / 2) + 2;
  for (const { cards, height } of rows) {
    const left = MARGIN + (width - cards.length * (cardWidth + GAP) + GAP) / 2;
    for (const [index, card] of cards.entries()) {
      const faction = scene.factions[card.faction ?? ''];
      const figure = { icon: card.icon, faction, colour: 'white', counter: view.counters } as const;
      const box = { x: left + index * (cardWidth + GAP), y, width: cardWidth, height };
      sprites.states.stamp(pen, ['card', card, figure], box, (cardPen) =>
        drawCard({ ...view, pen: cardPen }, card, figure, cardWidth, height),
      );
    }
    y += height + GAP;
  }
  drawLegend(view, legend, { x: MARGIN, y: y - 2, width, height: legend.length * LEGEND_ROW });
  if (overview > 0) drawOverview(view, { x: WIDTH - MARGIN - overview, y: top, width: overview, height: overview });
}
