import type { Point } from '../../engine/board/grid.js';
import type { LegendEntry } from '../../engine/scene.js';
import { sum } from '../../util/lists.js';
import { capitalised } from '../../util/words.js';
import { drawPlacedEdges } from '../board/edges.js';
import type { DrawContext } from '../board/view.js';
import { type Box, boxAround, moved } from '../drawing/geometry.js';
import { widthOf, write } from '../drawing/lettering.js';
import { fillBox, type Pen, stroke, traceBox } from '../drawing/pen.js';
import { light } from '../drawing/theme.js';
import { textureOf } from '../ground/textures.js';
import { tintBoxes } from '../ground/tints.js';
import { drawBadge, drawBody } from '../tokens/token.js';

export const LEGEND_ROW = 38;
const SAMPLE = 30;
const KEY = 46;
const GAP = 18;
const STYLE = { face: 'body', size: 22, colour: '#cfcbbf', within: 330 } as const;

export type LegendRow = readonly { readonly entry: LegendEntry; readonly width: number }[];

function wrapped(items: LegendRow, room: number): LegendRow[] {
  const rows: LegendRow[number][][] = [];
  for (const item of items) {
    const last = rows.at(-1);
    if (last && sum(last.map(({ width }) => width)) + item.width - GAP <= room) last.push(item);
    else rows.push([item]);
  }
  return rows;
}

/** The entries, wrapped like words into rows of much the same length. */
export function legendRows(pen: Pen, entries: readonly LegendEntry[], room: number): LegendRow[] {
  const items = entries
    .map((entry) => ({ ...entry, name: capitalised(entry.name) }))
    .map((entry) => ({ entry, width: KEY + widthOf(pen, entry.name, STYLE) + GAP }));
  const fewest = wrapped(items, room).length;
  let narrowed = room;
  while (narrowed > room / 2 && wrapped(items, narrowed - GAP).length === fewest) narrowed -= GAP;
  return wrapped(items, narrowed);
}

function drawSample(context: DrawContext, entry: LegendEntry, at: Point): void {
  const { pen, sprites, scene } = context;
  if ('edge' in entry) {
    drawPlacedEdges(context, [{ kind: entry.edge, at: moved(at, 0, entry.edge === 'exit' ? -9 : 0), turns: 0 }], 32);
  } else if ('ground' in entry) {
    const ground = scene.grounds[entry.ground];
    if (!ground) return;
    const box = boxAround(at, SAMPLE);
    sprites.parts.stamp(pen, ['sample', ground.look], box, (samplePen) =>
      fillBox(samplePen, { ...box, x: 0, y: 0 }, textureOf(context, ground.look, SAMPLE, 4 * SAMPLE)),
    );
    tintBoxes(context, ground, [box]);
    traceBox(pen, box);
    stroke(pen, light(0.45), 1.5);
  } else if (entry.faction || entry.colour) {
    drawBody(context, entry, boxAround(at, SAMPLE + 2));
  } else {
    drawBadge(pen, entry.icon, at, SAMPLE);
  }
}

export function drawLegend(context: DrawContext, rows: readonly LegendRow[], box: Box): void {
  for (const [index, row] of rows.entries()) {
    const spare = box.width - sum(row.map(({ width }) => width)) + GAP;
    let at = moved(box, Math.round(spare / 2), (index + 0.5) * LEGEND_ROW);
    for (const { entry, width } of row) {
      drawSample(context, entry, moved(at, KEY / 2 - 3, 0));
      write(context.pen, entry.name, moved(at, KEY, 0), STYLE);
      at = moved(at, Math.round(width), 0);
    }
  }
}
