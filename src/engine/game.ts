import type { z } from 'zod';
import type { Format } from '../util/schemas.js';
import type { Square } from './board/grid.js';
import type { CampaignRules } from './campaigns/rules.js';
import type { Dice } from './chance/dice.js';
import type { GameEvent, Narration, Seat } from './events.js';
import type { Lesson } from './lesson.js';
import type { Loadout } from './loadout.js';
import type { Scene } from './scene.js';
import type { Teamwork } from './teamwork.js';
import type { Tool } from './tool.js';
import type { Order, Play, Position, Verb } from './verb.js';

/** The whole contract between a game and everything else. Write one with `defineGame`; docs/adding-a-game.md shows how. */
export interface Game<S = unknown, E extends GameEvent = GameEvent, O = unknown, C = unknown>
  extends Essentials<S, E, O, C> {
  /** How many turns one player takes in a usual game. */
  readonly usualTurns: number;
  /** Logged with each order. Raise it when a rule changes. */
  readonly rulesVersion: number;
  /** A strict object whose every key has a default and a description. */
  readonly options: z.ZodType<O> & Pick<z.ZodObject, 'shape'>;
  /** A copy for an order to change. A game with a large state can share the parts that no order changes. */
  copy(state: S): S;
  /** Opens the first turn, with whatever rolls that takes. */
  begin(play: Play<S, E>): void;
  /** Whatever follows by itself once an order is carried out. `before` is the state in which it was given. */
  afterOrder(play: Play<S, E>, before: S): void;

  /**
   * What is being played, for the lobby to show with its map. It is given a state that has just been set up. The host
   * is offered each value of the option `mission`.
   */
  mission?(view: S): Mission | undefined;

  /** Runs of missions that hand something on. It needs `mission`. */
  readonly campaigns?: CampaignRules<S>;

  readonly scenario: ScenarioFiles<S, O, C>;
  readonly balance: Balance<S>;
  readonly secrets: Secrets<S>;
  readonly advice: Advice<S>;
  readonly threats: Threats<S>;
  /** `normal` stands in for absent players and drafts suggestions. */
  readonly bots: { readonly normal: Bot<S>; readonly hard?: Bot<S> };
  /** What Learn offers. A game that has none is learnt by playing it against bots. */
  readonly lessons: readonly Lesson[];
  readonly extras: Extras;
  readonly teamwork?: Teamwork<S, E>;
}

/** What a game must have before it can be played. The rest of `Game` has defaults. */
export interface Essentials<S, E extends GameEvent, O, C> {
  /** Also the name of its rulebook in docs/rules. */
  readonly id: string;
  readonly title: string;
  /** One sentence, up to 100 characters. */
  readonly pitch: string;
  readonly players: { readonly least: number; readonly most: number };
  /** The state is plain JSON. */
  readonly state: Format<S>;
  /** The seats of a lobby, in the order in which they fill. */
  seats(table: Omit<SetUp<O, C>, 'seats'>): readonly SeatOffer[];
  /** Lays out the board. */
  setUp(setUp: SetUp<O, C>, dice: Dice): S;
  /** The first that takes a piece names all of a seat's pieces. `end` must be among them. */
  readonly verbs: readonly Verb<S, E>[];
  /** Public knowledge: the same for a state and for any view of it. */
  status(state: S): Status;
  narrate(event: E): Narration;
  scene(view: S, seat: Seat | null): Scene;
}

/** Positions as people write them. */
export interface ScenarioFiles<S, O, C> {
  /** The keys of a scenario file, other than `game`, `options`, `dice` and `orders`. */
  schema(options: O): z.ZodType<C>;
  /**
   * Takes its place when a file is first read, and also refuses a mission that cannot be won. A scenario that is stored
   * already need not pass it, and nor need one that gives the referee orders.
   */
  readonly winnable?: z.ZodType<C>;
  /** Every piece on the board, in a scenario file's form with defaults written out. */
  pieces(state: S): readonly object[];
}

