import { type Document, isScalar, visit, type YAMLError } from 'yaml';
import { groupedBy } from '../../util/lists.js';
import { quoted } from '../../util/words.js';

export interface Slip {
  readonly offset: number;
  readonly message: string;
}

const NEEDS_QUOTES = 'put this value in quotes, as it has a sign that means something in YAML';
const SLIPS: Partial<Record<YAMLError['code'], string>> = {
  BAD_INDENT: 'this line is not indented like those beside it',
  TAB_AS_INDENT: 'indent with spaces, not tabs',
  BLOCK_AS_IMPLICIT_KEY: 'this line or the next is indented wrongly, or a value with ": " in it needs quotes',
  MULTILINE_IMPLICIT_KEY: 'expected "key: value", with a space after the colon',
  BLOCK_IN_FLOW: 'a comma or a closing bracket is missing, or a value with ": " in it needs quotes',
  MULTIPLE_DOCS: 'a line of --- starts a second document, and a file holds one',
  BAD_DQ_ESCAPE: 'inside double quotes, write a backslash twice',
  BAD_SCALAR_START: NEEDS_QUOTES,
  BAD_ALIAS: NEEDS_QUOTES,
  TAG_RESOLVE_FAILED: NEEDS_QUOTES,
};

/** One code covers every missing character, so the parser's message must tell which. */
function plainly({ code, message }: YAMLError): string {
  if (code !== 'MISSING_CHAR') return SLIPS[code] ?? 'this cannot be read: check its quotes, brackets and indentation';
  if (/quote/.test(message)) return 'a quote is not closed';
  if (/comment/i.test(message)) return 'a # needs a space before it';
  return /flow/i.test(message)
    ? 'a comma or a colon is missing'
    : 'expected "key: value", or "- " before an entry of a list';
}

/**
 * The errors that report an unclosed [ or {. They share their codes with other mistakes, so each is found from its
 * collection, whose source token the parser must have kept.
 */
function unclosedBracketErrors(document: Document): Set<YAMLError | undefined> {
  const errorsAt = groupedBy(document.errors, ({ pos }) => pos[0]);
  const found = new Set<YAMLError | undefined>();
  visit(document, {
    Collection(_, collection) {
      const { srcToken: token, range } = collection;
      if (token?.type !== 'flow-collection' || !range) return;
      if (token.end[0]?.source === (token.start.source === '[' ? ']' : '}')) return;
      // Errors at one offset are listed from the inside out: an unclosed quote, the bracket, the block around it.
      const atEnd = errorsAt.get(range[1]) ?? [];
      found.add(
        collection === document.contents
          ? atEnd.findLast(({ code }) => code === 'MISSING_CHAR')
          : atEnd.find((error) => error.code === 'BAD_INDENT' && !found.has(error)),
      );
    },
  });
  return found;
}

/** The parser's errors, each where its writer should look, and without those that only follow from an earlier one. */
export function slipsIn(text: string, document: Document): Slip[] {
  const slips: Slip[] = [];
  if (document.errors.length === 0) return slips;
  const unclosedBrackets = unclosedBracketErrors(document);
  let ignoreUntil = -1;
  for (const error of document.errors) {
    const { code, pos } = error;
    // The parser notices an unclosed bracket only at the next token, which may be lines below.
    const unclosed = unclosedBrackets.has(error);
    const offset = unclosed ? text.slice(0, pos[0]).trimEnd().length : pos[0];
    if (offset <= ignoreUntil && code !== 'TAB_AS_INDENT') continue;
    slips.push({ offset, message: unclosed ? 'a [ or { is not closed' : plainly(error) });
    // Wrong indentation causes false errors up to the next unindented key, and any other slip to the end of its line.
    const recovery = code.endsWith('INDENT') && !unclosed ? /\n(?=\w)|$/g : /\n|$/g;
    recovery.lastIndex = Math.max(offset, ignoreUntil);
    ignoreUntil = recovery.exec(text)?.index ?? text.length;
  }
  return slips;
}

/** Inside { }, a comma ends text that has no quotes, and the rest of the sentence is read as a key with no value. */
export const CUT_AT_COMMA = 'this has no value: if it is part of the text before its comma, put that text in quotes';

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
