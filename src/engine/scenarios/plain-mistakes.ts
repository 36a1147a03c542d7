import { z } from 'zod';
import { counted, listOf } from '../../util/words.js';

const TYPES: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'yes or no',
  array: 'a list',
  tuple: 'a list',
  object: 'keys with their values',
  record: 'keys with their values',
};

const UNITS: Readonly<Record<string, readonly [string, string?]>> = {
  string: ['character'],
  array: ['entry', 'entries'],
};

function amount(origin: string, bound: number | bigint): string {
  const unit = UNITS[origin];
  return unit ? counted(Number(bound), ...unit) : String(bound);
}

/** What was expected, for an issue whose schema has no message of its own. */
export function inPlainWords(issue: z.core.$ZodRawIssue): string {
  const keys = issue.inst instanceof z.ZodObject ? listOf(Object.keys(issue.inst.shape), 'or') : undefined;
  switch (issue.code) {
    case 'unrecognized_keys':
      return keys ? `no such key: expected ${keys}` : 'no such key';
    case 'invalid_type':
      return `expected ${keys ? `keys such as ${keys}` : (TYPES[issue.expected] ?? 'something else')}`;
    case 'too_big':
      return `expected ${issue.inclusive ? 'at most' : 'less than'} ${amount(issue.origin, issue.maximum)}`;
    case 'too_small':
      return `expected ${issue.inclusive ? 'at least' : 'more than'} ${amount(issue.origin, issue.minimum)}`;
    case 'not_multiple_of':
      return `expected a multiple of ${issue.divisor}`;
    case 'invalid_value':
      return `expected ${listOf(issue.values.map(String), 'or')}`;
    case 'invalid_key':
    case 'invalid_element':
      return issue.issues[0]?.message ?? 'this cannot be read';
    case 'invalid_union': {
      if (Array.isArray(issue.options)) return `expected ${listOf(issue.options.map(String), 'or')}`;
      const wanted = issue.errors.flatMap(([first]) => first?.message.replace(/^expected /, '') ?? []);
      return `expected ${listOf([...new Set(wanted)], 'or')}`;
    }
    default:
      return 'this cannot be read';
  }
}
