// Nothing but their names ties a roster's models to profiles that are written elsewhere in it.

import { slugOf } from '../profile.js';

/** Without a catalogue's notes in brackets, which would crowd a phone's row. */
export function modelNameFor(printed: string): string {
  return slugOf(printed.replace(/(?<=.{3})\(.*/, '')) || 'model';
}

export function isPair(name: string): boolean {
  return /^pair of /i.test(name);
}

/** Without order, case or plural: "Riggers, Harbour" has the words of "Harbour Rigger". */
export function wordsOf(name: string): ReadonlySet<string> {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]{2,}/gu) ?? [];
  return new Set(words.map((word) => word.replace(/men$/, 'man').replace(/(?<=..)[sz]$/, '')));
}

export function keyOf(name: string): string {
  return [...wordsOf(name)].sort().join(' ');
}

export function sharedBy(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const word of a) if (b.has(word)) shared++;
  return shared;
}

export function isPartOf(part: ReadonlySet<string>, whole: ReadonlySet<string>): boolean {
  return part.size > 0 && sharedBy(part, whole) === part.size;
}

/** From 0, with no word in common, to 1. */
export function likeness(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  const shared = sharedBy(a, b);
  return shared && shared / (a.size + b.size - shared);
}

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve'];
const NUMBER = new RegExp(`\\b(\\d+|${NUMBERS.join('|')})\\b`, 'i');

/** The first number in some prose, in digits or as a word. */
export function numberIn(text: string): number | undefined {
  const found = NUMBER.exec(text)?.[0].toLowerCase();
  return found === undefined ? undefined : NUMBERS.indexOf(found) + 1 || Number(found);
}

/** How many a name stands for: "2x Cutter", "Cutter x 2", "Two Cutters" or "Pair of Cutters". */
export function countIn(name: string): number {
  if (isPair(name)) return 2;
  const [, before, after] = /^(?:([2-6]) ?[x×] |.* [x×] ?([2-6])$)/i.exec(name) ?? [];
  return Number(before ?? after ?? (/^(two|three|four) (?!hand)/i.test(name) ? numberIn(name) : 1));
}
