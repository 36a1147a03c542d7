import { ok, type Result, refused } from '../../util/result.js';
import { HOUR, MINUTE } from '../../util/time.js';
import { counted, quoted, unpunctuated } from '../../util/words.js';
import { LONGEST_QUIET } from '../clocks/clock.js';
import type { QuietHours } from './availability.js';

const MINUTES_A_DAY = 24 * 60;
const NOON = 12 * 60;
/** "9pm-10" is more likely a night that is too long than a nap, so a reading shorter than this is not assumed. */
const SHORTEST_GUESS = 4 * HOUR;

/** Each time of day that the text could mean, in minutes after midnight. */
function readingsOf(text: string, isTwentyFourHour = false): number[] {
  if (/^(12 )?midnight$/.test(text)) return [0];
  if (/^(12 )?(noon|midday)$/.test(text)) return [NOON];
  const [, digits, minutes = '0', half] = /^(\d{1,2})(?:[:.h]?(\d\d)|h)?\s*(?:([ap])\.?m?\.?)?$/.exec(text) ?? [];
  const [hour, minute] = [Number(digits), Number(minutes)];
  if (!digits || hour > 24 || minute > 59 || (half && (hour > 12 || hour === 0))) return [];
  const morning = (hour % 12) * 60 + minute;
  if (half) return [morning + (half === 'p' ? NOON : 0)];
  const isPlain = isTwentyFourHour || hour > 12 || digits.startsWith('0');
  return isPlain ? [(hour % 24) * 60 + minute] : [morning, morning + NOON];
}

/** "21:00" and "09:00" are, but not "9:00" or "9pm". */
function isByTwentyFourHours(text: string): boolean {
  return /^[\d:.h]+$/.test(text) && readingsOf(text).length === 1;
}

function clockTime(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

export function quietText({ from, to }: QuietHours): string {
  return `${clockTime(from)} to ${clockTime(to)}`;
}

/** "22:00-07:00", "10pm to 7am". If one time is by the 24-hour clock, both are. */
export function readQuietHours(typed: string): Result<QuietHours> {
  const text = unpunctuated(typed).replace(/^(from|between) | o['’]?clock/g, '');
  const ends = text.split(/\s*(?:->|[-–—~→/,]|to|and|until|['’]?till?|thr(?:u|ough))\s*|\s+(?=\d)/);
  // "11:30-07:00" is a night, so a morning at the end says nothing of the start.
  const isTwentyFourHour = ends.some((end, index) => isByTwentyFourHours(end) && (index === 0 || !end.startsWith('0')));
  const [starts = [], stops = []] = ends.map((end) => readingsOf(end, isTwentyFourHour));
  if (ends.length !== 2 || starts.length === 0 || stops.length === 0) {
    return refused(`${quoted(typed)} is not two times. Write them like 22:00-07:00 or 10pm to 7am.`);
  }
  const length = ({ from, to }: QuietHours): number => ((to - from + MINUTES_A_DAY) % MINUTES_A_DAY) * MINUTE;
  const readings = starts.flatMap((from) => stops.map((to) => ({ from, to })));
  const fitting = readings.filter((hours) => length(hours) > 0 && length(hours) <= LONGEST_QUIET);
  if (fitting.length > 1) return refused(`Do you mean ${fitting.map(quietText).join(' or ')}? Add am and pm.`);
  const [hours] = fitting;
  const limit = `Quiet hours can last from a minute to ${LONGEST_QUIET / HOUR} hours.`;
  const [only, ...others] = readings;
  if (!hours)
    return refused(
      only && others.length === 0
        ? `${quietText(only)} is ${counted(+(length(only) / HOUR).toFixed(2), 'hour')}. ${limit}`
        : limit,
    );
  const isGuess = others.length > 0 && length(hours) < SHORTEST_GUESS;
  return isGuess ? refused(`Do you mean ${quietText(hours)}? Add am and pm. ${limit}`) : ok(hours);
}
