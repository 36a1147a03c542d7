import { z } from 'zod';
import { isSquare } from '../board/grid.js';
import { wordsOf } from './notation.js';

/** Whether an order can name a piece by this word. "To", "With", "d4" and "R2D2" would be read as other things. */
export function isLegalName(name: string): boolean {
  const word = name.toLowerCase();
  return /^\p{L}[\p{L}\p{M}\p{N}-]*$/u.test(name) && wordsOf(name)[0] === word && !isSquare(word);
}

/** A piece's name in a file that a person wrote. A stored state takes any string, since this rule may tighten. */
export function nameSchema(longest: number): z.ZodType<string> {
  const oneWord = `expected one word of up to ${longest} letters`;
  return z
    .string(oneWord)
    .trim()
    .normalize('NFKC')
    .regex(new RegExp(`^\\p{L}[\\p{L}\\p{M}\\d]{0,${longest - 1}}$`, 'u'), { error: oneWord, abort: true })
    .refine(isLegalName, 'expected a name that cannot be misread in an order');
}
