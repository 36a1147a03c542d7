import { z } from 'zod';
import { LEVELS } from '../engine/bots/bots.js';
import type { Game } from '../engine/game.js';
import { storedStateSchema } from '../engine/stored-state.js';
import { unchanging } from '../util/schemas.js';
import { chainSchema } from './campaign/campaign.js';
import { clockSchema, PACES, type Pace } from './clocks/clock.js';
import { offerSchema, tipSchema } from './outbox/notices.js';
import { type Phrase, phrase, phraseSchema } from './phrase.js';
import { chapterSchema, toldSchema } from './play/story.js';
import { availabilitySchema } from './players/availability.js';
import { decline } from './refusal.js';

export const TIMEOUT_POLICIES = ['bot', 'pause', 'remind'] as const;
export type TimeoutPolicy = (typeof TIMEOUT_POLICIES)[number];

const user = z.string();
const seatId = z.string();
/**
 * A moment, given as the table's `age` at it. Unlike a time of day, it is not brought nearer by an outage or a wrong
 * system clock.
 */
const age = z.number();

const settingsSchema = z.object({
  pace: z.enum(Object.keys(PACES) as Pace[]),
  onTimeout: z.enum(TIMEOUT_POLICIES),
  preset: z.string(),
  options: z.record(z.string(), z.unknown()),
  /** A scenario's own keys, as they were written. */
  scenario: z.unknown().optional(),
  /** The id of the library's entry that the scenario or the campaign is a copy of. */
  library: z.string().optional(),
});
export type Settings = z.infer<typeof settingsSchema>;

const orderSchema = unchanging(z.object({ verb: z.string(), words: z.array(z.string()) }));

/** Private orders for a seat's next turn. */
const planSchema = unchanging(
  z.object({
    orders: z.array(orderSchema),
    automatic: z.boolean(),
    /** Where enemies stood when it was made. */
    enemies: z.array(z.string()),
    /** Why it must not be played without its player. */
    stopped: z.string().optional(),
    /** The seat's turn in which it was made, and for which it is not meant. */
    madeDuring: z.string().optional(),
  }),
);
export type Plan = z.infer<typeof planSchema>;

const pauseSchema = z.object({
  at: age,
  /** Worded to follow "The game is paused:". */
  why: z.string(),
  /** The bot cannot post in its channel. */
  stranded: z.boolean().optional(),
});

const seatSchema = z.object({
  seat: seatId,
  label: z.string(),
  ifEmpty: z.enum(['wait', 'left-out', 'bot']),
  /** Its owner, and then their guests. Any of them may act, and they keep their claim while a bot holds the seat. */
  players: z.array(user),
  bot: z.enum(LEVELS).nullable(),
  standIn: z.object({ user, until: age }).optional(),
  /** Checksums of those who have held it and left. Not their ids, since a person may ask to be forgotten. */
  formerHolders: z.array(z.string()),
  /** For each of its people who came after the start, a random name for this stay of theirs; see seats/links.ts. */
  stays: z.record(user, z.string()).optional(),
  /** The loadout that it brings, which everybody may see. */
  kit: z.unknown().optional(),
  /** The key of the saved loadout that `kit` is a copy of. */
  kitFrom: z.string().optional(),
  /** The other players' yeses to it, as lobby/brought.ts writes them. */
  acceptances: z.array(z.string()).optional(),
  /** Rises whenever the seat's buttons go out of date. */
  counter: z.int(),
  /** Which of its people gave its last orders, when, and as what line. */
  lastOrder: z.object({ user, at: z.number(), line: z.string() }).optional(),
  /** Rises whenever its people or its bot change, so that a story can tell whether a turn was its present holders'. */
  tenure: z.int().optional(),
  /** Its player has given an order, and needs no briefing. */
  briefed: z.boolean(),
  /** Its recap begins after this turn. */
  seenUntil: z.int(),
  timeoutsInARow: z.int(),
  /** The last few times that its people ran out of time. */
  timedOutAt: z.array(z.number()).optional(),
  /** How long the table has waited for its people since one of them was last heard from. */
  silence: z.number(),
  /** Its people were resting when a live clock was started. Until they are back, their hours stop it as at any other pace. */
  excused: z.boolean().optional(),
  /** What its clock had left when its last turn ended, for if that is reopened. */
  timeLeft: z.number().optional(),
  /** When it lately had the bot post for it: a ring, a tip or a change of turn order. */
  postedAt: z.array(age).optional(),
  /** How much longer absence may stop its clock in this game. */
  absenceLeft: z.number(),
  standing: z.record(z.string(), z.string()),
  plan: planSchema.optional(),
  luck: z.object({ dice: z.int(), pips: z.int() }),
  /** In a real contest, whose result this seat's is; see club/entrants.ts. */
  entrant: z
    .object({
      /** Nobody, once they have been forgotten. */
      user: user.nullable(),
      turns: z.int(),
      turnsByOthers: z.int(),
      /** How many log entries there were when they did. */
      gaveUp: z.int().optional(),
    })
    .optional(),
});
export type TableSeat = z.infer<typeof seatSchema>;

