import { z } from 'zod';

export const optionsSchema = z.strictObject({
  setup: z.enum(['random', 'manual']).default('random').describe('Whether chance or the players lay out the board'),
  survivors: z
    .int()
    .min(1)
    .max(3)
    .default(1)
    .describe('The fewest survivors; 3 shares three among however many play them'),
  bites: z.int().min(1).max(5).default(3).describe('The bite that turns a survivor'),
  stamina: z.int().min(3).max(7).default(4).describe('A survivor’s action points each turn'),
  spawns: z.int().min(0).max(3).default(1).describe('New zombies a turn, at most one on each side'),
  rounds: z.int().min(1).max(200).default(30).describe('The round after which the helicopter leaves'),
});

export type Options = z.infer<typeof optionsSchema>;
