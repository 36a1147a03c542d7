import type { Card } from '../../engine/scene.js';
import { leastBy, sum } from '../../util/lists.js';
import { must } from '../../util/result.js';
import type { DrawContext } from '../board/view.js';
import { type Box, boxAround, clamp, grown, moved } from '../drawing/geometry.js';
import { widthOf, write } from '../drawing/lettering.js';
import { fill, fillBox, isolated, outlined, type Pen, stroke, traceBox } from '../drawing/pen.js';
import { BONE, faded, GOLD, HUES, INK, MUTED, PANEL, RULE } from '../drawing/theme.js';
import { drawFigure, type Figure } from '../tokens/figures.js';
import { drawMeter, MOST_PIPS, meterWidth } from '../tokens/meters.js';
import { drawSlots, SLOT, slotRows } from './slots.js';

const PADDING = 8;
const HEAD = 46;
const LINE = 24;
const TRACK = 24;
const PIP = 20;

const PORTRAIT = { x: 0, y: 0, width: 54, height: 54 };
const TITLE_ROOM = 165;

function metersOf({ harm, energy }: Card): { kind: 'harm' | 'energy'; meter: NonNullable<Card['harm']> }[] {
  return [
    ...(energy ? [{ kind: 'energy', meter: energy } as const] : []),
    ...(harm ? [{ kind: 'harm', meter: harm } as const] : []),
  ];
}

/** Whether the meters go beside the title. They go under it on a narrow card, and on one whose body would be empty. */
function metersFitBeside(card: Card, width: number): boolean {
  const { lines, slots, track } = card;
  const pips = sum(metersOf(card).map(({ meter }) => Math.min(meter.of, MOST_PIPS)));
  return width - pips * PIP >= TITLE_ROOM && Boolean(lines?.length || slots?.length || track);
}

function bodyWidth(width: number): number {
  return width - 2 * PADDING - 4;
}

export function cardHeight(pen: Pen, card: Card, width: number): number {
  const { lines = [], slots = [], track } = card;
  const meters = metersOf(card).length > 0 && !metersFitBeside(card, width) ? LINE : 0;
  const body =
    meters + lines.length * LINE + slotRows(pen, slots, bodyWidth(width)).length * SLOT + (track ? TRACK : 0);
  return HEAD + (body > 0 ? body + 11 : 0);
}

function drawTrack(pen: Pen, { name, value, of, stages = [] }: NonNullable<Card['track']>, row: Box): void {
  const middle = row.y + row.height / 2;
  const labelled = write(
    pen,
    `${name.toUpperCase()} ${value}`,
    { x: row.x, y: middle },
    { size: 17, within: row.width * 0.45 },
  );
  const bar = { x: row.x + labelled + 10, y: middle - 5, width: row.width - labelled - 12, height: 10 };
  const xOf = (amount: number): number => bar.x + Math.round(bar.width * clamp(amount / Math.max(1, of), 0, 1));
  const parts = stages[0]?.from === 0 ? stages : [{ from: 0, colour: 'white' } as const, ...stages];
  fillBox(pen, grown(bar, 1), INK);
  for (const [index, { from, colour }] of parts.entries()) {
    const [left, right] = [xOf(from), xOf(parts[index + 1]?.from ?? of)];
    fillBox(pen, { ...bar, x: left, width: Math.max(0, right - left - 1) }, faded(HUES[colour].bright, 0.36));
    fillBox(pen, { ...bar, x: left, width: clamp(xOf(value) - left, 0, right - left) }, HUES[colour].bright);
  }
  traceBox(pen, boxAround({ x: xOf(value), y: middle }, 5, 17), 2);
  outlined(pen, BONE, INK, 1.5);
}

/** A long title takes two lines, parted at the space nearest its middle. */
function drawTitle(pen: Pen, { title, active }: Card, within: number): void {
  const text = title.toUpperCase();
  const style = { within, outline: active ? 2 : 0 };
  const spaces = [...text.matchAll(/ /g)].map(({ index }) => index);
  const parting = leastBy(spaces, (index) => Math.abs(index - text.length / 2));
  if (parting === undefined || widthOf(pen, text, { size: 22 }) <= within) {
    write(pen, text, { x: 53, y: HEAD / 2 }, { ...style, size: 26 });
    return;
  }
  for (const [row, line] of [text.slice(0, parting), text.slice(parting + 1)].entries()) {
    write(pen, line, { x: 53, y: 14 + row * 19 }, { ...style, size: 19 });
  }
}

/** Draws a card that fills a canvas of its own size. */
export function drawCard(
  { pen, sprites }: DrawContext,
  card: Card,
  figure: Figure,
  width: number,
  height: number,
): void {
  const whole = { x: 0, y: 0, width, height };
  const hue = HUES[figure.faction?.colour ?? 'grey'];
  traceBox(pen, grown(whole, -2), 8);
  fill(pen, PANEL);
  isolated(pen, () => {
    pen.clip();
    fillBox(pen, { ...whole, height: HEAD }, card.active ? hue.mid : hue.deep);
    fillBox(pen, { ...whole, y: HEAD - 2, height: 2 }, card.active ? GOLD : hue.mid);
  });
  stroke(pen, card.active ? GOLD : RULE, card.active ? 4 : 1.5);
  // A card changes with every action, so its figure and slots, which are slow to draw, are kept apart.
  sprites.parts.stamp(pen, ['portrait', figure], PORTRAIT, (figurePen) =>
    drawFigure(figurePen, figure, { x: PORTRAIT.width / 2, y: HEAD / 2 }, figure.faction ? 36 : 32),
  );

  let y = HEAD + 4;
  const nextRow = (rowHeight: number): Box => {
    y += rowHeight;
    return { x: PADDING + 2, y: y - rowHeight, width: bodyWidth(width), height: rowHeight };
  };
  const meters = metersOf(card).map((shown) => ({ ...shown, width: meterWidth(pen, shown.meter, PIP) + 6 }));
  const beside = metersFitBeside(card, width) ? sum(meters.map((meter) => meter.width)) : 0;
  drawTitle(pen, card, width - 62 - beside);
  if (meters.length > 0) {
    let at = beside > 0 ? { x: width - beside - 4, y: HEAD / 2 } : moved(nextRow(LINE), 0, LINE / 2);
    for (const { kind, meter, width: taken } of meters) {
      drawMeter(pen, kind, meter, at, PIP);
      at = moved(at, taken, 0);
    }
    const name = must(meters[0]).meter.name;
    const label = { face: 'body', size: 20, colour: MUTED } as const;
    if (!beside && meters.length === 1 && at.x + widthOf(pen, name, label) < width - PADDING)
      write(pen, name, at, label);
  }
  for (const row of slotRows(pen, card.slots ?? [], bodyWidth(width))) {
    // With room for the slots' outlines.
    const box = grown(nextRow(SLOT), 1);
    sprites.states.stamp(pen, ['slots', row], box, (slotsPen) =>
      drawSlots(slotsPen, row, grown({ ...box, x: 0, y: 0 }, -1)),
    );
  }
  for (const line of card.lines ?? []) {
    const row = nextRow(LINE);
    write(pen, line, moved(row, 0, LINE / 2 + 1), { face: 'body', size: 20, colour: '#d9d6cb', within: row.width });
  }
  if (card.track) drawTrack(pen, card.track, nextRow(TRACK));
}
