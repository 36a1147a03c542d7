import { expect, test } from 'vitest';
import { readDate } from '../../../src/tables/players/dates.js';
import { reasonOf, valueOf } from '../../support/rules.js';

/** A Thursday, but already Friday in Tokyo. */
const NOW = Date.parse('2026-12-31T18:00Z');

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
  expect(reasonOf(readDate('05/01', 'UTC', NOW))).toBe('Do you mean Tue 5 Jan or Sat 1 May? Write it as one of those.');
  expect(reasonOf(readDate('2026-12-30', 'UTC', NOW))).toBe('Give a day after today.');
  expect(reasonOf(readDate('30 Feb', 'UTC', NOW))).toMatch(/is not a day/);
});

test.each([
  ['next week | a week | in a week | For a week. | Thurs | 7 days', 7],
  ['two weeks | a fortnight | 2w', 14],
  ['for 3 days | Sunday', 3],
  ['tmrw | this Friday | until Friday | on Friday | ‘Friday’ | I’m back on Friday!', 1],
  ['the day after tomorrow | the weekend', 2],
  ['Tues | 5. Jan | till the 5th', 5],
  ['Fri 15 Jan | Friday, January 15 | the 15th | 15jan | 15/1 | 1/15 | 15.1.27 | 15-01-2027', 15],
  ['Fri 15 | Friday 15th | Friday the 15th | Fri 15/1 | Fri. 15.1. | 15 nights', 15],
  ['Tue 5/1 | Tue 1/5 | 5 days please | Tuesday 🙂 | Be back Tuesday', 5],
  ['2 wks | in 2 weeks’ time', 14],
  ['the 31st | a month', 31],
])('%s is January’s day %i', (forms, day) => {
  for (const typed of forms.split(' | '))
    expect(readDate(typed, 'UTC', NOW), typed).toEqual({ ok: true, value: Date.UTC(2027, 0, day) });
});

test.each([
  ['next Friday', 'Fri 1 Jan or Fri 8 Jan'],
  ['5/1', 'Tue 5 Jan or Sat 1 May'],
  ['5.1.27', 'Tue 5 Jan or Sat 1 May'],
  ['Fri 16', 'Sat 16 Jan or Fri 15 Jan'],
  ['Fri 16 Jan', 'Sat 16 Jan or Fri 15 Jan'],
])('%j is asked about, and each answer can be typed back', (typed, question) => {
  expect(reasonOf(readDate(typed, 'UTC', NOW))).toContain(`Do you mean ${question}?`);
  for (const answer of question.split(' or ')) expect(readDate(answer, 'UTC', NOW).ok).toBe(true);
});

test.each(['January', '10pm', 'not Friday', 'Friday to Monday', 'soon', '5', 'last Friday', 'next month'])(
  '%j is not guessed at',
  (typed) => {
    expect(reasonOf(readDate(typed, 'UTC', NOW))).toMatch(/is not a day/);
  },
);

test('a span of days ends at midnight across a change of the clocks', () => {
  const march = Date.parse('2027-03-26T23:30+01:00');
  expect(valueOf(readDate('3 days', 'Europe/Berlin', march))).toBe(Date.parse('2027-03-29T00:00+02:00'));
});
