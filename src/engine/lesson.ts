// A lesson is data. Each step begins from a position that follows from the steps' own orders alone, so nothing that a
// learner did in one step can spoil the next.

import { range } from '../util/lists.js';
import { ok, type Result, refused } from '../util/result.js';
import { pointOf, type Square, squareAt } from './board/grid.js';
import { type ChanceSource, seededSource } from './chance/dice.js';
import type { GameEvent, Seat } from './events.js';
import type { Game, SetUp } from './game.js';
import { optionsWith, usualPreset } from './options.js';
import type { CheckedOrder } from './orders/checked.js';
import { parseOrder } from './orders/notation.js';
import { type Applied, applyChecked, applyOrder, startGame } from './play.js';
import type { Order } from './verb.js';

/** In its texts, `*stars*` pick out a word. */
export interface Lesson {
  /** Stored in tables and buttons, so it never changes. */
  readonly id: string;
  /** Tells a game's lessons apart, on a button: "The madmen". */
  readonly title: string;
  /** The learner's, here and in the game against bots that follows. */
  readonly seat: Seat;
  /** The size of that game. The lesson has a new lobby's rules for as many. */
  readonly players: number;
  readonly steps: readonly LessonStep[];
  /** What a real game adds. */
  readonly closing: string;
}

/** One idea, and one order that shows it. */
export interface LessonStep {
  readonly title: string;
  /** The idea. */
  readonly text: string;
  /** What to do, in a sentence. */
  readonly task: string;
  /** In a scenario file's form. Without it, the step goes on from where the last one's own order led. */
  readonly position?: LessonPosition;
  /** The order that the panel points to. */
  readonly order: string;
  /** Others that make the same point. */
  readonly accepts?: readonly OrderPattern[];
  /** The faces that the order and its replies roll. Any further chance is seeded. */
  readonly dice?: readonly number[];
  /** The other seats' orders, each given by whoever is awaited. */
  readonly replies?: readonly string[];
  /** What `result` counts on: events, each with some of its fields. An order that does not cause them all is wrong. */
  readonly causes: readonly (GameEvent & Readonly<Record<string, unknown>>)[];
  /** What the learner has just seen. */
  readonly result: string;
  /** Why a likely order is wrong. The first that matches is given. */
  readonly mistakes?: Readonly<Record<OrderPattern, string>>;
  /** Why any other order is. */
  readonly otherwise: string;
}

export interface LessonPosition {
  /** What is rolled as the turn opens, and by `orders`. */
  readonly dice?: readonly number[];
  /** Played before the learner sees it. */
  readonly orders?: readonly string[];
  readonly [key: string]: unknown;
}

/** The start of an order in the game's own spelling. `*` is any word, and `d4|d5` either: `move * d4|d5`. */
export type OrderPattern = string;

/** A step's position, with the seats that are in it. */
export interface Stage {
  readonly setUp: SetUp;
  readonly state: unknown;
}

/** The word of a pattern for any square of a rectangle, given by its south-west and north-east corners. */
export function anySquareIn(from: Square, to: Square): string {
  const [low, high] = [pointOf(from), pointOf(to)];
  const row = (y: number): Square[] => range(high.x - low.x + 1).map((x) => squareAt(low.x + x, low.y + y));
  return range(high.y - low.y + 1)
    .flatMap(row)
    .join('|');
}

export function fitsPattern({ verb, words }: Order, pattern: OrderPattern): boolean {
  const given = [verb, ...words];
  return pattern.split(' ').every((part, index) => part === '*' || part.split('|').includes(given[index] ?? ''));
}

/** A lesson that cannot be played is a fault in its data. */
function sound<T>(result: Result<T>, what: string): T {
  if (!result.ok) throw new Error(`A lesson cannot play ${what}: ${result.reason}`);
  return result.value;
}

function chanceOf(faces: readonly number[] = []): ChanceSource {
  const left = [...faces];
  const unscripted = seededSource(1);
  return (sides, chance) => (chance === 'roll' ? left.shift() : undefined) ?? unscripted(sides, chance);
}

function playScript(game: Game, from: unknown, script: readonly string[], chance: ChanceSource): Applied[] {
  let state = from;
  return script.map((text) => {
    const order = sound(parseOrder(game.verbs, text), text);
    const applied = sound(applyOrder(game, state, game.status(state).awaited[0]?.seat ?? '', order, { chance }), text);
    state = applied.state;
    return applied;
  });
}

export function optionsOf(game: Game, lesson: Lesson): unknown {
  return sound(optionsWith(game, {}, usualPreset(game), lesson.players), 'its options');
}

function stageFrom(game: Game, lesson: Lesson, { dice, orders = [], ...keys }: LessonPosition): Stage {
  const options = optionsOf(game, lesson);
  const table = { options, scenario: game.scenario.schema(options).parse(keys) };
  const seats = game.seats(table).flatMap(({ seat, ifEmpty }) => (ifEmpty === 'left-out' ? [] : seat));
  const setUp = { ...table, seats };
  const chance = chanceOf(dice);
  const { state } = startGame(game, setUp, { chance });
  return { setUp, state: playScript(game, state, orders, chance).at(-1)?.state ?? state };
}

export function stageOf(game: Game, lesson: Lesson, index: number): Stage {
  const [step, last] = [lesson.steps[index], lesson.steps[index - 1]];
  if (step?.position || !last) return stageFrom(game, lesson, step?.position ?? {});
  const { setUp, state } = stageOf(game, lesson, index - 1);
  const played = playScript(game, state, [last.order, ...(last.replies ?? [])], chanceOf(last.dice));
  return { setUp, state: played.at(-1)?.state };
}

export function orderOf(game: Game, step: LessonStep): Order {
  return sound(parseOrder(game.verbs, step.order), step.order);
}

function hasCaused(played: readonly Applied[], { causes }: LessonStep): boolean {
  const events = played.flatMap(({ happenings }) => happenings.map(({ event }) => new Map(Object.entries(event))));
  return causes.every((wanted) =>
    events.some((event) => Object.entries(wanted).every(([key, value]) => event.get(key) === value)),
  );
}

/** Plays an order that makes the step's point, and then the replies to it. Any other is refused, with why. */
export function attemptStep(step: LessonStep, order: CheckedOrder): Result<Applied[]> {
  const fits = (pattern: OrderPattern): boolean => fitsPattern(order, pattern);
  if ([step.order, ...(step.accepts ?? [])].some(fits)) {
    const chance = chanceOf(step.dice);
    const own = applyChecked(order, { chance });
    const played = [own, ...playScript(order.situation.game, own.state, step.replies ?? [], chance)];
    if (hasCaused(played, step)) return ok(played);
  }
  return refused(Object.entries(step.mistakes ?? {}).find(([pattern]) => fits(pattern))?.[1] ?? step.otherwise);
}
