import { rawTimeZones } from '@vvo/tzdb';
import { DateTime, IANAZone } from 'luxon';
import { groupedBy, sortedBy, sum } from '../../util/lists.js';
import { must, ok, type Result, refused } from '../../util/result.js';
import { listOf, quoted, unpunctuated } from '../../util/words.js';
import {
  cityOf,
  keyOf,
  type Place,
  placesByCode,
  placesByName,
  placesByOtherName,
  placesByZone,
  SHORT_KEYS,
} from './places.js';

const MOST_NAMED = 5;
const MOST_FOUND = 25;
/** A name is taken to mean one clock if this many times more people keep it than any other: London, but not Birmingham. */
const CLEAR_LEAD = 10;

/** One well-known city for each of the most lived-in zones, from west to east. */
export const COMMON_ZONES = [
  ...['Los_Angeles', 'Denver', 'Mexico_City', 'Chicago', 'New_York', 'Sao_Paulo'].map((city) => `America/${city}`),
  ...['London', 'Paris', 'Berlin', 'Madrid', 'Athens', 'Moscow', 'Istanbul'].map((city) => `Europe/${city}`),
  ...['Africa/Lagos', 'Africa/Johannesburg'],
  ...['Dubai', 'Kolkata', 'Jakarta', 'Singapore', 'Shanghai', 'Seoul', 'Tokyo'].map((city) => `Asia/${city}`),
  ...['Australia/Perth', 'Australia/Sydney', 'Pacific/Auckland'],
];

/** As people name them, whatever the season. */
const SPOKEN_NAMES: Readonly<Record<string, readonly string[]>> = {
  'Europe/London': ['britishtime', 'uktime'],
  'America/New_York': ['et', 'eastern', 'easterntime', 'eastcoast'],
  'America/Chicago': ['ct', 'central', 'centraltime'],
  'America/Denver': ['mt', 'mountain', 'mountaintime'],
  'America/Los_Angeles': ['pt', 'pacific', 'pacifictime', 'westcoast'],
};

export type ZoneMatch = Pick<Place, 'zone' | 'label'>;

/** A whole zone. A common one counts for more, so that EEST is Athens and not Cairo. */
function placeOf(zone: string): Place {
  const people = 1 + sum((placesByZone().get(zone) ?? []).map((place) => place.people));
  return { zone, label: cityOf(zone), people: COMMON_ZONES.includes(zone) ? 100 * people : people, within: [] };
}

/** A zone's offsets in January and in July. Zones that share them keep the same clock, but for a few days a year. */
function offsetsOf(zone: string, now: number): number[] {
  const year = new Date(now).getUTCFullYear();
  return [0, 6].map((month) => IANAZone.create(zone).offset(Date.UTC(year, month, 15)));
}

/** The largest place for each clock that the places keep, with all those places' people. Most people first. */
function oneEachClock(places: readonly Place[], now: number): Place[] {
  const merged = (group: readonly Place[]): Place => ({
    ...must(sortedBy(group, ({ people }) => -people)[0]),
    people: sum(group.map(({ people }) => people)),
  });
  const zones = [...groupedBy(places, ({ zone }) => zone).values()].map(merged);
  // The list of zones can be newer than this Node.js.
  const known = zones.filter(({ zone }) => IANAZone.create(zone).isValid);
  const clocks = groupedBy(known, ({ zone }) => String(offsetsOf(zone, now)));
  return sortedBy([...clocks.values()].map(merged), ({ people }) => -people);
}

function byId(text: string): Place[] {
  if (!text.includes('/')) return [];
  const listed = rawTimeZones.find(({ group }) => group.some((id) => keyOf(id) === keyOf(text)));
  if (listed) return [placeOf(listed.name)];
  return IANAZone.isValidZone(text)
    ? [placeOf(Intl.DateTimeFormat('en', { timeZone: text }).resolvedOptions().timeZone)]
    : [];
}

/** "UTC+2", "GMT -5", "+05:30": the zones that are at that offset now. */
function byOffset(text: string, now: number): Place[] {
  const [, sign, hours, minutes, half] =
    /^(?:utc|gmt)? ?([-+−–]) ?(\d\d?)(?:[:.]?(00|30|45)|([.,]5))?$/i.exec(text) ?? [];
  if (!hours) return [];
  const offset = (sign === '+' ? 1 : -1) * (Number(hours) * 60 + (half ? 30 : Number(minutes ?? 0)));
  return rawTimeZones
    .filter((zone) => Math.abs(zone.rawOffsetInMinutes - offset) <= 60)
    .filter(({ name }) => IANAZone.create(name).offset(now) === offset)
    .map(({ name }) => placeOf(name));
}

/** "CEST", "Eastern", "Central European Time". */
function byNameOfTime(text: string, now: number): Place[] {
  // A key has no sign, so it cannot tell GMT-5 from GMT+5.
  if (/\d/.test(text)) return [];
  const key = keyOf(text.replace(/standard|daylight|summer/i, ''));
  const spoken = Object.keys(SPOKEN_NAMES).find((zone) => SPOKEN_NAMES[zone]?.includes(key));
  if (spoken) return [placeOf(spoken)];
  return (
    rawTimeZones
      .filter(({ abbreviation, dstAbbreviation = '', alternativeName }) =>
        [abbreviation, dstAbbreviation, alternativeName.replace('Standard', '')].some(
          (name) => name && keyOf(name) === key,
        ),
      )
      // A zone whose law has changed since this Node.js was made would show another time than the one asked for.
      .filter(({ name, rawOffsetInMinutes }) => Math.min(...offsetsOf(name, now)) === rawOffsetInMinutes)
      .map(({ name }) => placeOf(name))
  );
}

