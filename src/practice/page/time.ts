import { el } from '../../browser/dom.js';

const FORMATS = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;
const SECONDS_IN = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** R is relative, as in "in 3 hours". */
export type TimeStyle = keyof typeof FORMATS | 'R';

function relative(date: Date): string {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, length] = SECONDS_IN.find(([, it]) => Math.abs(seconds) >= it * 0.98) ?? ['second', 1];
  return new Intl.RelativeTimeFormat().format(Math.round(seconds / length), unit);
}

/** A time in the reader's zone, in one of Discord's styles. */
export function timeNode(date: Date, style: TimeStyle = 'f'): HTMLTimeElement {
  const properties = { dateTime: date.toISOString(), title: date.toLocaleString([], FORMATS.F) };
  if (style === 'R') return el('time.relative', properties, relative(date));
  return el('time', properties, date.toLocaleString([], FORMATS[style]));
}

setInterval(() => {
  for (const time of document.querySelectorAll<HTMLTimeElement>('time.relative'))
    time.textContent = relative(new Date(time.dateTime));
}, 20_000);
