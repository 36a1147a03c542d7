import { createCanvas } from '@napi-rs/canvas';
import type { Point } from '../engine/board/grid.js';
import type { Faction } from '../engine/scene.js';
import { range, unique } from '../util/lists.js';
import { must } from '../util/result.js';
import { type Box, centreOf, clamp, grown, moved } from './drawing/geometry.js';
import { type Lettering, write } from './drawing/lettering.js';
import { fill, fillBox, outlined, type Pen, placed, stroke, traceBox, traceLine } from './drawing/pen.js';
import { HUES, INK, MUTED, NIGHT, PANEL, RULE, WIDTH } from './drawing/theme.js';
import { traceShape } from './tokens/figures.js';

export interface Chart {
  readonly title: string;
  readonly xLabel: string;
  readonly yLabel: string;
  readonly series: readonly {
    readonly name: string;
    /** Rates from 0 to 1, each with its interval. */
    readonly points: readonly { readonly x: string; readonly y: number; readonly low: number; readonly high: number }[];
  }[];
}

const HEIGHT = 750;
const PLOT: Box = { x: 130, y: 100, width: 830, height: 460 };
const KEYS_A_ROW = 4;
const LABEL: Lettering = { face: 'body', size: 24, colour: MUTED, align: 'center' };
/** Series differ in shape as well as colour. */
const MARKERS: readonly Faction[] = [
  { colour: 'green', shape: 'hexagon' },
  { colour: 'blue', shape: 'circle' },
  { colour: 'orange', shape: 'diamond' },
  { colour: 'purple', shape: 'square' },
  { colour: 'pink', shape: 'shield' },
  { colour: 'teal', shape: 'diamond' },
  { colour: 'yellow', shape: 'circle' },
  { colour: 'white', shape: 'square' },
];

function heightOf(rate: number): number {
  return PLOT.y + PLOT.height * (1 - clamp(rate, 0, 1));
}

function drawMarker(pen: Pen, { shape, colour }: Faction, at: Point): void {
  traceShape(pen, shape, at, 9);
  outlined(pen, HUES[colour].bright, INK, 2);
}

function drawAxes(pen: Pen, { title, xLabel, yLabel }: Chart, values: readonly string[]): void {
  const middle = centreOf(PLOT);
  write(pen, title, { x: 30, y: 44 }, { size: 38, within: WIDTH - 60 });
  traceBox(pen, grown(PLOT, 12), 8);
  fill(pen, PANEL);
  for (const rate of range(5).map((quarter) => quarter / 4)) {
    fillBox(pen, { ...PLOT, y: heightOf(rate) - 1, height: 2 }, RULE);
    write(pen, `${rate * 100}%`, { x: PLOT.x - 20, y: heightOf(rate) }, { size: 24, align: 'right' });
  }
  const pitch = PLOT.width / values.length;
  const every = Math.ceil(50 / pitch);
  for (const [index, value] of values.entries()) {
    const at = { x: PLOT.x + (index + 0.5) * pitch, y: heightOf(0) + 36 };
    if (index % every === 0) write(pen, value, at, { size: 26, align: 'center', within: pitch * every - 8 });
  }
  write(pen, xLabel, { x: middle.x, y: heightOf(0) + 76 }, { ...LABEL, within: PLOT.width });
  placed(pen, { x: 34, y: middle.y }, -Math.PI / 2, () =>
    write(pen, yLabel, { x: 0, y: 0 }, { ...LABEL, within: PLOT.height }),
  );
}

function drawSeries(pen: Pen, { series }: Chart, values: readonly string[]): void {
  const pitch = PLOT.width / values.length;
  const keyWidth = (WIDTH - 60) / Math.min(series.length, KEYS_A_ROW);
  for (const [index, { name, points }] of series.entries()) {
    const marker = must(MARKERS[index % MARKERS.length]);
    const colour = HUES[marker.colour].bright;
    // Each series stands a little to one side, so that intervals do not hide each other.
    const aside = (index - (series.length - 1) / 2) * Math.min(14, pitch / (series.length + 1));
    const spots = points.map(({ x, y, low, high }) => ({
      x: PLOT.x + (values.indexOf(x) + 0.5) * pitch + aside,
      y: heightOf(y),
      ends: [heightOf(low), heightOf(high)],
    }));
    traceLine(pen, spots);
    stroke(pen, colour, 3.5);
    for (const spot of spots) {
      traceLine(
        pen,
        spot.ends.flatMap((y) => [0, -7, 7, 0].map((cap) => ({ x: spot.x + cap, y }))),
      );
      stroke(pen, colour, 2);
      drawMarker(pen, marker, spot);
    }
    const key = { x: 60 + (index % KEYS_A_ROW) * keyWidth, y: HEIGHT - 62 + Math.floor(index / KEYS_A_ROW) * 36 };
    drawMarker(pen, marker, key);
    write(pen, name, moved(key, 20, 0), { face: 'body', size: 24, within: keyWidth - 55 });
  }
}

/** Rates with their intervals, against the values of a swept option. */
export function drawChart(chart: Chart): Buffer {
  const canvas = createCanvas(WIDTH, HEIGHT);
  const pen = canvas.getContext('2d');
  const values = unique(chart.series.flatMap(({ points }) => points.map(({ x }) => x)));
  fillBox(pen, { x: 0, y: 0, width: WIDTH, height: HEIGHT }, NIGHT);
  drawAxes(pen, chart, values);
  drawSeries(pen, chart, values);
  return canvas.encodeSync('png');
}
