// The names by which people say where they are, each with the time zones that it can mean.

import { rawTimeZones } from '@vvo/tzdb';
import { cityLines } from '../../generated/cities.js';
import { unique } from '../../util/lists.js';
import { newMemo } from '../../util/memo.js';

export interface Place {
  readonly zone: string;
  /** "Cambridge, Massachusetts" */
  readonly label: string;
  /** 1 where that is unknown. */
  readonly people: number;
  /** The keys of the state and country that it lies in. */
  readonly within: readonly string[];
}

type PlacesByKey = ReadonlyMap<string, readonly Place[]>;

/** Short forms that neither data set has. */
const SHORT_FORMS: Readonly<Record<string, readonly string[]>> = {
  'United States': ['US', 'USA', 'America', 'United States of America'],
  'United Kingdom': ['UK', 'Britain', 'Great Britain'],
  'United Arab Emirates': ['UAE'],
  'New Zealand': ['NZ'],
  'New South Wales': ['NSW'],
  'British Columbia': ['BC'],
  'South Korea': ['Korea'],
  Netherlands: ['Holland', 'The Netherlands'],
  Czechia: ['Czech Republic'],
  Türkiye: ['Turkey'],
  'New York City': ['NYC', 'NY'],
  'Los Angeles': ['LA'],
  'San Francisco': ['SF'],
  'District of Columbia': ['DC'],
};

/** A name without its case, accents, spaces and stops. */
export function keyOf(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\bst\b/, 'saint')
    .replace(/[^\p{L}\d]/gu, '');
}

export function cityOf(zone: string): string {
  return zone.slice(zone.lastIndexOf('/') + 1).replaceAll('_', ' ');
}

export const SHORT_KEYS: ReadonlySet<string> = new Set(Object.values(SHORT_FORMS).flat().map(keyOf));

function keysOf(name: string): string[] {
  return [name, ...(SHORT_FORMS[name] ?? [])].map(keyOf).filter(Boolean);
}

/** "Deutschland" */
function ownNameOf(region: string): string {
  return new Intl.DisplayNames(new Intl.Locale('und', { region }).maximize(), { type: 'region' }).of(region) ?? region;
}

interface City {
  readonly place: Place;
  /** Its own, its state's and its country's. */
  readonly keys: readonly string[];
  readonly otherNames: readonly string[];
}

function readCities(): City[] {
  const countryNames = new Intl.DisplayNames('en', { type: 'region' });
  const countries = new Map(
    rawTimeZones.map(({ countryCode, countryName }) => {
      const name = countryNames.of(countryCode) ?? countryName;
      return [countryCode, { name, keys: [...keysOf(name), keyOf(countryName), keyOf(ownNameOf(countryCode))] }];
    }),
  );
  // Each zone's own towns are known too, however small.
  const towns = rawTimeZones.flatMap(({ name: zone, mainCities, countryCode }) =>
    [cityOf(zone), ...mainCities].map((name) => [name, zone, '1', countryCode]),
  );
  return [...cityLines.split('\n').map((line) => line.split('\t')), ...towns].map((fields) => {
    const [name = '', zone = '', people, countryCode = '', region = '', regionCode = '', ...otherNames] = fields;
    const country = countries.get(countryCode) ?? { name: countryCode, keys: [] };
    const around = [...keysOf(region), ...country.keys];
    const label = `${name}, ${countryCode === 'GB' || !region ? country.name : region}`;
    const within = [...around, regionCode.toLowerCase(), countryCode.toLowerCase()];
    return { place: { zone, label, people: Number(people), within }, keys: [...keysOf(name), ...around], otherNames };
  });
}

/** Most starts never need these lists, so each is made at its first use. */
const remember = newMemo();

function placesBy(list: string, keysFor: (city: City) => readonly string[]): PlacesByKey {
  return remember(list, () => {
    const places = new Map<string, Place[]>();
    for (const city of remember('cities', readCities)) {
      for (const key of unique(keysFor(city))) {
        if (!places.has(key)) places.set(key, []);
        places.get(key)?.push(city.place);
      }
    }
    return places;
  });
}

/** Cities, and under the name of a state or country its cities. */
export function placesByName(): PlacesByKey {
  return placesBy('names', ({ keys }) => keys);
}

/** By what cities are called in other languages, or were once: "Wien", but also "York" for Toronto. */
export function placesByOtherName(): PlacesByKey {
  return placesBy('other names', ({ otherNames }) => otherNames.map(keyOf));
}

/** By the two letters of their state or country. */
export function placesByCode(): PlacesByKey {
  return placesBy('codes', ({ place }) => place.within.filter((key) => /^[a-z]{2}$/.test(key)));
}

export function placesByZone(): PlacesByKey {
  return placesBy('zones', ({ place }) => [place.zone]);
}
