import { LRUCache } from 'lru-cache';
import type { Point } from '../../engine/board/grid.js';
import { clipped } from '../../util/words.js';
import { type Face, font } from '../fonts.js';
import type { Pen } from './pen.js';
import { BONE, INK } from './theme.js';

/** More than the widest line can show. */
const LONGEST = 160;
/** Text is made this much smaller to fit before any of it is cut. */
const LEAST_SCALE = 0.8;
const CAPITAL_HEIGHT: Readonly<Record<Face, number>> = { display: 0.81, body: 0.71 };

export interface Lettering {
  readonly size: number;
  readonly face?: Face;
  readonly colour?: string;
  readonly align?: 'left' | 'center' | 'right';
  /** The width that it must fit. */
  readonly within?: number;
  /** The width of a dark border round the letters. */
  readonly outline?: number;
}

/** A text as it will be written. */
interface Fitted {
  readonly text: string;
  readonly size: number;
  readonly width: number;
}

function measured(pen: Pen, whole: string, style: Lettering): Fitted {
  const { face = 'display', within = Infinity } = style;
  const line = clipped(whole.replace(/[\s\p{Cc}]+/gu, ' '), LONGEST);
  let [text, size] = [line, style.size];
  pen.font = font(face, size);
  let { width } = pen.measureText(text);
  if (width > within) {
    size = Math.floor(size * Math.max(LEAST_SCALE, within / width));
    pen.font = font(face, size);
    width = pen.measureText(text).width;
  }
  for (let length = line.length; width > within && length > 1; ) {
    length = Math.max(1, Math.min(length - 1, Math.ceil((length * within) / width)));
    text = clipped(line, length);
    width = pen.measureText(text).width;
  }
  return { text, size, width };
}

/** A picture measures hundreds of texts, and nearly all of them were in the last. */
const lastMeasured = new LRUCache<string, Fitted>({ maxSize: 200_000, sizeCalculation: (_, key) => key.length });

function fitted(pen: Pen, whole: string, style: Lettering): Fitted {
  const key = `${style.face} ${style.size} ${style.within} ${whole}`;
  let text = lastMeasured.get(key);
  if (!text) lastMeasured.set(key, (text = measured(pen, whole, style)));
  return text;
}

export function widthOf(pen: Pen, text: string, style: Lettering): number {
  return fitted(pen, text, style).width;
}

/** Writes one line with the middle of its capitals at the height of `at`, and gives its width. */
export function write(pen: Pen, whole: string, at: Point, style: Lettering): number {
  const { face = 'display', colour = BONE, align = 'left', outline } = style;
  const { text, size, width } = fitted(pen, whole, style);
  const x = at.x - width * { left: 0, center: 0.5, right: 1 }[align];
  const y = Math.round(at.y + (size * CAPITAL_HEIGHT[face]) / 2);
  pen.font = font(face, size);
  if (outline) {
    pen.strokeStyle = INK;
    pen.lineJoin = 'round';
    pen.lineWidth = outline * 2;
    pen.strokeText(text, x, y);
  }
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
  return width;
}
