import { en, type ParsedComponents } from 'chrono-node';
import { DateTime } from 'luxon';
import { ok, type Result, refused } from '../../util/result.js';
import { listOf, quoted, unpunctuated } from '../../util/words.js';

/** Everyday forms that chrono does not read, or reads wrongly, with one that it does. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/^((i['’]?m|i am|i['’]ll|be|back|away|until|['’]?till?|on|for|the) )+/, ''],
  [/(['’]? time| please|[\s\p{Extended_Pictographic}\ufe0f])+$/u, ''],
  [/\bwk(s?)\b/, 'week$1'],
  [/^(\d+) nights?$/, '$1 days'],
  [/\btues\b/, 'tue'],
  [/\bweds\b/, 'wed'],
  [/\b(a )?fortnight\b/, '2 weeks'],
  [/^day after tomorrow$/, '2 days'],
  [/^(\d\d?)[./ -]+(\d\d?)$/, '$1/$2'],
  [/^(\d\d?)[./ -]+(\d\d?)[./ -]+(\d\d|\d{4})$/, '$1/$2/$3'],
  [/^(\d\d?)\. /, '$1 '],
];

const WEEKDAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'];
const WEEKDAY_AND_FIGURES = new RegExp(
  `^(${WEEKDAYS.join('|')})[a-z]*[.,]? (?:the )?(\\d[\\d./-]*|\\d+(?:st|nd|rd|th))$`,
);

/** "15th": the next one. */
function dayOfMonth(text: string, today: DateTime): DateTime[] {
  const day = Number(/^(\d\d?)(st|nd|rd|th)$/.exec(text)?.[1]);
  const coming = Array.from({ length: 62 }, (_, index) => today.plus({ days: index + 1 }));
  return coming.filter((date) => date.day === day).slice(0, 1);
}

function nextWeekday(weekday: number, after: DateTime): DateTime {
  return after.plus({ days: ((weekday - after.weekday + 13) % 7) + 1 });
}

/** Those of the dates that fall on the weekday. "Fri 16 Jan", when the 16th is a Saturday, is a slip of one or the other. */
function onWeekday(weekday: number, dates: readonly DateTime[]): DateTime[] {
  const agreeing = dates.filter((date) => date.weekday % 7 === weekday % 7);
  return agreeing.length > 0
    ? agreeing
    : dates.flatMap((date) => [date, nextWeekday(weekday, date.minus({ days: 4 }))]);
}

/** Each day that one reading can mean. */
function daysOf(text: string, read: ParsedComponents, today: DateTime): DateTime[] {
  const [year, month, day, weekday] = (['year', 'month', 'day', 'weekday'] as const).map((part) => read.get(part) ?? 0);
  const date = today.set({ year, month, day });
  if (!read.isCertain('weekday') || weekday === undefined)
    return read.isCertain('day') || / months?$/.test(text.replace(/^(next|this) /, '')) ? [date] : [];
  if (read.isCertain('day')) return onWeekday(weekday, [date]);
  if (/^(last|past) /.test(text)) return [];
  const coming = nextWeekday(weekday, today);
  // People differ on whether "next Friday" is the coming one.
  if (/^next \w+$/.test(text)) return [coming, date];
  return [date > today ? date : coming];
}

function datesMeant(text: string, today: DateTime): DateTime[] {
  // After a weekday chrono reads "15" as an hour, and "5/2" only the American way.
  const [, name, figures] = WEEKDAY_AND_FIGURES.exec(text) ?? [];
  if (name && figures) {
    const ordinal = figures.replace(/^\d+$/, '$&th');
    return onWeekday(WEEKDAYS.indexOf(name), datesMeant(ordinal.replace(/[.-]/g, '/'), today));
  }
  const noon = today.set({ hour: 12 });
  const reference = { instant: noon.toJSDate(), timezone: noon.offset };
  // Only figures can put the day and month either way round.
  const parsers = /^\d\d?\/\d/.test(text) ? [en.GB, en.casual] : [en.casual];
  const whole = parsers
    .flatMap((parser) => parser.parse(text, reference, { forwardDate: true }))
    .filter((found) => found.text === text && !found.end);
  return [...dayOfMonth(text, today), ...whole.flatMap(({ start }) => daysOf(text, start, today))];
}

/** The start of a coming day in a time zone: "2027-01-05", "5 Jan", "next Friday", "for a week". */
export function readDate(typed: string, zone: string, now: number): Result<number> {
  const text = REWORDINGS.reduce(
    (each, [from, to]) => each.replace(from, to),
    unpunctuated(typed).replace(/\s+/g, ' '),
  );
  const today = DateTime.fromMillis(now, { zone }).startOf('day');
  const dates = [...new Map(datesMeant(text, today).map((date) => [date.toMillis(), date])).values()];
  if (dates.length === 0)
    return refused(`${quoted(typed)} is not a day that I can read. Write it like 5 Jan, Friday or 2 weeks.`);
  const coming = dates.filter((date) => date > today);
  const names = coming.map((date) => date.setLocale('en-US').toFormat('ccc d MMM'));
  if (coming.length > 1) return refused(`Do you mean ${listOf(names, 'or')}? Write it as one of those.`);
  return coming[0] ? ok(coming[0].toMillis()) : refused('Give a day after today.');
}

/** "5 Jan 2027", which `readDate` reads back. */
export function dayText(time: number, zone: string): string {
  return DateTime.fromMillis(time, { zone, locale: 'en-US' }).toFormat('d MMM yyyy');
}
