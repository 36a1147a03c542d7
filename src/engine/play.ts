import { must, ok, type Result } from '../util/result.js';
import { type ChanceSource, Dice } from './chance/dice.js';
import type { GameEvent, Happening, Seat } from './events.js';
import type { Awaited, Game, SetUp, Status } from './game.js';
import { type CheckedOrder, checkOrder } from './orders/checked.js';
import { verbOf } from './orders/legality.js';
import { positionIn } from './position.js';
import { type Order, type Play, valuesOf } from './verb.js';

/** Answers to the game's standing orders, by seat and key. Keys left out have their default, and a seat left out is no person's. */
export type StandingAnswers = Readonly<Record<Seat, Readonly<Record<string, string>> | undefined>>;

/** What the rules need from outside the state. */
export interface PlayInputs {
  readonly chance: ChanceSource;
  readonly standing?: StandingAnswers;
}

export interface Played<S = unknown, E extends GameEvent = GameEvent> {
  readonly state: S;
  readonly happenings: readonly Happening<E>[];
}

export interface Applied<S = unknown, E extends GameEvent = GameEvent> extends Played<S, E> {
  /** In full, and in the game's own spelling. */
  readonly order: Order;
  /** Dice were rolled or something was revealed, so it cannot be undone. */
  readonly revealing: boolean;
  /** A turn ended or began. */
  readonly handover: boolean;
}

/** `given` are a person's answers. */
export function standingAnswer(game: Game, key: string, given: StandingAnswers[Seat]): string {
  const { answers, unattended } = must(
    game.extras.standingOrders.find((standingOrder) => standingOrder.key === key),
    `a standing order named ${key}`,
  );
  const chosen = given ? given[key] : unattended;
  return must(answers.find(({ value }) => value === chosen) ?? answers[0]).value;
}

function playOn<S, E extends GameEvent>(
  game: Game<S, E>,
  state: S,
  dice: Dice,
  standing: StandingAnswers | undefined,
  act: (play: Play<S, E>) => void,
): Played<S, E> {
  const happenings: Happening<E>[] = [];
  act({
    state,
    dice,
    emit: (event, audience) => happenings.push({ event, ...audience }),
    standing: (seat, key) => standingAnswer(game, key, standing?.[seat]),
  });
  return { state, happenings };
}

export function startGame<S, E extends GameEvent>(
  game: Game<S, E>,
  setUp: SetUp,
  { chance, standing }: PlayInputs,
): Played<S, E> {
  const dice = new Dice(chance);
  return playOn(game, game.setUp(setUp, dice), dice, standing, (play) => game.begin(play));
}

/** For a seat whose turn `teamwork.reopening` allows to be reopened. Leaves `state` as it was. */
export function reopenTurn<S, E extends GameEvent>(
  game: Game<S, E>,
  state: S,
  seat: Seat,
  { chance, standing }: PlayInputs,
): Played<S, E> {
  return playOn(game, game.copy(state), new Dice(chance), standing, (play) => must(game.teamwork).reopen(play, seat));
}

export function sameTurn(a: Pick<Awaited, 'seat' | 'turn'>, b: Pick<Awaited, 'seat' | 'turn'>): boolean {
  return a.seat === b.seat && a.turn === b.turn;
}

function isHandover({ awaited: before }: Status, { awaited: after }: Status): boolean {
  return before.length !== after.length || before.some((was) => !after.some((now) => sameTurn(was, now)));
}

/** Carries out an order on a copy of the state in which it was checked. */
export function applyChecked<S, E extends GameEvent>(
  checked: CheckedOrder<S, E>,
  { chance, standing }: PlayInputs,
): Applied<S, E> {
  const {
    game,
    state,
    position: { seat },
  } = checked.situation;
  const order = { verb: checked.verb, words: checked.words };
  const verb = verbOf(game, order);
  const dice = new Dice(chance);
  const played = playOn(game, game.copy(state), dice, standing, (play) => {
    // The arguments are read from the copy, so that the effect can change the pieces that it is given.
    verb.effect(play, valuesOf(positionIn(play.state, seat), verb, order.words), seat);
    game.afterOrder(play, state);
  });
  const handover = isHandover(game.status(state), game.status(played.state));
  return { ...played, order, revealing: dice.used, handover };
}

/** Checks an order and carries it out. Leaves `state` as it was. A refused order rolls nothing. */
export function applyOrder<S, E extends GameEvent>(
  game: Game<S, E>,
  state: S,
  seat: Seat,
  typed: Order,
  inputs: PlayInputs,
): Result<Applied<S, E>> {
  const checked = checkOrder(game, state, seat, typed);
  return checked.ok ? ok(applyChecked(checked.value, inputs)) : checked;
}
