import { z } from 'zod';
import { DEFAULT_MISSION, MISSION_IDS } from './content/missions/list.js';

export const optionsSchema = z.strictObject({
  mission: z.enum(MISSION_IDS).default(DEFAULT_MISSION).describe('What the teams must do before dawn'),
  reactions: z
    .enum(['standing', 'ask'])
    .default('standing')
    .describe('Whether a defender’s choices follow standing orders, or the game waits to ask'),
  rounds: z.int().min(1).max(40).default(12).describe('The round after which dawn breaks'),
  pool: z.int().min(1).max(30).default(14).describe('The most zombies on the board, not counting dead heroes'),
  grace: z.boolean().default(false).describe('Whether a team is safe from zombies and rivals until its first turn'),
  relentless: z.boolean().default(false).describe('Whether every zombie must take all its steps, each towards a hero'),
  crates: z.int().min(1).max(10).default(1).describe('The fewest crates that can win Supply Run'),
  ties: z
    .enum(['zombies', 'wounds', 'teams'])
    .default('zombies')
    .describe('Who wins a tie in Supply Run: the zombies, first the team with fewest wounds, or always a team'),
  keys: z.int().min(1).max(12).default(6).describe('The sets of keys in the heroes’ deck in Last Truck'),
  kills: z.int().min(1).max(50).default(15).describe('The kills that win Hold Out'),
});

export type Options = z.infer<typeof optionsSchema>;
