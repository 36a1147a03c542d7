import { expect } from 'vitest';
import { type ChanceSource, seededSource } from '../../src/engine/chance/dice.js';
import type { GameEvent, Seat } from '../../src/engine/events.js';
import type { Game } from '../../src/engine/game.js';
import { offerAfter } from '../../src/engine/orders/choices.js';
import { legalOrder, legalStart, previewOf } from '../../src/engine/orders/legality.js';
import { parseOrder, splitOrders, verbNamed, wordsOf } from '../../src/engine/orders/notation.js';
import { applyOrder, type Played, type StandingAnswers, startGame } from '../../src/engine/play.js';
import { positionOf } from '../../src/engine/position.js';
import { reasonOf, scenarioOf, valueOf } from './rules.js';

/** What a die shows once the listed faces are used up. Without it, that fails the test. */
type OtherDice = number | 'random';

interface Settings {
  standing?: StandingAnswers;
  otherDice?: OtherDice;
  /** Seeds all chance but the listed faces. */
  seed?: number;
}

/** Shows the listed faces first. All chance that is not a die is seeded. */
function scriptedDice(faces: readonly number[], { otherDice, seed = 1 }: Settings) {
  const seeded = seededSource(seed);
  let rolled = 0;
  const chance: ChanceSource = (sides, kind) => {
    if (kind !== 'roll') return seeded(sides, kind);
    const face = faces[rolled++] ?? otherDice;
    if (face === undefined) throw new Error(`More than the ${faces.length} listed dice were rolled`);
    return face === 'random' ? seeded(sides, kind) : face;
  };
  const finish = () => {
    expect(faces.slice(rolled), 'dice that were not rolled').toEqual([]);
    return rolled;
  };
  return { chance, finish };
}

/**
 * A position in a game, for tests of its rules. It never changes: `do` gives the next one. Orders are written as players
 * type them, and are the first awaited seat's unless they begin with "SEAT:".
 */
export class Playtest<S, E extends GameEvent> {
  constructor(
    readonly game: Game<S, E>,
    readonly state: S,
    readonly settings: Settings = {},
    /** This and what follows are of the last line of orders, or of the start. */
    readonly happenings: Played<S, E>['happenings'] = [],
    readonly rolled = 0,
    readonly revealing = false,
  ) {}

  /** Every order must be legal, and every listed die rolled. */
  do(line: string, faces: readonly number[] = [], otherDice = this.settings.otherDice) {
    const { game, settings } = this;
    const { chance, finish } = scriptedDice(faces, { ...settings, otherDice });
    const happenings = [];
    let [now, revealing] = [new Playtest(game, this.state, settings), false];
    for (const text of splitOrders(game.verbs, line)) {
      const { seat, rest } = now.#giver(text);
      const order = valueOf(parseOrder(game.verbs, rest));
      const applied = valueOf(applyOrder(game, now.state, seat, order, { chance, standing: settings.standing }));
      happenings.push(...applied.happenings);
      revealing ||= applied.revealing;
      now = new Playtest(game, applied.state, settings);
    }
    const next = new Playtest(game, now.state, settings, happenings, finish(), revealing);
    expect(next.told.join(' ')).not.toMatch(/undefined|NaN/);
    return next;
  }

  /** The same position with its state edited, for what a scenario cannot say. */
  with(edit: (state: S) => unknown) {
    const state = structuredClone(this.state);
    edit(state);
    return new Playtest(this.game, state, this.settings);
  }

  allows(text: string) {
    return this.#check(text).ok;
  }

  /** Why an order is refused. It must be. */
  why(text: string) {
    return reasonOf(this.#check(text));
  }

  preview(text: string) {
    return previewOf(this.game, this.position(this.#giver(text).seat), valueOf(this.#check(text)));
  }

  /** What is offered after the start of an order. */
  choices(start: string) {
    const { seat, rest } = this.#giver(start);
    const [name = '', ...words] = wordsOf(rest);
    const [position, verb] = [this.position(seat), valueOf(verbNamed(this.game.verbs, name))];
    return offerAfter(position, verb, valueOf(legalStart(position, verb, words))).choices;
  }

  position(seat: Seat = this.turn!) {
    return positionOf(this.game, this.state, seat);
  }

  get told() {
    return this.happenings.map(({ event }) => this.game.narrate(event).text);
  }

  events<T extends E['type']>(type: T) {
    return this.happenings.map(({ event }) => event).filter((event): event is E & { type: T } => event.type === type);
  }

  /** The pieces, in a scenario file's form, that have these values. */
  pieces(values: object = {}) {
    const all = this.game.scenario.pieces(this.state) as Record<string, unknown>[];
    return all.filter((piece) => Object.entries(values).every(([key, value]) => piece[key] === value));
  }

  /** The first of those, if any. */
  piece(values: object) {
    return this.pieces(values)[0];
  }

  /** The first awaited seat. */
  get turn() {
    return this.game.status(this.state).awaited[0]?.seat;
  }

  get outcome() {
    return this.game.status(this.state).outcome;
  }

  #giver(text: string) {
    const [, seat = this.turn ?? '', rest = text] = /^\s*([\w-]+):(.*)/.exec(text) ?? [];
    return { seat, rest };
  }

  #check(text: string) {
    const { seat, rest } = this.#giver(text);
    const order = parseOrder(this.game.verbs, rest);
    return order.ok ? legalOrder(this.game, this.position(seat), order.value) : order;
  }
}

/** Starts a game as a table would, from a scenario's keys. Its `dice` are for the rolls that open the first turn. */
export function playtest<S, E extends GameEvent>(game: Game<S, E>, scenario: object = {}, settings: Settings = {}) {
  const { setUp, dice } = valueOf(scenarioOf(game, scenario));
  const { chance, finish } = scriptedDice(dice, settings);
  const { state, happenings } = startGame(game, setUp, { chance, standing: settings.standing });
  return new Playtest(game, state, settings, happenings, finish());
}
