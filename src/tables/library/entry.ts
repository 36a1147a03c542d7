import { z } from 'zod';
import type { ReadonlyOf } from '../../util/schemas.js';

/** What everyone on its server may see of an upload. Its text is its author's. */
export const summarySchema = z.object({
  kind: z.enum(['mission', 'campaign']),
  title: z.string(),
  story: z.string(),
  missions: z.int(),
});
export type Summary = ReadonlyOf<typeof summarySchema>;

interface Tally {
  readonly won: number;
  readonly played: number;
}

export interface LibraryEntry extends Summary {
  readonly id: string;
  readonly guildId: string;
  readonly gameId: string;
  readonly author: string;
  readonly addedAt: number;
  readonly bots: Tally & { readonly isPlaying: boolean };
  readonly tables: Tally;
}
