import { type Result, refused } from '../../../../util/result.js';
import { quoted } from '../../../../util/words.js';
import { type Army, armySchema } from '../army.js';
import { checked } from '../checked.js';
import { COMMAND_EDITS } from './command-edits.js';
import { BadEdit, type Edit, type Hint, oneAmong } from './edit.js';
import { OUTFIT_EDITS } from './outfit-edits.js';
import { UNIT_EDITS } from './unit-edits.js';

const EDITS = new Map<string, Edit>(Object.entries({ ...UNIT_EDITS, ...OUTFIT_EDITS, ...COMMAND_EDITS }));
const SEPARATOR = /[;\r\n]/;

export const EDIT_FORMS = [...EDITS].map(([name, { usage, summary }]) => `${`${name} ${usage}`.trim()}: ${summary}`);

function wordsIn(text: string): string[] {
  return text.split(/\s+/).filter(Boolean);
}

function applyEdit(army: Army, text: string): void {
  const [typed, ...words] = wordsIn(text);
  if (typed === undefined) return;
  const name = oneAmong(typed, [...EDITS.keys()], 'an edit');
  const edit = EDITS.get(name) as Edit;
  if (words.length < edit.needs) throw new BadEdit(`Something is missing. The edit is ${name} ${edit.usage}.`);
  edit.apply(army, words);
}

/** All of a line's edits, or none. */
export function edit(army: Army, line: string): Result<Army> {
  const edited = structuredClone(army);
  const texts = line.split(SEPARATOR);
  for (const text of texts) {
    try {
      applyEdit(edited, text);
    } catch (error) {
      if (!(error instanceof BadEdit)) throw error;
      return refused(texts.length > 1 ? `${quoted(text.trim())}: ${error.message}` : error.message);
    }
  }
  return checked(armySchema, edited);
}

function hintsAfter(army: Army, [name, ...words]: readonly string[]): readonly Hint[] {
  if (name === undefined) return [...EDITS].map(([word, { summary }]) => ({ word, detail: summary }));
  return EDITS.get(name)?.next?.(army, words) ?? [];
}

/** Discord trims what is typed, so a word that is already whole is also offered with what can follow it. */
export function suggest(army: Army, line: string): { line: string; detail?: string }[] {
  const cut = line.lastIndexOf(';') + 1;
  const earlier = edit(army, line.slice(0, cut));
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
