import type { Remark } from './remarks.js';
import { BadRoster, type Sheet } from './tree.js';

const EDITION = 7;
const LIVING = ['ws', 'bs', 's', 't', 'w', 'i', 'a', 'ld'];
const MACHINE = ['bs', 'front', 'side', 'rear', 'hp'];

/** Games of other families have the same letters, but a Move and no unit type, or rolls such as 3+ for skills. */
export function hasSeventhEditionLine({ values }: Sheet): boolean {
  const hasAll = (keys: readonly string[]): boolean => keys.every((key) => values.has(key));
  if (['ws', 'bs'].some((key) => /^\d\+$/.test(values.get(key) ?? ''))) return false;
  const moves = values.has('m') || values.has('move');
  const saves = values.has('save') || values.has('sv');
  return hasAll(MACHINE) || (hasAll(LIVING) && saves && (!moves || values.has('unit-type')));
}

/** Refuses a roster whose stat lines are not ours, and names the edition of one whose lines are only like ours. */
export function checkEdition(system: string, sheets: readonly Sheet[], remark: Remark): void {
  const lines = sheets.filter(hasSeventhEditionLine);
  const edition = Number(/\b(\d+)(?:st|nd|rd|th) ed/i.exec(system)?.[1] ?? EDITION);
  if (lines.length === 0 || edition > EDITION) {
    const what = sheets.length > 0 ? 'whose stat lines this game cannot use' : 'and holds no stat line';
    throw new BadRoster(
      `${system ? `This roster is for ${system}, ${what}.` : 'This roster holds no model that can be read.'} ` +
        'The game needs 7th-edition profiles: WS, BS, S, T, W, I, A, Ld and Save.',
    );
  }
  if (edition !== EDITION || lines.some(({ values }) => values.has('move') || values.has('m')))
    remark('edition', `${system || 'it has no name'}. Its points and stat lines were not made for them`);
}