const shortcutPlaceSchema = z.object({
  label: z.string(),
  /** Its shortcut's verbs and pieces. */
  kind: z.string(),
  /** Its shortcut gave the last order, so a finger may still be over it. */
  justUsed: z.boolean().optional(),
});
export type ShortcutPlace = z.infer<typeof shortcutPlaceSchema>;

/** A seat that the game waits for, as its `status` gave it, with the clock of that turn. */
const waitSchema = z.object({
  seat: seatId,
  turn: z.string(),
  task: z.string(),
  offTurn: z.boolean().optional(),
  /** A teammate's request, which silence refuses. */
  isRequest: z.boolean().optional(),
  clock: clockSchema,
  openedAt: age,
  reminders: z.int(),
  snoozed: z.boolean().optional(),
  nudgedAt: age.optional(),
  timedOut: z.boolean().optional(),
  /** An earlier chapter has told of something that the seat did in this turn. */
  begun: z.boolean().optional(),
  /** Checksums of those who had this turn and handed it on. They get no fresh clock by taking it back. */
  handedOnBy: z.array(z.string()).optional(),
  /** The other players have been told that they have the host's powers. */
  hostMissed: z.boolean().optional(),
  /** The table has been told that its people are away until then. */
  awayUntil: z.number().optional(),
  /** The teammate whose turn it is put off for. */
  after: seatId.optional(),
  /** The latest orders that a teammate has proposed. `by` is their seat's label. */
  tip: tipSchema.optional(),
  /** Where the panel's shortcuts lay when an order was last tapped. */
  shortcuts: z.array(z.array(shortcutPlaceSchema)).optional(),
});
export type Wait = z.infer<typeof waitSchema>;

const callSchema = z.union([
  z.object({ user, seat: seatId, why: z.literal('absence-spent').optional() }),
  z.object({ user, proposal: z.string() }),
  /** News that went out while they slept, in words that name nobody. */
  z.object({ user, news: z.string(), offer: offerSchema.optional() }),
  /** The alert that the game has lost its channel, if that went out while they slept. */
  z.object({ user, alert: z.object({ parentId: z.string().optional() }) }),
]);
export type Call = z.infer<typeof callSchema>;

const seatChangeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['replace', 'share']), seat: seatId, user }),
  z.object({ kind: z.literal('stand-in'), seat: seatId, user, until: age }),
  /** Someone asks to take over from the bot. */
  z.object({ kind: z.literal('request'), seat: seatId, user }),
  /** An invitation to a lobby. The seat is kept for them. */
  z.object({ kind: z.literal('join'), seat: seatId, user }),
  z.object({ kind: z.literal('bot'), seat: seatId, level: z.enum(LEVELS) }),
]);
export type SeatChange = z.infer<typeof seatChangeSchema>;

/** A change that needs somebody's yes. proposals/consents.ts says whose. */
const proposalSchema = z.object({
  id: z.string(),
  by: user,
  at: age,
  change: z.discriminatedUnion('kind', [
    seatChangeSchema,
    z.object({ kind: z.literal('rewind'), to: z.int() }),
    z.object({ kind: z.literal('live'), onTimeout: settingsSchema.shape.onTimeout }),
  ]),
  /** The question as it was put, unless it is about a seat, whose people may change. */
  wish: phraseSchema.optional(),
  /** When somebody was last pinged for it. */
  pingedAt: age,
  /** Who has said yes, beginning with whoever asked. */
  agreed: z.array(user),
  /** One of them had the host's powers. */
  hostAgreed: z.boolean(),
  /** Until then, an invitation to a campaign's next mission can be dropped only by the person invited. */
  keptUntil: age.optional(),
});
export type Proposal = z.infer<typeof proposalSchema>;
export type ProposedChange = Proposal['change'];