/** "Ulm", "Texas", "Wien", "Cambridge MA", "London, UK". */
function byPlace(text: string): readonly Place[] {
  if (isDoubtfulCode(text)) return placesByCode().get(keyOf(text)) ?? [];
  const words = text.split(/[\s,()]+/).filter(Boolean);
  for (let end = words.length; end > 0; end--) {
    const key = keyOf(words.slice(0, end).join(' '));
    const region = keyOf(words.slice(end).join(' '));
    const isInside = ({ within }: Place): boolean => end === words.length || saysOnly(region, within);
    for (const places of [placesByName, placesByOtherName]) {
      const found = places().get(key)?.filter(isInside) ?? [];
      if (found.length > 0) return found;
    }
  }
  return [];
}

/** Whether the text is one of the keys, or two of them: "texas", "texasusa". */
function saysOnly(text: string, keys: readonly string[]): boolean {
  return text !== '' && keys.some((first) => first === text || keys.some((second) => first + second === text));
}

/** "EST (UTC-5)", "US Eastern", "I live in Leeds" and "London time", without what the name does not need. */
function bareName(text: string): string {
  return text
    .replace(/^(i live|i['’]?m|i am) in |^us (?=eastern|central|mountain|pacific)/, '')
    .replace(/ \((us & canada|(utc|gmt).*|[a-z]{1,3}t)\)$| (time( ?zone)?|state)$/, '');
}

function byName(text: string, now: number): { places: readonly Place[]; areZones: boolean } {
  const zones = /^(utc|gmt)$/i.test(text)
    ? [placeOf('UTC')]
    : [...byId(text), ...byOffset(text, now), ...byNameOfTime(text, now)];
  return zones.length > 0 ? { places: zones, areZones: true } : { places: byPlace(text), areZones: false };
}

/** "WA" is a state of two countries and a town in Ghana, and "DE" is Delaware to some and Germany to others. */
function isDoubtfulCode(text: string): boolean {
  return placesByCode().has(keyOf(text)) && !SHORT_KEYS.has(keyOf(text));
}

/** One place for each clock that the whole text can mean, and whether the first is beyond real doubt. */
function exactMatches(typed: string, now: number): { matches: Place[]; isClear: boolean } {
  const text = unpunctuated(typed);
  const whole = byName(text, now);
  const { places, areZones } = whole.places.length > 0 ? whole : byName(bareName(text), now);
  const matches = oneEachClock(places, now);
  const [best, next] = matches;
  // Few people in Ireland would think to doubt "IST", so among zones no lead is clear.
  const isClear = !!best && (!next || (!areZones && best.people >= CLEAR_LEAD * next.people));
  return { matches, isClear: isClear && (areZones || !isDoubtfulCode(text)) };
}

/** The places whose names begin with the text, largest first. */
function partialMatches(typed: string): Place[] {
  const start = keyOf(typed);
  if (start === '') return [];
  const ids = rawTimeZones.filter(({ name }) => typed.includes('/') && keyOf(name).startsWith(start));
  const places = [...placesByName()].flatMap(([key, named]) => (key.startsWith(start) ? named : []));
  return sortedBy([...ids.map(({ name }) => placeOf(name)), ...places], ({ people }) => -people);
}

/** Best first and one for each zone, for autocomplete and for asking. */
export function searchZones(typed: string, now: number): ZoneMatch[] {
  if (typed.trim() === '') return COMMON_ZONES.map(placeOf);
  const { matches } = exactMatches(typed, now);
  const byZone = groupedBy(matches.length > 1 ? matches : [...matches, ...partialMatches(typed)], ({ zone }) => zone);
  return [...byZone.values()].slice(0, MOST_FOUND).map(([first]) => must(first));
}

/** A zone is set only by a whole name that leaves no real doubt. */
export function readZone(typed: string, now: number): Result<string> {
  const { matches, isClear } = exactMatches(typed, now);
  if (isClear) return ok(must(matches[0]).zone);
  const offered = searchZones(typed, now).slice(0, MOST_NAMED);
  const labels = offered.map(({ label }) => (label.includes(',') ? label.replace(/, (.*)/, ' ($1)') : label));
  if (offered.length > 0) return refused(`Do you mean ${listOf(labels, 'or')}? If not, name the nearest large city.`);
  return refused(`${quoted(typed)} is no time zone that I know. Try the nearest large city, such as Berlin.`);
}

/** Guesses from the language of someone's Discord. */
export function likelyZones(locale: string): string[] {
  const { region } = new Intl.Locale(locale).maximize();
  const zones = rawTimeZones.filter(({ countryCode }) => countryCode === region).map(({ name }) => name);
  const common = COMMON_ZONES.filter((zone) => zones.includes(zone));
  return common.length > 0 ? common : zones.slice(0, 1);
}

export function localTime(zone: string, now: number): string {
  return DateTime.fromMillis(now, { zone }).toFormat('HH:mm');
}
