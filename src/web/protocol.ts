// What the page and the server say to each other. The page imports only the types.

import { z } from 'zod';
import type { Aim } from '../engine/aim.js';
import { squareSchema } from '../engine/board/grid.js';
import type { Mark, Scene } from '../engine/scene.js';
import { LONGEST_LINE, MOST_ORDERS } from '../tables/index.js';
import type { ReadonlyOf } from '../util/schemas.js';

const MOST_WORDS = 300;

const word = z.string().max(LONGEST_LINE);
const words = z.array(word).max(MOST_WORDS);
const order = z.object({ verb: word, words });

/** What a tap on the board goes on from. The server keeps nothing between requests, so the page sends it back. */
const focus = z.object({
  /** The selected piece's key. */
  piece: word.optional(),
  /** An order whose next word is being picked. */
  start: order.optional(),
  /** The pieces that are being picked for one order or, with a `start`, are being aimed. */
  group: words.optional(),
});
export type Focus = ReadonlyOf<typeof focus>;

const tap = z.discriminatedUnion('do', [
  /** `token` names the piece under the finger, and is `null` for the ground beside it. A keyboard cannot tell. */
  z.object({ do: z.literal('square'), at: squareSchema, token: word.nullish(), ask: z.boolean().optional() }),
  z.object({ do: z.literal('focus'), focus }),
  z.object({ do: z.literal('step'), start: order, ask: z.boolean().optional() }),
  z.object({ do: z.literal('group'), group: words, start: order }),
  z.object({ do: z.literal('shortcut'), line: word }),
  z.object({
    do: z.literal('give'),
    line: word,
    digests: z.array(word).max(MOST_ORDERS),
    asks: z.enum(['always', 'first-confirmed', 'all-confirmed']),
  }),
  z.object({ do: z.enum(['plan', 'ask-plan', 'suggest', 'undo']) }),
  z.object({ do: z.literal('reopen') }),
]);
export type Tap = ReadonlyOf<typeof tap>;
/** A tap that only a seat which may act can make. */
export type TapInTurn = Exclude<Tap, { do: 'reopen' }>;

/** A tap, with the seat's counter and the focus as the page had them. */
const attempt = z.object({ counter: z.int(), focus, tap });
export type Attempt = ReadonlyOf<typeof attempt>;

/** `version` is that of the board that the page has. */
export const tapRequest = attempt.extend({ version: word });
export const lookRequest = z.object({ version: word.optional(), focus: focus.optional() });
export type LookRequest = ReadonlyOf<typeof lookRequest>;
export const turnRequest = z.object({ turn: z.int32() });
export const whyRequest = turnRequest.partial();

export interface Line {
  readonly small: boolean;
  readonly runs: readonly { readonly text: string; readonly style?: 'bold' | 'code' }[];
}

/** What has happened, in words and on the board. */
export interface News {
  readonly lines: readonly Line[];
  readonly marks: readonly Mark[];
}

export interface Button {
  readonly label: string;
  readonly detail?: string;
  readonly style?: 'primary' | 'success' | 'danger';
  /** Without one it is greyed out. */
  readonly tap?: Tap;
}

/** What a seat that may act is deciding. */
export interface Screen {
  readonly aim: Aim;
  readonly prompt: readonly Line[];
  readonly focus: Focus;
  /** Choices that are not plain squares. */
  readonly choices: readonly Button[];
  readonly rows: readonly (readonly Button[])[];
  /** It shows orders that wait for a yes, and is kept while other seats play. */
  readonly confirms?: boolean;
}

export interface SeatView {
  readonly label: string;
  readonly counter: number;
  /** What it has left to spend, and holds in secret. */
  readonly notes: readonly string[];
  /** A plan or a proposal that waits to be played. */
  readonly prepared: readonly Line[];
  readonly briefing: readonly Line[];
  readonly due?: number;
  readonly channelUrl: string;
  /** Only while it may act. */
  readonly tools?: Readonly<Partial<Record<'undo' | 'suggest' | 'end', Tap>>>;
  /** Takes up a turn that was put off, held up or ended, in a game that allows it. */
  readonly reopen?: Button;
}

export interface Board {
  readonly scene: Scene;
  /** Whose turn it is, or how the game ended. */
  readonly status: string;
  /** The number of the turn that is under way. */
  readonly turn: number;
  readonly isOver: boolean;
  readonly seat?: SeatView;
}

/** The answer to a look or a tap. What the page has already is left out. */
export interface Update {
  readonly version: string;
  readonly board?: Board;
  readonly screen?: Screen;
  readonly news?: News;
  /** About the request itself, such as why it was refused. */
  readonly note?: readonly Line[];
}

/** The start of an earlier turn, as the public saw it. */
export interface PastTurn {
  readonly scene: Scene;
  readonly news: News;
}

/** The body of any answer but 200. With 401, the link is dead. */
export interface Failure {
  readonly message: string;
}
