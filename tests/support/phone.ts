import { expect } from 'vitest';
import { rowsOf } from '../../src/commands/format/phone.js';

/** At most 12 lines and half a phone's screen, with no paragraph, nothing said twice, and no slip of wording. */
export function expectGlanceable(text: string, mostRows = 18) {
  const lines = text.split('\n');
  expect(lines.length, text).toBeLessThanOrEqual(12);
  expect(rowsOf(text), text).toBeLessThanOrEqual(mostRows);
  expect(Math.max(...lines.map(rowsOf)), text).toBeLessThanOrEqual(5);
  expect(new Set(lines).size, text).toBe(lines.length);
  expect(text).not.toMatch(/undefined|NaN|\[object| {2}|\.\.| [.,]|\b0 \w+s\b(?!, none)|Nothing to tell/);
}
