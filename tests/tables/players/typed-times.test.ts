import { expect, test } from 'vitest';
import { COMMON_ZONES, likelyZones, readZone, searchZones } from '../../../src/tables/players/time-zones.js';
import { quietText, readDate, readQuietHours } from '../../../src/tables/players/typed-times.js';
import { reasonOf, valueOf } from '../../support/rules.js';

/** A Thursday, but already Friday in Tokyo. */
const NOW = Date.parse('2026-12-31T18:00Z');

test.each([
  ['22:00-07:00', '22:00 to 07:00'],
  ['10pm to 7am', '22:00 to 07:00'],
  ['from 10:30 PM until 6.45 a.m.', '22:30 to 06:45'],
  ['22–7', '22:00 to 07:00'],
  ['10pm 7', '22:00 to 07:00'],
  ['2300 - 0630', '23:00 to 06:30'],
  ['midnight-noon', '00:00 to 12:00'],
  ['12am-8am', '00:00 to 08:00'],
  ['11:30-07:00', '23:30 to 07:00'],
  ['09:00-10:00', '09:00 to 10:00'],
  ['1pm-3pm', '13:00 to 15:00'],
  ['23h-24h', '23:00 to 00:00'],
])('the quiet hours %j are %s', (typed, hours) => {
  expect(quietText(valueOf(readQuietHours(typed)))).toBe(hours);
});

test.each([
  ['10-7', 'Do you mean 10:00 to 19:00 or 22:00 to 07:00? Add am and pm.'],
  ['18:00-09:00', 'Quiet hours can last from a minute to 12 hours.'],
  ['21:00-10:00', '21:00 to 10:00 is 13 hours. Quiet hours can last from a minute to 12 hours.'],
  ['21-10', 'Quiet hours can last from a minute to 12 hours.'],
  ['8:00-21:00', 'Quiet hours can last from a minute to 12 hours.'],
  ['9pm-10', 'Do you mean 21:00 to 22:00? Add am and pm.'],
  ['25:00-07:00', /is not two times/],
  ['10pm', /is not two times/],
])('the quiet hours %j are refused', (typed, reason) => {
  expect(reasonOf(readQuietHours(typed))).toMatch(reason);
});

test.each([
  '2027-01-05',
  '5 Jan',
  'jan 5th',
  '5 January 2027',
  'January 5, 2027',
  'the 5th of Jan',
  'tuesday',
  'Tue',
  'in 5 days',
  '2027/1/5',
])('%j is the start of 5 January in Berlin', (typed) => {
  expect(valueOf(readDate(typed, 'Europe/Berlin', NOW))).toBe(Date.parse('2027-01-05T00:00+01:00'));
});

test('a date is read where the person lives, and asked about only where it is ambiguous', () => {
  expect(valueOf(readDate('tomorrow', 'Asia/Tokyo', NOW))).toBe(Date.parse('2027-01-02T00:00+09:00'));
  expect(valueOf(readDate('13.1.', 'UTC', NOW))).toBe(Date.parse('2027-01-13T00:00Z'));
  expect(reasonOf(readDate('05/01', 'UTC', NOW))).toBe('Do you mean 5 Jan or 1 May? Write the month as a word.');
  expect(reasonOf(readDate('2026-12-30', 'UTC', NOW))).toBe('Give a day after today.');
  expect(reasonOf(readDate('30 Feb', 'UTC', NOW))).toMatch(/is not a date/);
});

test.each([
  ['Berlin', 'Europe/Berlin'],
  ['munich', 'Europe/Berlin'],
  ['são paulo', 'America/Sao_Paulo'],
  ['america/los_angeles', 'America/Los_Angeles'],
  ['Mumbai', 'Asia/Kolkata'],
  ['Japan', 'Asia/Tokyo'],
  ['utc', 'UTC'],
])('%s is in %s', (typed, zone) => {
  expect(valueOf(readZone(typed))).toBe(zone);
});

test('a zone that is unknown or ambiguous is asked about', () => {
  expect(reasonOf(readZone('Atlantis'))).toMatch(/no time zone/);
  expect(reasonOf(readZone('IST'))).toMatch(/^Do you mean .*Asia\/Kolkata/);
});

test('zones are found from a few letters, or guessed from a language', () => {
  expect(searchZones('los a')[0]?.zone).toBe('America/Los_Angeles');
  expect(['de', 'ja', 'pl'].map(likelyZones)).toEqual([['Europe/Berlin'], ['Asia/Tokyo'], ['Europe/Warsaw']]);
  expect(COMMON_ZONES.map((zone) => valueOf(readZone(zone)))).toEqual(COMMON_ZONES);
});
