import { describe, expect, test } from 'vitest';
import { ABSENCE_PER_GAME, newClock, runClock } from '../../../src/tables/clocks/clock.js';
import { type Availability, wakingAt } from '../../../src/tables/players/availability.js';
import { DAY, HOUR } from '../../../src/util/time.js';

const at = Date.parse;
const sleeper = (timeZone: string, from = 22, to = 8): Availability => ({
  timeZone,
  quiet: { from: from * 60, to: to * 60 },
});
const stops = (players: Availability[], more = {}) => ({
  players,
  outages: [],
  absenceLeft: ABSENCE_PER_GAME,
  ...more,
});
const deadline = (start: string, players: Availability[], more = {}) =>
  runClock(newClock('daily'), stops(players, more), at(start), { left: 0 }).at;

describe('24 waking hours from noon, with quiet from 22:00 to 08:00', () => {
  test.each([
    ['an ordinary night', 'Europe/Berlin', '2027-01-11T13:00+01:00', '2027-01-13T09:00+01:00'],
    ['the night that is an hour short', 'Europe/Berlin', '2027-03-27T13:00+01:00', '2027-03-29T09:00+02:00'],
    ['the night that is an hour long', 'America/Los_Angeles', '2027-11-06T13:00-07:00', '2027-11-08T09:00-08:00'],
    ['a half-hour zone', 'Asia/Kolkata', '2027-01-11T13:00+05:30', '2027-01-13T09:00+05:30'],
    ['a half-hour change of the clocks', 'Australia/Lord_Howe', '2027-04-03T13:00+11:00', '2027-04-05T09:00+10:30'],
  ])('%s', (_, zone, start, end) => {
    expect(deadline(start, [sleeper(zone)])).toBe(at(end));
  });
});

test('a change of the clocks in waking hours is charged as the time that really passed', () => {
  // Awake from 17:00 to 09:00, which is 15 hours on the spring night and 17 on the autumn one.
  const nightWorker = [sleeper('Europe/Berlin', 9, 17)];
  expect(deadline('2027-03-27T17:00+01:00', nightWorker)).toBe(at('2027-03-29T02:00+02:00'));
  expect(deadline('2027-10-30T17:00+02:00', nightWorker)).toBe(at('2027-11-01T00:00+01:00'));
});

test('quiet hours that end at a time that is skipped end an hour later', () => {
  expect(wakingAt(at('2027-03-28T00:00+01:00'), sleeper('Europe/Berlin', 22, 2.5))).toBe(at('2027-03-28T03:30+02:00'));
});

test('reading a clock on the way does not move its deadline', () => {
  const around = stops([sleeper('Asia/Tokyo')]);
  let reading = { clock: newClock('relaxed'), at: at('2027-01-11T03:17Z') };
  const end = () => runClock(reading.clock, around, reading.at, { left: 0 }).at;
  const first = end();
  while (reading.at + 5 * HOUR < first)
    reading = runClock(reading.clock, around, reading.at, { at: reading.at + 5 * HOUR });
  expect(end()).toBe(first);
});

test('a shared seat’s clock runs while either friend is awake', () => {
  // Both sleep only from 21:00 to 23:00 UTC.
  expect(deadline('2027-01-11T12:00Z', [sleeper('Europe/Berlin'), sleeper('Asia/Tokyo')])).toBe(
    at('2027-01-12T14:00Z'),
  );
});

test('absence stops it only while the seat has absence left', () => {
  const away = [{ awayUntil: at('2027-01-21T00:00Z') }];
  expect(deadline('2027-01-11T00:00Z', away)).toBe(at('2027-01-22T00:00Z'));
  expect(deadline('2027-01-11T00:00Z', away, { absenceLeft: 2 * DAY })).toBe(at('2027-01-14T00:00Z'));
});

test('chasing the night round the world cannot stop it for ever', () => {
  let reading = { clock: newClock('daily'), at: at('2027-01-11T00:00Z') };
  let hours = 0;
  for (; reading.clock.left !== 0; hours++) {
    const night = stops([sleeper('UTC', hours % 24, (hours + 2) % 24)]);
    reading = runClock(reading.clock, night, reading.at, { at: reading.at + HOUR });
  }
  expect(hours).toBe(24 + 38);
});

test('outages are charged to nobody, and once where they overlap', () => {
  const outages = [
    { from: at('2027-01-11T02:00Z'), to: at('2027-01-11T05:00Z') },
    { from: at('2027-01-11T04:00Z'), to: at('2027-01-11T06:00Z') },
  ];
  expect(deadline('2027-01-11T00:00Z', [{}], { outages })).toBe(at('2027-01-12T04:00Z'));
});