/** All that is known of one game now. It is stored as one JSON document. */
export const tableSchema = z.object({
  id: z.string(),
  gameId: z.string(),
  /** `tableName` also serves a table that has none. */
  name: z.string().optional(),
  guildId: z.string().nullable(),
  channelId: z.string(),
  createdAt: z.number(),
  /** When its clocks were last read. They, and its age, are as of then. */
  readAt: z.number(),
  /** How long the bot has been up since the lobby opened. */
  age: z.number(),
  phase: z.enum(['lobby', 'running', 'paused', 'finished', 'abandoned']),
  pause: pauseSchema.optional(),
  endedAt: z.number().optional(),
  /** There is none once the host has left with no player to follow. */
  host: user.nullable(),
  hostHeardAt: age,
  settings: settingsSchema,
  seats: z.array(seatSchema),
  /** The id of the season whose game it is. It has no host, and its seats do not change hands. */
  season: z.string().optional(),
  campaign: chainSchema.optional(),
  /** Marks a lesson, which is no contest: its dice are scripted, and no result or standing may count it. */
  lesson: z.object({ id: z.string(), edition: z.string(), step: z.int(), done: z.boolean() }).optional(),

  state: storedStateSchema.optional(),
  secret: z.string(),
  /** The dice secrets that a restore has replaced, oldest first. Each gave the rolls before `untilRoll`. */
  earlierSecrets: z.array(z.object({ secret: z.string(), untilRoll: z.int() })),
  /** These four only ever grow, whatever is undone or rewound. */
  counts: z.object({ rolls: z.int(), reveals: z.int(), entries: z.int(), notices: z.int() }),
  /** The number of the stored turn that is under way. */
  turn: z.int(),
  /** What has happened since it began. */
  story: z.array(toldSchema),
  /** Turns that have not been posted yet, because they will share a post with the next bot's. */
  unposted: z.array(chapterSchema),
  rewound: z.boolean().optional(),
  turningPoints: z.array(z.object({ turn: z.int(), text: z.string() })),
  /** The orders that can be taken back, oldest first. They are all one seat's. */
  undoable: z.array(z.object({ seat: seatId, order: orderSchema, entry: z.int(), storyLength: z.int() })),

  waits: z.array(waitSchema),
  /** Turns that stand still, with their clocks, until an off-turn choice has been made or a friend has played. */
  interrupted: z.array(waitSchema),
  /** Pings that are owed, mostly to people who are asleep. */
  calls: z.array(callSchema),
  /** Those who are to be added to the game's thread once they are awake. */
  toWelcome: z.array(user).optional(),
  /** People's hours as they stood when the clocks were last read. */
  availability: z.record(user, availabilitySchema),
  /** Seats that have run out of time since a person last acted. */
  silentSeats: z.array(seatId),
  proposals: z.array(proposalSchema),
  /** How the last few proposals ended, for their posts. One that is not here has lapsed. */
  settled: z.array(z.object({ id: z.string(), outcome: z.enum(['agreed', 'refused', 'replaced']) })).optional(),
  /** The proposals of the last day, for the daily limit. `by` is a checksum of whoever asked. */
  recentProposals: z.array(z.object({ by: z.string(), at: age })),
});
export type Table = z.infer<typeof tableSchema>;

/** A table with its game's state opened. In a lobby there is no state. */
export interface OpenTable {
  readonly table: Table;
  readonly game: Game;
  readonly state: unknown;
}

export function isOver({ phase }: Table): boolean {
  return phase === 'finished' || phase === 'abandoned';
}

/** Its scenario came from a campaign or a library, and its author's stacked decks must stay secret for later tables. */
export function hasSharedScenario({ campaign, settings }: Table): boolean {
  return !!campaign || !!settings.library;
}

const MISSION_OVER = phrase`That mission is over. /campaign next goes on.`;

const NOT_NOW: Readonly<Record<Table['phase'], (table: Table) => Phrase>> = {
  lobby: () => phrase`The game has not started. /game start starts it.`,
  running: () => phrase`The game is already under way.`,
  paused: ({ pause }) => phrase`The game is paused: ${pause?.why ?? ''}. /game resume continues it.`,
  finished: ({ campaign }) =>
    campaign ? MISSION_OVER : phrase`That game is over. /game rematch plays it again, and /game new starts another.`,
  abandoned: ({ campaign }) => (campaign ? MISSION_OVER : phrase`That game was abandoned. /game new starts another.`),
};

export function whyNotNow(table: Table): Phrase {
  return NOT_NOW[table.phase](table);
}

export function requirePhase(table: Table, ...phases: readonly Table['phase'][]): void {
  if (!phases.includes(table.phase)) decline(whyNotNow(table));
}
