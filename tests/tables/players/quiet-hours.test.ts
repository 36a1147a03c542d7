import { expect, test } from 'vitest';
import { quietText, readQuietHours } from '../../../src/tables/players/quiet-hours.js';
import { reasonOf, valueOf } from '../../support/rules.js';

test.each([
  ['22:00-07:00', '22:00 to 07:00'],
  ['10pm to 7am', '22:00 to 07:00'],
  ['from 10:30 PM until 6.45 a.m.', '22:30 to 06:45'],
  ['22:00-07:00.', '22:00 to 07:00'],
  ['10pm til 7am', '22:00 to 07:00'],
  ['Between 10pm and 7am', '22:00 to 07:00'],
  ['“10 p.m. ’til 7 a.m.”', '22:00 to 07:00'],
  ['22:00 → 07:00', '22:00 to 07:00'],
  ['10pm, 7 o’clock', '22:00 to 07:00'],
  ['12 midnight to midday', '00:00 to 12:00'],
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
  ['22:00-11:00', '22:00 to 11:00 is 13 hours.'],
  ['20-9', 'Quiet hours can last from a minute to 12 hours.'],
  ['21-10', 'Quiet hours can last from a minute to 12 hours.'],
  ['8:00-21:00', 'Quiet hours can last from a minute to 12 hours.'],
  ['9pm-10', 'Do you mean 21:00 to 22:00? Add am and pm.'],
  ['25:00-07:00', /is not two times/],
  ['10pm', /is not two times/],
])('the quiet hours %j are refused', (typed, reason) => {
  expect(reasonOf(readQuietHours(typed))).toMatch(reason);
});
