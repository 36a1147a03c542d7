import { rawTimeZones } from '@vvo/tzdb';
import { DateTime, IANAZone } from 'luxon';
import { sortedBy } from '../../util/lists.js';
import { ok, type Result, refused } from '../../util/result.js';
import { listOf, quoted } from '../../util/words.js';

const MOST_NAMED = 4;

/** One well-known city for each of the most lived-in zones, from west to east. */
export const COMMON_ZONES = [
  ...['Los_Angeles', 'Denver', 'Mexico_City', 'Chicago', 'New_York', 'Sao_Paulo'].map((city) => `America/${city}`),
  ...['London', 'Paris', 'Berlin', 'Madrid', 'Athens', 'Moscow', 'Istanbul'].map((city) => `Europe/${city}`),
  ...['Africa/Lagos', 'Africa/Johannesburg'],
  ...['Dubai', 'Kolkata', 'Jakarta', 'Singapore', 'Shanghai', 'Seoul', 'Tokyo'].map((city) => `Asia/${city}`),
  ...['Australia/Perth', 'Australia/Sydney', 'Pacific/Auckland'],
];

export interface ZoneMatch {
  readonly zone: string;
  /** The city, country or name that matched. */
  readonly name: string;
}

function bare(text: string): string {
  return text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z0-9+-]/g, '');
}

export function cityOf(zone: string): string {
  return zone.slice(zone.lastIndexOf('/') + 1).replaceAll('_', ' ');
}

const NAMES = sortedBy(rawTimeZones, ({ name }) => (COMMON_ZONES.includes(name) ? 0 : 1)).flatMap((entry) => {
  const { name: zone, mainCities, group, countryName, alternativeName, abbreviation } = entry;
  const others = [...mainCities, countryName, alternativeName, abbreviation].map((name) => ({ zone, name }));
  const own = [zone, ...group].flatMap((id) => [cityOf(id), id].map((name) => ({ zone, name })));
  return [...own, ...others].map((match) => ({ ...match, key: bare(match.name) }));
});

function oneEachZone(matches: readonly ZoneMatch[]): ZoneMatch[] {
  return matches.filter((match, index) => matches.findIndex(({ zone }) => zone === match.zone) === index);
}

/** Best first, for autocomplete. */
export function searchZones(typed: string): ZoneMatch[] {
  const key = bare(typed);
  if (key === '') return COMMON_ZONES.map((zone) => ({ zone, name: cityOf(zone) }));
  const matches = NAMES.filter((name) => name.key.includes(key));
  return oneEachZone(sortedBy(matches, (name) => (name.key === key ? 0 : name.key.startsWith(key) ? 1 : 2)));
}

export function readZone(typed: string): Result<string> {
  const text = typed.trim();
  if (/^(utc|gmt)$/i.test(text)) return ok('UTC');
  if (text.includes('/') && IANAZone.isValidZone(text))
    return ok(NAMES.find(({ key }) => key === bare(text))?.zone ?? text);
  const exact = oneEachZone(NAMES.filter(({ key }) => key === bare(text)));
  const [best, ...others] = exact.length > 0 ? exact : bare(text).length > 2 ? searchZones(text) : [];
  if (!best)
    return refused(`${quoted(typed)} is no time zone that I know. Try the nearest large city, such as Berlin.`);
  const zones = [best, ...others].slice(0, MOST_NAMED).map(({ zone }) => zone);
  return others.length === 0
    ? ok(best.zone)
    : refused(`Do you mean ${listOf(zones, 'or')}? Pick one from the list, or name a city.`);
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
