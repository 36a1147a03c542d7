import { seededSource } from '../../../src/engine/chance/dice.js';
import { legalOrder, previewOf } from '../../../src/engine/orders/legality.js';
import { parseOrders } from '../../../src/engine/orders/notation.js';
import { applyOrder, type StandingAnswers, startGame } from '../../../src/engine/play.js';
import { KINDS } from '../../../src/games/zones/content/zombies.js';
import { zones } from '../../../src/games/zones/game.js';
import { refereed, scenarioOf, valueOf } from '../../support/rules.js';

export const STREET = { rows: ['......'] };
/** Rooms a2 and b2 above a street, with a door from a1. */
export const house = (open: boolean) => ({ rows: ['AA###', '.....'], doors: [{ between: ['a1', 'a2'], open }] });
export const RING = { rows: ['...', '.#.', '...'] };

const named =
  (name: string) =>
  (at: string, more = {}) => ({ kind: 'survivor', name, at, ...more });
const ofKind =
  (kind: string) =>
  (at: string, count = 1) => ({ kind, at, count });

export const [ann, bob, cat] = [named('Ann'), named('Bob'), named('Cat')];
export const [walker, runner, fat] = [ofKind('walker'), ofKind('runner'), ofKind('fat')];
export const [abomination, noise] = [ofKind('abomination'), ofKind('noise')];
export const car = (at: string, ...seats: (string | null)[]) => ({ kind: 'car', at, seats });

/** Referees the orders on a straight street, unless `more` has another map. */
export function play(pieces: object[], orders: string, more = {}) {
  const ruling = refereed(zones, { map: STREET, pieces, orders, ...more });
  const reported = ruling.pieces as Record<string, string | number | undefined>[];
  /** "b1 2 walker", in the map's order. */
  const all = (...kinds: unknown[]) =>
    reported.filter(({ kind }) => kinds.includes(kind)).map(({ at, count = 1, kind }) => `${at} ${count} ${kind}`);
  return {
    ...ruling,
    reason: ruling.refused?.reason,
    who: (name: string) => reported.find((piece) => piece.name === name),
    all,
    zombies: all(...KINDS),
    preview: (text: string) => {
      const at = ruling.position('player-1');
      return previewOf(zones, at, valueOf(legalOrder(zones, at, valueOf(parseOrders(zones.verbs, text))[0]!)));
    },
  };
}

/** Plays as a table does, and not as the referee: each order's result, for the first awaited seat. */
export function atTable(scenario: object, orders: string, standing?: StandingAnswers) {
  const around = { chance: seededSource(1), standing };
  let { state } = startGame(zones, valueOf(scenarioOf(zones, scenario)).setUp, around);
  return valueOf(parseOrders(zones.verbs, orders)).map((order) => {
    const applied = valueOf(applyOrder(zones, state, zones.status(state).awaited[0]!.seat, order, around));
    state = applied.state;
    return applied;
  });
}
