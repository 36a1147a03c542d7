// Slips in a written file that leave no doubt of what was meant: a phone's capitals and curly quotes, a number in quotes.

import { type Document, visit } from 'yaml';
import type { z } from 'zod';
import { yesOrNo } from '../../util/words.js';

type Holder = Record<PropertyKey, unknown>;

function isHolder(value: unknown): value is Holder {
  return typeof value === 'object' && value !== null;
}

function holderAt(data: unknown, path: readonly PropertyKey[]): Holder | undefined {
  const found = path.reduce((each, key) => (isHolder(each) && Object.hasOwn(each, key) ? each[key] : undefined), data);
  return isHolder(found) ? found : undefined;
}

function rename(holder: Holder, from: string, to: string): boolean {
  if (from === to || !Object.hasOwn(holder, from) || to in holder) return false;
  holder[to] = holder[from];
  return delete holder[from];
}

/** "Pieces" and "PIECES" become "pieces", and "HullPoints" becomes "hullPoints". */
export function uncapitaliseKeys(data: unknown, keys?: readonly string[]): boolean {
  if (!isHolder(data)) return false;
  const lowered = (key: string): string => key.replace(/^\P{Ll}+$|^./u, (start) => start.toLowerCase());
  return (keys ?? Object.keys(data)).filter((key) => rename(data, key, lowered(key))).length > 0;
}

/** The value that was meant, if the written one is only in another form. */
function meantBy(written: unknown, issue: z.core.$ZodIssue): unknown {
  if (issue.code === 'invalid_type' && issue.expected === 'string')
    return typeof written === 'number' ? String(written) : undefined;
  if (typeof written !== 'string') return undefined;
  const text = written.trim().toLowerCase();
  if (issue.code === 'invalid_type' && issue.expected === 'boolean') return yesOrNo(text);
  if (issue.code === 'invalid_type' && issue.expected === 'number')
    return /^[-+]?\d+$/.test(text) ? Number(text) : undefined;
  const allowed = issue.code === 'invalid_value' ? issue.values : 'options' in issue ? issue.options : undefined;
  return (allowed as unknown[] | undefined)?.find((value) => String(value).toLowerCase() === text);
}

/** Mends in place what an issue complains of, and says whether it could. */
export function repair(data: unknown, issue: z.core.$ZodIssue, within: readonly PropertyKey[] = []): boolean {
  const path = [...within, ...issue.path];
  if (issue.code === 'unrecognized_keys') return uncapitaliseKeys(holderAt(data, path), issue.keys);
  if (issue.code === 'invalid_union' && issue.errors.flat().some((each) => repair(data, each, path))) return true;
  const [holder, key] = [holderAt(data, path.slice(0, -1)), path.at(-1)];
  if (!holder || key === undefined) return false;
  if (typeof key === 'string' && !(key in holder))
    return Object.keys(holder).some((each) => each.toLowerCase() === key.toLowerCase() && rename(holder, each, key));
  const meant = meantBy(holder[key], issue);
  if (meant === undefined || meant === holder[key]) return false;
  holder[key] = meant;
  return true;
}

/** Straightens the curly quotes that enclose a whole value, and leaves those inside a sentence. No offset changes. */
export function withStraightQuotes(text: string, document: Document): string {
  const letters = text.split('');
  visit(document, {
    Scalar(_, { type, range }, path) {
      if (type !== 'PLAIN' || !range) return;
      const inBrackets = path.some((each) => 'flow' in each && each.flow);
      const enclosed = new RegExp(`[“”‘’][^"“”\\\\\\n]{0,1000}?[“”‘’](?= *($|[:#${inBrackets ? ',\\]}' : ''}]))`, 'my');
      enclosed.lastIndex = range[0];
      if (enclosed.test(text)) letters[range[0]] = letters[enclosed.lastIndex - 1] = '"';
    },
  });
  return letters.join('');
}
