export const LEVELS = [
  { colour: 'blue', from: 0 },
  { colour: 'yellow', from: 7 },
  { colour: 'orange', from: 19 },
  { colour: 'red', from: 43 },
] as const;

export type Level = (typeof LEVELS)[number]['colour'];

/** 0 for blue, up to 3 for red. */
export function rankOf(xp: number): number {
  return LEVELS.findLastIndex(({ from }) => xp >= from);
}
