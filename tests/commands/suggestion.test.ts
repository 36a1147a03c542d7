import { expect, test } from 'vitest';
import { labelOfSuggestion, withoutNotes } from '../../src/commands/suggestion.js';
import { startShamble } from '../support/shamble.js';

test.each([
  { value: 'a1' },
  { value: 'add', detail: 'one, or more; ‹any› kind' },
  { value: 'add', detail: 'x'.repeat(200) },
  { value: 'x'.repeat(98), detail: 'no room for this' },
])('a label fits, and reads back as its value', (suggestion) => {
  const label = labelOfSuggestion(suggestion);
  expect(label.length).toBeLessThanOrEqual(100);
  expect(withoutNotes(label)).toBe(suggestion.value);
});

test('options that are picked one after another all count', async () => {
  const shamble = await startShamble();
  const [ada] = shamble.users;
  const pick = async (option: string, typed: string) =>
    (await ada.autocomplete('game new', { game: 'stomp', [option]: typed }, option)).choices[0]!;
  const first = await pick('options', 'setup');
  expect(first.name).toMatch(/^setup: manual ‹.+›$/);
  const options = `${first.name}, bites: 2`;
  await shamble.slash(ada, 'game new', { game: 'stomp', options, seat: await pick('seat', 'host') });
  const { table } = await shamble.table();
  expect(table.settings.options).toEqual({ setup: 'manual', bites: 2 });
  expect(table.seats.flatMap(({ players }) => players)).toEqual([]);
});