export interface Balance<S = unknown> {
  /** Besides `original`, which is the defaults. */
  readonly presets: Readonly<Record<string, Preset>>;
  /** What `shamble simulate --figures` plays, to write the game's content/figures.json. */
  readonly trials: readonly Trial[];
  /** How those went, from that file. Ratings allow for the strength of each seat by them. */
  readonly results: readonly TrialWins[];
  /** How bots fared, for the lobby to show. Make them from that file. */
  readonly measurements: readonly Measurement[];
  /** By name, which `shamble simulate` takes as a level. No table offers them. */
  readonly tricks: Readonly<Record<string, Trick<S>>>;
}

/** A cheap way to play that somebody might try. Under `balanced` it must do no better than `normal`. */
export interface Trick<S = unknown> {
  /** What it does, in a sentence. */
  readonly summary: string;
  /** Whether a seat can try it. The others play as `normal` does. */
  suits(seat: Seat): boolean;
  readonly think: Bot<S>;
}

export interface Secrets<S> {
  /** The state with all that a seat, or the public (`null`), may not know taken out. */
  view(state: S, seat: Seat | null): S;
  /** A whole state that agrees with a view, its secrets made up. */
  imagine(position: Position<S>, dice: Dice): S;
  /** Seats know things that other seats do not, so nobody who has held one seat may take another. */
  readonly betweenSeats: boolean;
}

/** What the panel tells a seat and offers it, beyond its legal orders. */
export interface Advice<S> {
  /** For a seat's first panel. */
  briefing(position: Position<S>): Briefing;
  /** What this seat has left to spend, holds in secret, or cannot do and why. A short line each. */
  notes(position: Position<S>): readonly string[];
  /** Likely whole orders, best first. Illegal ones are dropped. */
  shortcuts(position: Position<S>): readonly Shortcut[];
  /**
   * The verbs that have a button of their own, which should be the same all through a turn. The best choices of the first
   * are one tap away. By default, the first four that the seat may use.
   */
  mainVerbs(position: Position<S>): readonly string[];
  /** The verbs that several pieces can be given at once. Each takes a piece and needs at most one word more. By default, `move`. */
  readonly groupVerbs: readonly string[];
  /** Why the `normal` bot would give these orders, in a sentence. By default, what the first one does. */
  reasonFor(position: Position<S>, orders: readonly Order[]): string;
  /** Whether Suggest is offered. Say no where finding the move is the seat's whole puzzle. */
  mayAskBot(position: Position<S>): boolean;
  /** The chances that matter to this seat now, a line each. Without it, the panel has no Odds button. */
  odds?(position: Position<S>): Iterable<string>;
  /** What one of the seat's pieces can use where it stands. With it, picking the piece's own square lists them. */
  thingsAround?(position: Position<S>, piece: string): readonly Thing[];
}

/** What an automatic plan watches for. */
export interface Threats<S> {
  /** Where this seat's enemies stand, as far as it knows: a square for each figure, so a square can come twice. */
  enemies(position: Position<S>): readonly Square[];
  /** Where this seat's own pieces stand. */
  ownSquares(position: Position<S>): readonly Square[];
  /** Whether an enemy that has come to one square is reason to stop an automatic plan that uses another. */
  isClose(position: Position<S>, enemy: Square, used: Square): boolean;
}

/** What players prepare or use outside their turns. */
export interface Extras {
  readonly standingOrders: readonly StandingOrder[];
  /** Something that each player brings to the lobby, such as an army. */
  readonly loadout?: Loadout;
  /** Calculators that need no table. */
  readonly tools: readonly Tool[];
}

export interface Preset {
  readonly summary: string;
  options(players: number): Readonly<Record<string, unknown>>;
}

export interface MeasuredTable {
  readonly preset: string;
  readonly players: number;
  /** Those that are not the preset's, such as a mission. */
  readonly options?: Readonly<Record<string, unknown>>;
}

