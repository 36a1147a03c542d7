import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isUnitName } from '../../../../src/games/apocalypse/army/army.js';
import { slugOf } from '../../../../src/games/apocalypse/army/profile.js';

/** The rule under which version 0.2.0 stored armies. A name is always made a slug first. */
const wasAccepted = (name: string) =>
  /^\p{L}.{2,19}$/u.test(name) && !/^([a-z]{1,2}(0|[1-9]\d{0,2})|wall\d+|([a-z]{1,2}\d+-?){2,})$/.test(name);

test.each([
  ['men', true],
  ['to-arms', true],
  ['d4-crew', true],
  ['wall', true],
  ['ополченцы', true],
  ['ab', false],
  ['ab12', false],
  ['r2d2', false],
  ['wall3', false],
  ['7th-squad', false],
  ['x'.repeat(21), false],
])('%s as the name of a unit: %s', (name, legal) => expect(isUnitName(name)).toBe(legal));

test('the names that stored armies can hold are the legal ones', () => {
  const part = fc.oneof(
    fc.constantFrom('a', 'D', 'to', 'wall', '0', '4', '12', '-', ' ', 'İ', 'ß', '٣', '𐐀'),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const names = fc.array(part, { maxLength: 12 }).map((parts) => slugOf(parts.join('')));
  fc.assert(
    fc.property(names, (name) => isUnitName(name) === wasAccepted(name)),
    { seed: 1, numRuns: 2000 },
  );
});
