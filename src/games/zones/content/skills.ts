import { z } from 'zod';

export const SKILLS = {
  brawler: 'one free melee attack a turn',
  gunner: 'one free shot a turn',
  scout: 'one action of movement a turn is free',
  scavenger: 'searching costs no action',
  quick: 'one more action a turn',
  sprinter: 'moves two zones for an action',
  nimble: 'pays nothing extra to leave zombies',
  frenzy: 'one more die in melee',
  barrage: 'one more die a shot',
  duellist: 'melee dice hit on one less',
  marksman: 'ranged dice hit on one less',
  strong: 'one more damage in melee',
  deadeye: 'picks the targets of shots, and never hits a friend with one',
  farsight: 'shoots one zone further',
  quiet: 'weapons and doors leave no noise token',
  locksmith: 'opens doors silently without a weapon, and can close them',
  tough: 'ignores the first wound of each round',
  thorough: 'one more card a search',
} as const;

export type Skill = keyof typeof SKILLS;
const NAMES = Object.keys(SKILLS) as Skill[];

export const skillSchema = z.enum(NAMES, `expected a skill: ${NAMES.join(', ')}`);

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
