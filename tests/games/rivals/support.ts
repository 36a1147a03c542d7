import { scriptedSource } from '../../../src/engine/chance/dice.js';
import { parseOrders } from '../../../src/engine/orders/notation.js';
import { applyOrder, type StandingAnswers } from '../../../src/engine/play.js';
import { rivals } from '../../../src/games/rivals/game.js';
import type { State } from '../../../src/games/rivals/state.js';
import { refereed, valueOf } from '../../support/rules.js';

const heroOf =
  (name: string, seat: string) =>
  (at: string, more = {}) => ({ kind: 'hero', name, seat, at, ...more });
export const ana = heroOf('Ana', 'team-1');
export const bob = heroOf('Bob', 'team-1');
export const rex = heroOf('Rex', 'team-2');
export const sue = heroOf('Sue', 'team-2');
export const zombie = (at: string, count = 1, more = {}) => ({ kind: 'zombie', at, count, ...more });
export const item = (at: string, name: string) => ({ kind: 'item', at, item: name });

export const ASK = { options: { reactions: 'ask' } };
export const ZOMBIES_TURN = { turn: 'zombies' };
export const mapWith = (more = {}) => ({ map: { columns: 9, rows: 9, ...more } });
/** A mission that nobody is about to win, so that there are cards. The Shed has one door, from b4 to b3. */
export const WITH_CARDS = {
  mission: 'last-truck',
  truck: 'i9',
  ...mapWith({ buildings: [{ name: 'Shed', from: 'a1', to: 'c3' }], doors: ['b3 north'] }),
};

/** On an open board of 9 by 9, in the turn of team-1 unless `more` says otherwise. */
export function play(pieces: object[], orders: string, dice: number[] = [], more = {}) {
  const result = refereed(rivals, { ...mapWith(), turn: 'team-1', pieces, orders, dice, ...more });
  const reported = result.pieces as Record<string, unknown>[];
  const plain = reported.filter(({ kind, name }) => kind === 'zombie' && !name);
  return {
    ...result,
    reason: result.refused?.reason,
    piece: (name: string) => reported.find((piece) => piece.name === name),
    zombies: Object.fromEntries(plain.map(({ at, count }) => [at, count])),
  };
}

/** As `play`, where every order must be accepted and every die rolled. */
export function played(...args: Parameters<typeof play>) {
  const result = play(...args);
  if (result.reason) throw new Error(result.reason);
  if (result.diceLeft > 0) throw new Error(`${result.diceLeft} dice were not rolled`);
  return result;
}

/** Goes on from a state, for what a scenario file cannot say. */
export function goOn(start: State, orders: string, dice: number[] = [], standing: StandingAnswers = {}) {
  const around = { chance: scriptedSource(dice), standing };
  const told: string[] = [];
  let state = start;
  for (const order of valueOf(parseOrders(rivals.verbs, orders))) {
    const applied = valueOf(applyOrder(rivals, state, rivals.status(state).awaited[0]!.seat, order, around));
    told.push(...applied.happenings.map(({ event }) => rivals.narrate(event).text));
    state = applied.state;
  }
  return { state, told, hero: (name: string) => state.heroes.find((hero) => hero.name === name) };
}
