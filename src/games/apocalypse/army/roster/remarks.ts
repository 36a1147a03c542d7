import { clipped } from '../../../../util/words.js';
import { LONGEST_REMARK } from '../army.js';

/** A line each, in this order: what changes play comes first. */
const HEADINGS = {
  edition: 'Another edition, read by 7th-edition rules',
  total: 'The total differs',
  blank: 'No profile in the file, so they cannot play until you type one',
  borrowed: 'No profile of their own in the file',
  unarmed: 'No weapon in the file',
  weapon: 'Weapons left out',
  value: 'Values guessed',
  carrier: 'The file does not say who carries these',
  profile: 'Second profiles left out',
  charge: 'Paid for, and of no effect',
  slot: 'Taken as Troops',
  rule: 'Special rules that this game lacks',
  wargear: 'Wargear and options of no effect here',
} as const;

/** Notes, for the player, something that the import left out or guessed. */
export type Remark = (kind: keyof typeof HEADINGS, item: string) => void;

/** As many items as fit, and the number of the rest. */
function lineOf(heading: string, items: readonly string[]): string {
  let line = `${heading}: `;
  for (const [index, item] of items.entries()) {
    const longer = `${line}${index > 0 ? '; ' : ''}${clipped(item, 200)}`;
    if (longer.length > LONGEST_REMARK - 20) return `${line}; and ${items.length - index} more`;
    line = longer;
  }
  return line;
}

export function newRemarks(): { remark: Remark; lines: () => string[] } {
  const noted = new Map<string, Set<string>>();
  return {
    remark: (kind, item) => void noted.set(kind, (noted.get(kind) ?? new Set<string>()).add(item)),
    lines: () =>
      Object.entries(HEADINGS).flatMap(([kind, heading]) => {
        const items = noted.get(kind);
        return items ? lineOf(heading, [...items]) : [];
      }),
  };
}
