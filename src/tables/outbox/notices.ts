import { z } from 'zod';
import { sceneSchema } from '../../engine/scene.js';
import type { ReadonlyOf } from '../../util/schemas.js';
import { situationSchema } from '../campaign/campaign.js';
import { phraseSchema } from '../phrase.js';
import { chapterSchema, playedBySchema } from '../play/story.js';

/** How a board is shown: as text, whole, or zoomed to some squares. */
const look = z.union([z.enum(['text', 'whole']), z.object({ around: z.array(z.string()) })]);
export type Look = ReadonlyOf<typeof look>;

const awaitedSeat = z.object({
  seat: z.string(),
  turn: z.string(),
  label: z.string(),
  task: z.string(),
  offTurn: z.boolean().optional(),
  /** Set if a bot or a plan plays this turn. `players` is then empty. */
  hand: playedBySchema.optional(),
  players: z.array(z.string()),
  deadline: z.number().nullable(),
  /** Set if all its players are away. */
  awayUntil: z.number().optional(),
});
export type AwaitedSeat = ReadonlyOf<typeof awaitedSeat>;

const ping = z.object({
  user: z.string(),
  /** When their quiet hours begin. A message that is held up past this does not notify them. */
  until: z.number().nullable(),
});
export type Ping = ReadonlyOf<typeof ping>;

const gameResult = z.object({
  summary: z.string(),
  winners: z.array(phraseSchema),
  others: z.array(phraseSchema),
  turningPoints: z.array(z.string()),
  secret: z.string(),
  /** The players' new ratings, if it changed any. */
  ratings: phraseSchema.optional(),
});
export type GameResult = ReadonlyOf<typeof gameResult>;

const boardNotice = z.object({
  kind: z.literal('board'),
  turns: z.object({ first: z.int(), last: z.int() }),
  chapters: z.array(chapterSchema),
  scene: sceneSchema,
  awaited: z.array(awaitedSeat),
  pings: z.array(ping),
  preface: phraseSchema.optional(),
  /** The hash of the dice secret, on a game's first board. */
  commitment: z.string().optional(),
  result: gameResult.optional(),
});
export type BoardNotice = ReadonlyOf<typeof boardNotice>;

export const reasonSchema = z.enum(['turn', 'plan-stopped', 'absence-spent', 'reminder', 'nudge']);

/** Asks one seat's players to take their turn. */
const callNotice = z.object({
  kind: z.literal('call'),
  why: reasonSchema,
  awaited: awaitedSeat,
  pings: z.array(ping),
  /** To the one person in `pings`, and in the channel if that fails. */
  direct: z.boolean().optional(),
});
export type CallNotice = ReadonlyOf<typeof callNotice>;

/** A reminder or a nudge, and not the first word of something. */
export function isReminder(notice: Notice): boolean {
  return notice.kind === 'call' && (notice.why === 'reminder' || notice.why === 'nudge');
}

/** The button that goes with a piece of news. */
export const offerSchema = z.enum(['resume', 'take-back']);

const newsNotice = z.object({
  kind: z.literal('news'),
  text: phraseSchema,
  offer: offerSchema.optional(),
  /** The seat that can be taken back. */
  seat: z.string().optional(),
  pings: z.array(ping).default([]),
  /** The news for whoever is pinged, in words that name nobody. */
  brief: z.string().optional(),
  /** The table has had it, and this is for someone who was resting. */
  isRepeat: z.boolean().optional(),
});
export type NewsNotice = ReadonlyOf<typeof newsNotice>;

const proposalNotice = z.object({
  kind: z.literal('proposal'),
  id: z.string(),
  text: phraseSchema,
  pings: z.array(ping),
  isRepeat: z.boolean().optional(),
});
export type ProposalNotice = ReadonlyOf<typeof proposalNotice>;

/** Those that can carry a ping without a board. */
export const pingingNoticeSchema = z.discriminatedUnion('kind', [callNotice, proposalNotice, newsNotice]);
export type PingingNotice = ReadonlyOf<typeof pingingNoticeSchema>;

/** A player's ring round a square, or arrow from it. */
const pointNotice = z.object({
  kind: z.literal('point'),
  by: z.string(),
  at: z.string(),
  to: z.string().optional(),
  caption: z.string().optional(),
  scene: sceneSchema,
});
export type PointNotice = ReadonlyOf<typeof pointNotice>;

/** Orders that are proposed to a seat, with its counter and their previews' digests at the time. */
export const tipSchema = z.object({ by: z.string(), line: z.string(), digests: z.array(z.string()), counter: z.int() });

export const tipNotice = tipSchema.extend({
  kind: z.literal('tip'),
  seat: z.string(),
  players: z.array(z.string()),
  previews: z.array(z.string()),
  scene: sceneSchema,
});
export type TipNotice = ReadonlyOf<typeof tipNotice>;

/** What follows one of a campaign's tables. */
const campaignNotice = z.object({
  kind: z.literal('campaign'),
  situation: situationSchema,
  /** If the table's mission did not count, it is offered again. */
  counted: z.boolean(),
  /** The closing picture. */
  scene: sceneSchema.optional(),
});
export type CampaignNotice = ReadonlyOf<typeof campaignNotice>;

/** A public message, as the outbox keeps it. It holds nothing that only some seats may know. */
export const noticeSchema = z.discriminatedUnion('kind', [
  /** Drawn from the table as it is when sent. */
  z.object({ kind: z.literal('lobby') }),
  boardNotice,
  z.object({ kind: z.literal('shared'), by: z.string(), scene: sceneSchema, look }),
  pointNotice,
  tipNotice,
  campaignNotice,
  newsNotice,
  proposalNotice,
  callNotice,
  /** Says, outside its channel, that the game is stranded. `parentId` is the channel that a deleted thread was in. */
  z.object({
    kind: z.literal('alert'),
    parentId: z.string().optional(),
    /** Those who slept through the first alert. Without this it is for everyone. */
    woken: z.array(z.string()).optional(),
  }),
  /** No message: it adds a person to the game's thread. */
  z.object({ kind: z.literal('welcome'), user: z.string() }),
]);
export type Notice = ReadonlyOf<typeof noticeSchema>;
export type PostedNotice = Exclude<Notice, { kind: 'welcome' }>;
