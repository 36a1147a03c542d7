import { z } from 'zod';

export const optionsSchema = z.strictObject({
  noise: z
    .enum(['weapon', 'shot', 'unit'])
    .default('weapon')
    .describe('Whether noise is counted for each weapon fired, each shot or each unit'),
  resilience: z.boolean().default(false).describe('Whether a grunt keeps its 4+ save against a Lethal Blow'),
  attackers: z.int().min(0).max(500).default(0).describe('The most zombies of a horde that attack; 0 is all of them'),
  bites: z.boolean().default(false).describe("Whether a zombie's 6 to wound allows no save or Feel No Pain"),
  headshots: z.boolean().default(false).describe('Whether a shot that wounds a grunt kills it, except in overwatch'),
  surge: z.boolean().default(false).describe('Whether a horde that has won a fight may move on into the next unit'),
  spawn: z
    .enum(['original', 'even'])
    .default('original')
    .describe('Whether the number of new grunts is evened out for the size of the table'),
  firstZombie: z.boolean().default(false).describe('Whether the First Zombie takes the field'),
  units: z.int().min(0).max(120).default(0).describe('The most units that an army may have; 0 is any number'),
  firepower: z
    .int()
    .min(0)
    .max(500)
    .default(0)
    .describe('The most firepower, in average kills a turn, that a list may have; 0 is any'),
  ladders: z
    .enum(['steps', 'total'])
    .default('steps')
    .describe('Whether a stepped upgrade costs every step, or only the last'),
  zone: z.int().min(8).max(20).default(12).describe('The width of the extraction zone, in inches'),
});

export type Options = z.infer<typeof optionsSchema>;

/** The preset that a lobby has unless its host asks for another. */
export const BALANCED_OPTIONS = {
  headshots: true,
  bites: true,
  surge: true,
  spawn: 'even',
  units: 6,
  firepower: 15,
} as const satisfies Partial<Options>;
