import { unique } from '../../../util/lists.js';
import { capitalised } from '../../../util/words.js';
import { isSurvivor } from '../rules/board/units.js';
import type { State } from '../state.js';

/** The ways to shorten a name to two characters, best first. "dockers" is "Do", and "dockers2" is "D2". */
function shortenings(name: string): string[] {
  const [first = '', ...rest] = name.replace(/[^\p{L}\p{N}]/gu, '');
  const number = /\d$/.exec(name) ?? [];
  return [...number, ...rest, ...'23456789'].map((second) => capitalised(first) + second.toLowerCase());
}

/**
 * By unit name, a mark that no other unit has. Units are taken in the order in which they were mustered, with the dead,
 * so that each keeps its mark for the whole game.
 */
export function unitMarks({ kinds, units }: State): Map<string, string> {
  const names = unique([
    ...kinds.flatMap(({ home }) => home ?? []),
    ...units.filter(isSurvivor).map(({ name }) => name),
  ]);
  const marks = new Map<string, string>();
  for (const name of names) {
    const taken = [...marks.values()];
    marks.set(name, shortenings(name).find((mark) => !taken.includes(mark)) ?? String(marks.size));
  }
  return marks;
}