/** A table of `normal` bots, and the games that they are to play. */
export interface Trial extends MeasuredTable {
  readonly games: number;
  readonly seed: number;
}

/** A trial, and how its seats fared. */
export interface TrialWins extends Trial {
  /** A seat that never won may be missing. */
  readonly wins: Readonly<Record<Seat, number | undefined>>;
  /** For each seat that played. */
  readonly medianTurns: Readonly<Record<Seat, number | undefined>>;
}

/** What the lobby says of a table. */
export interface Measurement extends MeasuredTable {
  /** "somebody escapes in 52% of games", "hard: won in 31% of games" */
  readonly result: string;
}

/** An off-turn choice, made in advance. */
export interface StandingOrder {
  readonly key: string;
  readonly question: string;
  /** The first is the default. */
  readonly answers: readonly { readonly value: string; readonly label: string }[];
  /** The answer of a seat that is no person's, such as a bot's or any in the referee, if that is not the default. */
  readonly unattended?: string;
}

export interface SeatOffer {
  readonly seat: Seat;
  readonly label: string;
  /** What becomes of it if it is empty at the start: the game must `wait`, it is `left-out`, or a `bot` takes it. */
  readonly ifEmpty: 'wait' | 'left-out' | 'bot';
}

export interface SetUp<O = unknown, C = unknown> {
  readonly options: O;
  readonly scenario?: C;
  /** The seats in play, in the order in which they were offered. */
  readonly seats: readonly Seat[];
  /** By seat. A seat that brought none gets the game's first ready-made one. */
  readonly loadouts?: Readonly<Record<Seat, unknown>>;
  /** The referee plays it, so running out of stacked cards is an error. At a table, play must go on. */
  readonly refereed?: boolean;
}

export interface Status {
  readonly round: number;
  /** Empty exactly when the game is over. */
  readonly awaited: readonly Awaited[];
  readonly outcome: Outcome | null;
}

export interface Awaited {
  readonly seat: Seat;
  /** An id for this turn, unlike that of the seat's next. A board is posted whenever the awaited seats or their turns change. */
  readonly turn: string;
  /** What is wanted, to follow "Your turn to": "run for the helicopter". */
  readonly task: string;
  /** A choice in the middle of another seat's turn. */
  readonly offTurn?: boolean;
  /** With such a choice, the seats whose turns are not over. Default: all that were being played. */
  readonly unfinished?: readonly Seat[];
  /** The choice is a teammate's request. Silence leaves it to the bot, and is no missed turn. */
  readonly isRequest?: boolean;
}

export interface Outcome {
  /** None for a draw or a shared defeat. */
  readonly winners: readonly Seat[];
  /** A few words that are the same for all games that end this way: "everyone turned". */
  readonly ending: string;
  /** A sentence for the last post. */
  readonly summary: string;
}

export interface Mission {
  readonly title: string;
  /** A sentence or two. */
  readonly story: string;
  /** The players win or lose together, so the standings keep their best results in place of ratings. */
  readonly cooperative?: boolean;
}

export interface Briefing {
  readonly goal: string;
  /** The three or so that matter most. */
  readonly rules: readonly string[];
}

export interface Shortcut {
  /** Up to about 25 characters: "Bite Ann". */
  readonly label: string;
  readonly orders: readonly Order[];
  /** Its label says what a preview would, so the panel asks only where it must `always` ask or cannot be undone. */
  readonly sure?: boolean;
}

export interface Thing {
  /** "a door to b3" */
  readonly name: string;
  /** The starts of orders, each with its piece. The legal ones are offered; if none is, the first one's refusal is shown. */
  readonly uses: readonly Order[];
}

/**
 * The seat's next order, or its next few. They are played until one rolls dice or reveals something, or the turn
 * passes; then the bot is asked again. `dice` are the bot's own.
 */
export type Bot<S = unknown> = { think(position: Position<S>, dice: Dice): readonly Order[] }['think'];
