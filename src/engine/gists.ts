import { z } from 'zod';
import type { ReadonlyOf } from '../util/schemas.js';

/**
 * `major` is for deaths and turning points, and `notable` for wounds, finds and progress. Both lead a post.
 * `minor` is for moves, which the picture shows, and `filler` is told only if its heading has nothing else. The rest
 * has no weight.
 */
export const weightSchema = z.enum(['filler', 'minor', 'notable', 'major']);
export type Weight = z.infer<typeof weightSchema>;

const countSchema = z.object({
  /** The whole phrase for one: "a crate". */
  one: z.string(),
  /** What follows a greater number: "crates". */
  many: z.string(),
  /** A number adds up. A list of ids counts each thing once, however often it comes. */
  count: z.union([z.int(), z.array(z.int())]),
});
export type Count = ReadonlyOf<typeof countSchema>;

const termsSchema = z.union([z.string(), z.array(z.union([z.string(), countSchema]))]);
export type Terms = ReadonlyOf<typeof termsSchema>;

/**
 * What a post says of an event, without its dice. Those with the same `did` become one sentence, in which names are
 * listed and counts are added: "Ann killed 3 walkers, and Bob 1 runner."
 */
export const gistSchema = z.object({
  /** Without it, the seat or phase under which the event is told. With an empty list, `did` is a whole sentence. */
  who: termsSchema.optional(),
  /** In the past tense, and in the singular: "went", "was wounded". */
  did: z.string(),
  /** With its preposition, if it needs one: "to c4". */
  what: termsSchema.optional(),
  weight: weightSchema.optional(),
  /** What it is about, such as where Ann stands. A later gist on all these topics replaces it, unless that has a count. */
  topics: z.array(z.string()).optional(),
  /** The seats whose recaps open with it, if not those that the event affects. */
  seats: z.array(z.string()).optional(),
});
export type Gist = ReadonlyOf<typeof gistSchema>;

/** "1 zombie", "3 zombies". It is empty for none. */
export function countOf(count: Count['count'], noun: string, one = `1 ${noun}`): Count[] {
  return count === 0 ? [] : [{ one, many: `${noun}s`, count }];
}

/** A gist that is not merged with any but its own repeats. */
export function sentence(text: string, weight?: Weight): Gist {
  return { who: [], did: text, weight };
}

export function placeTopic(piece: string): string {
  return `${piece} place`;
}

export function healthTopic(piece: string): string {
  return `${piece} health`;
}

/** A piece's death or escape outdates its moves and its wounds. */
export function fateTopics(piece: string): string[] {
  return [placeTopic(piece), healthTopic(piece)];
}

const ROUNDS_OF_WARNING = 3;

/** For a game against the clock. The picture has the round, so it is news only near the end. */
export function roundsLeft(round: number, rounds: number): Gist[] {
  const left = rounds - round + 1;
  const text = left === 1 ? 'This is the last round.' : `${left} rounds are left.`;
  return left <= ROUNDS_OF_WARNING ? [{ ...sentence(text, 'notable'), topics: ['round'] }] : [];
}
