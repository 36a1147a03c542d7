import { closest, distance } from 'fastest-levenshtein';

const QUOTE_LENGTH = 30;

/** "a, b and c" */
export function listOf(items: readonly string[], last: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

/** "1 zombie", "3 zombies" */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Cuts text to a length in UTF-16 units, never through a surrogate pair. */
export function clipped(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** Something a person typed, short enough to repeat back. */
export function quoted(typed: string): string {
  return `"${clipped(typed, QUOTE_LENGTH)}"`;
}

/** The known word that was probably meant by the typed one. */
export function nearestTo(typed: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const word = typed.toLowerCase();
  const lower = known.map((name) => name.toLowerCase());
  const best = lower.find((name) => word.length > 1 && name.startsWith(word)) ?? closest(word, lower);
  // Two changes make any short word into another, as "undo" into "end", unless they only swap its letters.
  const isJumbled = [...word].sort().join('') === [...best].sort().join('');
  const mostChanges = word.length > 4 || isJumbled ? 2 : Math.min(1, word.length - 1);
  const close = best.startsWith(word) || distance(word, best) <= mostChanges;
  return close ? known[lower.indexOf(best)] : undefined;
}

/** " Did you mean move?" when a known word is close to the typed one, otherwise nothing. */
export function didYouMean(typed: string, known: readonly string[]): string {
  const meant = nearestTo(typed, known);
  return meant ? ` Did you mean ${meant}?` : '';
}

/** In lower case, without the quotes and the closing stop that a phone or a habit adds. */
export function unpunctuated(typed: string): string {
  return typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^[\s'"‘’“”`]+|[\s'"‘’“”`.!?,;]+$/g, '');
}

export function yesOrNo(word: string): boolean | undefined {
  return /^(true|yes|on)$/.test(word) ? true : /^(false|no|off)$/.test(word) ? false : undefined;
}
