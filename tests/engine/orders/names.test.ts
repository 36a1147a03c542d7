import { expect, test } from 'vitest';
import { isLegalName, nameSchema } from '../../../src/engine/orders/names.js';

test.each(['Ana', 'Gus2', 'C3PO', 'Tom', 'Zoë', 'Mary-Jo', '千秋'])('an order can name a piece %s', (name) => {
  expect(isLegalName(name)).toBe(true);
});

test.each([
  ['To', 'a word that orders skip'],
  ['D4', 'a square'],
  ['Jo2', 'a square on a wide board'],
  ['R2D2', 'two squares'],
  ['a1-b2', 'a move'],
  ['Mary Jo', 'two words'],
  ['Ana;end', 'two orders'],
  ['7', 'a number'],
  ['', 'no word'],
])('%j is no name, for it reads as %s', (name) => {
  expect(isLegalName(name)).toBe(false);
});

test('a name in a file is tidied as orders are, and gets one reason if it is refused', () => {
  const reasons = (name: unknown) =>
    nameSchema(5)
      .safeParse(name)
      .error?.issues.map(({ message }) => message);
  expect(nameSchema(5).parse(' Ａｎｎｉｅ ')).toBe('Annie');
  expect(reasons('R2D2')).toEqual(['expected a name that cannot be misread in an order']);
  for (const name of ['Annika', 'An ni', 7]) expect(reasons(name)).toEqual(['expected one word of up to 5 letters']);
});
