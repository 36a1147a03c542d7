import { expect, test } from 'vitest';
import { cityLines } from '../../../src/generated/cities.js';
import { COMMON_ZONES, likelyZones, localTime, readZone, searchZones } from '../../../src/tables/players/time-zones.js';
import { reasonOf, valueOf } from '../../support/rules.js';

const NOW = Date.parse('2026-12-31T18:00Z');
const offered = (typed: string) => searchZones(typed, NOW).map(({ zone }) => zone);

test.each([
  ['Europe/Berlin', 'Berlin | Berlin. | munich | München | Muenchen | Ulm | Bochum | Germany | CEST'],
  ['Europe/Vienna', 'Wien | Österreich | Vienna time | I live in Graz'],
  ['America/New_York', 'US Eastern | Eastern Time (US & Canada) | NY | America/New_York (EST)'],
  ['America/Los_Angeles', 'LA | California state'],
  ['Europe/London', 'York | UK | England | London | London, UK | Cambridge (UK) | Wolverhampton | British Summer Time'],
  ['Europe/Athens', 'EEST'],
  ['Europe/Kyiv', 'Kiev | europe/kiev'],
  [
    'America/New_York',
    'ET | Eastern Standard Time | NYC | Boston | Miami | Atlanta | Vermont | Cambridge MA | US/Eastern',
  ],
  ['America/Toronto', 'London Ontario'],
  ['America/Chicago', 'Texas | Plano | Austin, Texas, USA'],
  ['America/Los_Angeles', 'Seattle | California | america/los_angeles'],
  ['America/Sao_Paulo', 'são paulo'],
  ['Asia/Kolkata', 'Mumbai | +5:30 | UTC+5.5'],
  ['Asia/Tokyo', 'Japan | JST'],
  ['Australia/Sydney', 'AEDT'],
  ['Etc/GMT+5', 'etc/gmt+5'],
  ['UTC', 'utc | GMT'],
])('%s is set by %s', (zone, names) => {
  for (const typed of names.split(' | ')) expect(readZone(typed, NOW), typed).toEqual({ ok: true, value: zone });
});

test.each([
  ['Cambridge', ['America/Toronto', 'Europe/London']],
  ['Birmingham', ['Europe/London', 'America/Chicago']],
  ['Georgia', ['America/New_York', 'Asia/Tbilisi']],
  ['BST', ['Europe/London', 'Asia/Dhaka']],
  ['WA', ['America/Los_Angeles']],
  ['TX', ['America/Chicago']],
  ['CA', ['America/Los_Angeles', 'America/Toronto']],
  ['IST', ['Asia/Kolkata']],
  ['USA', ['America/New_York', 'America/Chicago', 'America/Los_Angeles', 'America/Denver']],
])('%s is asked about, with the likeliest first', (typed, zones) => {
  expect(reasonOf(readZone(typed, NOW))).toMatch(/^Do you mean /);
  expect(offered(typed).slice(0, zones.length)).toEqual(zones);
});

test.each([
  ['EST', '13:00'],
  ['GMT-5', '13:00'],
  ['UTC+2', '20:00'],
])('%s offers zones where it is %s', (typed, time) => {
  const times = offered(typed).map((zone) => localTime(zone, NOW));
  expect(new Set(times)).toEqual(new Set([time]));
});

test.each(['Berli', 'Ngerul', 'Europe/Lon', 'home', 'CAN', 'London, France', 'Narnia', '', 'UTC+15', 'constructor'])(
  '%j sets no zone',
  (typed) => expect(readZone(typed, NOW).ok).toBe(false),
);

test('each of the fifty states is known, and so is every zone that is offered', () => {
  const states = new Set(cityLines.split('\n').flatMap((line) => /\tUS\t([^\t]+)/.exec(line)?.[1] ?? []));
  expect(states.size).toBe(51);
  for (const typed of ['', 'a', 's', 'UTC+1', ...states]) {
    expect(offered(typed), typed).not.toEqual([]);
    for (const zone of offered(typed)) expect(localTime(valueOf(readZone(zone, NOW)), NOW)).toBe(localTime(zone, NOW));
  }
});

test('zones are found from a few letters, or guessed from a language', () => {
  expect(offered('los a')[0]).toBe('America/Los_Angeles');
  expect(['de', 'ja', 'pl'].map(likelyZones)).toEqual([['Europe/Berlin'], ['Asia/Tokyo'], ['Europe/Warsaw']]);
  expect(COMMON_ZONES.map((zone) => valueOf(readZone(zone, NOW)))).toEqual(COMMON_ZONES);
});
