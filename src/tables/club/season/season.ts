import { z } from 'zod';

export const SEASON_PACES = ['daily', 'relaxed'] as const;

/** Two players, by their numbers, in the order of the season's `seats`. */
const fixtureSchema = z.object({ round: z.int(), players: z.tuple([z.int(), z.int()]) });
export type Fixture = z.infer<typeof fixtureSchema>;

/** A league in which everyone plays everyone once. It holds no results: those are its tables'. */
export const seasonSchema = z.object({
  id: z.string(),
  guildId: z.string(),
  channelId: z.string(),
  name: z.string(),
  gameId: z.string(),
  seats: z.tuple([z.string(), z.string()]),
  pace: z.enum(SEASON_PACES),
  /** The most games that one player has at a time. */
  atOnce: z.int(),
  phase: z.enum(['sign-up', 'running', 'finished', 'cancelled']),
  createdAt: z.number(),
  endedAt: z.number().optional(),
  /** `null` is someone who has been forgotten. */
  organiser: z.string().nullable(),
  players: z.array(z.object({ user: z.string().nullable(), isOut: z.boolean() })),
  fixtures: z.array(fixtureSchema),
  /** Since when its next table could not be opened. */
  stuckSince: z.number().optional(),
  /** Its live post. */
  messageId: z.string().optional(),
  isWinnerPosted: z.boolean().optional(),
});
export type Season = z.infer<typeof seasonSchema>;

export function isOpen({ phase }: Season): boolean {
  return phase === 'sign-up' || phase === 'running';
}

/** It follows from the fixture, so that no crash and no second process can open one twice. */
export function tableIdOf({ id }: Season, fixture: number): string {
  return id + fixture.toString(16).padStart(2, '0');
}
