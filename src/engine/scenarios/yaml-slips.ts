import { type Document, isScalar, visit, type YAMLError } from 'yaml';
import { quoted } from '../../util/words.js';

export interface Slip {
  readonly offset: number;
  readonly message: string;
}

/** The parser's errors without those that only follow from another, each where its writer should look. */
export function slipsIn(text: string, errors: readonly YAMLError[]): Slip[] {
  const slips: Slip[] = [];
  let upsetUntil = -1;
  for (const { code, message, pos } of errors) {
    // An open bracket is noticed only at whatever comes next.
    const unclosed = message.startsWith('Flow');
    const offset = unclosed ? text.slice(0, pos[0]).trimEnd().length : pos[0];
    if (offset <= upsetUntil && code !== 'TAB_AS_INDENT') continue;
    slips.push({ offset, message });
    // Wrong indentation upsets the parser until the next key in the margin, and any other slip for its line.
    const recovery = code.endsWith('INDENT') && !unclosed ? /\n(?=\w)|$/g : /\n|$/g;
    recovery.lastIndex = Math.max(offset, upsetUntil);
    upsetUntil = recovery.exec(text)?.index ?? text.length;
  }
  return slips;
}

/** None in a document with errors, whose keys may have been read into the wrong maps. */
export function repeatedKeysIn(document: Document): Slip[] {
  const slips: Slip[] = [];
  if (document.errors.length > 0) return slips;
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { value, range } of items.map(({ key }) => key).filter(isScalar)) {
        if (seen.has(value))
          slips.push({ offset: range?.[0] ?? 0, message: `${quoted(String(value))} is written twice` });
        seen.add(value);
      }
    },
  });
  return slips;
}
