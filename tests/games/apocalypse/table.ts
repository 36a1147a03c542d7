import { expect } from 'vitest';
import { type ChanceSource, seededSource } from '../../../src/engine/chance/dice.js';
import { legalOrder, previewOf } from '../../../src/engine/orders/legality.js';
import { parseOrder } from '../../../src/engine/orders/notation.js';
import { applyOrder, type StandingAnswers, startGame } from '../../../src/engine/play.js';
import { positionOf } from '../../../src/engine/position.js';
import type { Event } from '../../../src/games/apocalypse/events.js';
import { apocalypse } from '../../../src/games/apocalypse/game.js';
import { squareOf } from '../../../src/games/apocalypse/table/cells.js';
import { profilesIn } from '../../../src/games/apocalypse/table/traits.js';
import { findUnit, unitNamed } from '../../../src/games/apocalypse/table/units.js';
import { scenarioOf, valueOf } from '../../support/rules.js';

export const gun = (more = {}) => ({ name: 'gun', type: 'assault', range: 24, strength: 4, ap: 5, ...more });
const SOLDIER = { points: 10, ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, save: 3 };
export const TRUCK = { type: 'vehicle', t: 0, w: 3, save: 7, armour: [11, 11, 10], capacity: 6, firePoints: 1 };

/** A unit of invented soldiers. `stats` change their profile, and `piece` the rest. */
export const squad = (unit: string, at: string, stats = {}, piece = {}) => ({
  profile: { name: unit, ...SOLDIER, ...stats },
  kind: 'survivor',
  model: unit,
  unit,
  at,
  ...piece,
});
export const grunts = (at: string, count = 1, more = {}) => ({ kind: 'grunt', at, count, ...more });

interface Piece {
  seat?: string;
  warlord?: boolean;
  profile?: object;
}

interface Extras {
  standing?: StandingAnswers;
  [key: string]: unknown;
}

/**
 * A game from a position, with no spawning. Each seat that has no warlord gets an unarmed one in a far corner. Dice
 * show the faces that are given with each order, and then the face `rest`.
 */
export function table(given: object[], { standing, ...more }: Extras = {}) {
  const pieces: Piece[] = given;
  const seats = [...new Set(['player-1', ...pieces.map(({ seat }) => seat ?? 'player-1')])];
  const leaderless = seats.filter(
    (seat) => !pieces.some((piece) => piece.warlord && (piece.seat ?? 'player-1') === seat),
  );
  const all: Piece[] = [
    ...pieces,
    ...leaderless.map((seat, index) =>
      squad(`chief-${seat.at(-1)}`, `av${48 - index}`, { slot: 'hq' }, { seat, warlord: true }),
    ),
  ];
  const profiles = all.flatMap(({ profile }) => profile ?? []);
  const written = { spawning: false, profiles, pieces: all.map(({ profile, ...piece }) => piece), ...more };
  const scenario = valueOf(scenarioOf(apocalypse, written));

  const script = { faces: [...scenario.dice], rest: 3 as number | 'random', rolled: 0 };
  const seeded = seededSource(1);
  const chance: ChanceSource = (sides, kind) => {
    if (kind !== 'roll') return seeded(sides, kind);
    script.rolled++;
    return script.faces.shift() ?? (script.rest === 'random' ? seeded(sides, kind) : script.rest);
  };
  const start = startGame(apocalypse, scenario.setUp, { chance, standing });
  const parse = (text: string) => {
    const [, seat = game.state.awaited[0]!, rest = text] = /^\s*([\w-]+):(.*)/.exec(text) ?? [];
    return { seat, order: valueOf(parseOrder(apocalypse.verbs, rest)) };
  };

  const game = {
    state: start.state,
    /** Of the last line of orders. */
    events: start.happenings.map(({ event }) => event),
    rolled: script.rolled,
    do(line: string, faces: number[] = [], rest: number | 'random' = 3) {
      Object.assign(script, { faces: [...faces], rest, rolled: 0 });
      game.events = [];
      for (const text of line.split(';')) {
        const { seat, order } = parse(text);
        const applied = valueOf(applyOrder(apocalypse, game.state, seat, order, { chance, standing }));
        game.state = applied.state;
        game.events.push(...applied.happenings.map(({ event }) => event));
      }
      expect(script.faces, 'dice left over').toEqual([]);
      game.rolled = script.rolled;
      for (const event of game.events) expect(apocalypse.narrate(event).text).not.toMatch(/undefined|NaN/);
      return game;
    },
    /** Why an order would be refused. */
    why(text: string) {
      const { seat, order } = parse(text);
      const legal = legalOrder(apocalypse, positionOf(apocalypse, game.state, seat), order);
      return legal.ok ? 'allowed' : legal.reason;
    },
    preview(text: string) {
      const { seat, order } = parse(text);
      const at = positionOf(apocalypse, game.state, seat);
      return previewOf(apocalypse, at, valueOf(legalOrder(apocalypse, at, order)));
    },
    all: <T extends Event['type']>(type: T) =>
      game.events.filter((event) => event.type === type) as Extract<Event, { type: T }>[],
    first: <T extends Event['type']>(type: T) => game.all(type)[0]!,
    unit: (name: string) => unitNamed(game.state, name),
    count: (name: string) => findUnit(game.state, name)?.models.length ?? 0,
    squares: (name: string) => game.unit(name).models.map(({ at }) => squareOf(at)),
    /** As it stands now, with traits. */
    profile: (name: string, index = 0) => profilesIn(game.state, game.unit(name))(game.unit(name).models[index]!),
    /** In the order in which they were struck. */
    clashes: () => game.all('fought').flatMap(({ blows }) => blows),
    blows: (name: string) => game.clashes().find(({ unit }) => unit.name === name)?.tally,
  };
  return game;
}

/** With a zombie player, so that nothing happens between the turns. */
export const duel = (pieces: object[], more: Extras = {}) => table(pieces, { zombies: 'player', ...more });
