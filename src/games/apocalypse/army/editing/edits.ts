import { ok, type Result, refused } from '../../../../util/result.js';
import { quoted } from '../../../../util/words.js';
import { type Army, armySchema } from '../army.js';
import { checked } from '../checked.js';
import { slugOf } from '../profile.js';
import { isTextList, NO_STAT_LINES } from '../roster/text-list.js';
import { COMMAND_EDITS } from './command-edits.js';
import { BadEdit, type Edit, type Hint, oneAmong } from './edit.js';
import { OUTFIT_EDITS } from './outfit-edits.js';
import { UNIT_EDITS } from './unit-edits.js';

const EDITS = new Map<string, Edit>(Object.entries({ ...UNIT_EDITS, ...OUTFIT_EDITS, ...COMMAND_EDITS }));
const SEPARATOR = /[;\r\n]/;
/** A comma, a full stop, "and" or "then" parts two edits too, where the name of an edit follows it. */
const PAUSE = new RegExp(
  `(?:[,.] ?(?:and )?(?:then )?| and (?:then )?| then )(?=(?:${[...EDITS.keys()].join('|')})(?:[ .,]|$))`,
  'gi',
);

export const EDIT_FORMS = [...EDITS].map(([name, { usage, summary }]) => `${`${name} ${usage}`.trim()}: ${summary}`);

function wordsIn(text: string): string[] {
  return text.split(/\s+/).filter(Boolean);
}

function applyEdit(army: Army, text: string): void {
  const [typed, ...words] = wordsIn(text.replace(/[.,]\s*$/, ''));
  if (typed === undefined) return;
  const name = oneAmong(typed, [...EDITS.keys()], 'an edit');
  const edit = EDITS.get(name) as Edit;
  if (words.length < edit.needs) throw new BadEdit(`Something is missing. The edit is ${name} ${edit.usage}.`);
  edit.apply(army, words);
}

function applyAll(army: Army, texts: readonly string[], named: boolean): Result<Army> {
  const edited = structuredClone(army);
  for (const text of texts) {
    try {
      applyEdit(edited, text);
    } catch (error) {
      if (!(error instanceof BadEdit)) throw error;
      return refused(named ? `${quoted(text.trim())}: ${error.message}` : error.message);
    }
  }
  return ok(edited);
}

/** All of a line's edits, or none. */
export function edit(army: Army, line: string): Result<Army> {
  const sentences = line.split(SEPARATOR).map((sentence) => wordsIn(sentence).join(' '));
  const texts = sentences.flatMap((sentence) => sentence.split(PAUSE));
  const parted = applyAll(army, texts, texts.length > 1);
  // A stat line or a name can hold a comma before such a word as "elites".
  const whole = parted.ok || texts.length === sentences.length ? parted : applyAll(army, sentences, true);
  if (whole.ok) return checked(armySchema, whole.value);
  return isTextList(line) && !EDITS.has(slugOf(wordsIn(line)[0] ?? '')) ? refused(NO_STAT_LINES) : parted;
}

function hintsAfter(army: Army, [name, ...words]: readonly string[]): readonly Hint[] {
  if (name === undefined) return [...EDITS].map(([word, { summary }]) => ({ word, detail: summary }));
  return EDITS.get(name)?.next?.(army, words) ?? [];
}

/** Discord trims what is typed, so a word that is already whole is also offered with what can follow it. */
export function suggest(army: Army, line: string): { line: string; detail?: string }[] {
  const pauses = [...line.matchAll(PAUSE)].map(({ index, 0: pause }) => index + pause.trimEnd().length);
  const cut = Math.max(line.lastIndexOf(';') + 1, ...pauses);
  const earlier = edit(army, line.slice(0, cut).replace(/(,? and)?( then)?$/i, ''));
  if (!earlier.ok) return [];
  const words = wordsIn(line.slice(cut).toLowerCase());
  const continued = (before: readonly string[], start: string): { line: string; detail?: string }[] =>
    hintsAfter(earlier.value, before)
      .filter(({ word }) => word.startsWith(start) || word.includes(`-${start}`))
      .map(({ word, detail }) => ({ line: `${line.slice(0, cut)} ${[...before, word].join(' ')}`.trim(), detail }));
  const last = /\s$/.test(line) ? undefined : words.at(-1);
  const finished = last === undefined ? [] : continued(words.slice(0, -1), last);
  const whole = finished.some((each) => each.line.endsWith(` ${last}`) || each.line === last);
  const following = whole || finished.length === 0 ? continued(words, '') : [];
  return whole && words.length === 1 && following.length > 0 ? following : [...finished, ...following];
}
