import { z } from 'zod';

export const FAMILY = 4;

export const optionsSchema = z.strictObject({
  threshold: z.int().min(2).max(20).default(6).describe('How many zombies and packs overrun a room'),
  hints: z.boolean().default(false).describe('Whether the madmen are shown their longest chains'),
  extraPacks: z.int().min(0).max(4).default(2).describe('With two players, more packs in the east and west rooms'),
  bloodlust: z.int().min(0).max(8).default(2).describe('The most packs at which madmen can kill Campbells'),
  truce: z.int().min(0).max(200).default(1).describe('The opening rounds in which no madman can be shot'),
  campbells: z.int().min(1).max(FAMILY).default(FAMILY).describe('How many Campbells start'),
  shots: z.int().min(1).max(FAMILY).default(FAMILY).describe('How many Campbells may shoot or build in one turn'),
  guards: z.int().min(0).max(8).default(4).describe('Zombies that start in each corner room'),
  strays: z.int().min(0).max(40).default(6).describe('Zombies that start outside, besides those at the doors'),
  dice: z.int().min(1).max(6).default(3).describe('Dice that the Campbells roll for their steps'),
  victims: z
    .int()
    .min(0)
    .max(FAMILY)
    .default(0)
    .describe('The zombies or madmen win by killing so many Campbells, and any escape wins; 0 for the long goals'),
  rounds: z.int().min(1).max(200).default(60).describe('The round after which the game is a draw'),
});

export type Options = z.infer<typeof optionsSchema>;
