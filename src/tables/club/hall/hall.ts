import { z } from 'zod';

/** A server's channel for finding games. */
export const hallSchema = z.object({
  /** New each time that a hall is set up, which makes a new post. */
  id: z.string(),
  guildId: z.string(),
  /** None once it has been closed. It is deleted when its post has been taken down. */
  channelId: z.string().nullable(),
  roleId: z.string().optional(),
  createdAt: z.number(),
  /** Its live post. `shows` is a checksum of the list as it was at `at`. */
  post: z
    .object({ hallId: z.string(), channelId: z.string(), messageId: z.string(), shows: z.string(), at: z.number() })
    .optional(),
  /** The role has heard of the lobbies that were opened until then, or never will. */
  announcedUntil: z.number(),
  /** The last day's. `host` is a checksum, since a person may ask to be forgotten. */
  announcements: z.array(z.object({ host: z.string(), at: z.number() })),
});
export type Hall = z.infer<typeof hallSchema>;
export type HallPost = NonNullable<Hall['post']>;
