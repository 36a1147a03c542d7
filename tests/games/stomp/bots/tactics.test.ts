import { describe, expect, test } from 'vitest';
import { botTurn, type Level } from '../../../../src/engine/bots/bots.js';
import { seededDice, seededSource } from '../../../../src/engine/chance/dice.js';
import { applyOrder } from '../../../../src/engine/play.js';
import { order, orderText } from '../../../../src/engine/verb.js';
import { everyFlight } from '../../../../src/games/stomp/bots/flight.js';
import { everyHunt, likelySpawns } from '../../../../src/games/stomp/bots/plans.js';
import { passTurn } from '../../../../src/games/stomp/bots/playout.js';
import { orderOf, perform, type Sketch, sketchOf } from '../../../../src/games/stomp/bots/sketch.js';
import { stomp } from '../../../../src/games/stomp/game.js';
import type { State } from '../../../../src/games/stomp/state.js';
import { range } from '../../../../src/util/lists.js';
import { randomPlay } from '../../../support/random-play.js';
import { valueOf } from '../../../support/rules.js';

import { start, survivor, tree, zombie } from '../support.js';

const TABLES = [
  { players: 2, options: { survivors: 3, stamina: 7, spawns: 3, rounds: 8 } },
  { players: 3, options: { survivors: 3, bites: 1, setup: 'manual', rounds: 8 } },
  { players: 4, options: { bites: 5, stamina: 3, rounds: 8 } },
];

function positionsAt({ players, options }: (typeof TABLES)[number], games: number) {
  return range(games)
    .flatMap((seed) => Array.from(randomPlay(stomp, seed, players, options), ({ state }) => state))
    .filter(({ stage }) => stage !== 'over');
}

function turnOf(level: Level, state: State) {
  const bot = { seat: state.turn, level, dice: seededDice(1) };
  return [...botTurn(stomp, state, bot, { chance: seededSource(1) })];
}

function ordersOf(level: Level, turn: string, pieces: object[]) {
  return turnOf(level, start(turn, pieces).state).map((applied) => orderText(applied.order));
}

describe.each(TABLES)('in random play for $players with $options', (table) => {
  test('a sketch changes just as the real board does', () => {
    const essence = ({ pawns, contents, turn, round, spawned, escaped }: Sketch) =>
      JSON.stringify([pawns, contents, turn, round, spawned, escaped], (key, value) =>
        key === 'heldFrom' ? value.toSorted() : value,
      );
    const choose = seededDice(1);
    const verbs = new Set();
    for (const [seed, start] of positionsAt(table, 12).entries()) {
      if (start.stage !== 'play') continue;
      const sketch = sketchOf(start);
      const own = sketch.pawns.filter(({ seat }) => seat === start.turn);
      const plans = own.flatMap((pawn) => (pawn.living ? everyFlight(sketch, pawn) : everyHunt(sketch, pawn)));
      const plan = choose.pick([...plans, ...likelySpawns(sketch), []]);
      const around = { chance: seededSource(seed) };
      let state = start;
      for (const act of plan) {
        verbs.add(act.verb);
        if (state.stage === 'play') ({ state } = valueOf(applyOrder(stomp, state, start.turn, orderOf(act), around)));
      }
      if (state.stage === 'play' && state.turn === start.turn && seed % 2 === 0) {
        ({ state } = valueOf(applyOrder(stomp, state, start.turn, order('end'), around)));
      }
      if (state.stage === 'over') continue;
      perform(sketch, plan, seededDice(seed));
      while (sketch.turn !== state.turn) passTurn(sketch);
      expect(essence(sketch)).toBe(essence(sketchOf(state)));
    }
    expect([...verbs]).toEqual(expect.arrayContaining(['move', 'shove', 'bite', 'spawn']));
  });

  test('normal and hard finish a turn from the middle of it', () => {
    for (const [index, state] of positionsAt(table, 2).entries()) {
      expect(turnOf(index % 20 === 0 ? 'hard' : 'normal', state).at(-1)?.handover).toBe(true);
    }
  });
});

describe.each(['normal', 'hard'] as const)('%s', (level) => {
  test('shoves its holder aside and escapes', () => {
    const pieces = [survivor('d7', { heldBy: ['e7'] }), zombie('e7')];
    expect(ordersOf(level, 'survivor-1', pieces)).toEqual(['shove d7 e7', 'move d7 d8', 'escape d8']);
  });

  test('does not bite its own survivor', () => {
    const pieces = [survivor('d2', { stunned: true }), zombie('d3', { seat: 'survivor-1' })];
    expect(ordersOf(level, 'survivor-1', pieces).join()).not.toMatch(/bite/);
  });

  test('spawns in the only way out', () => {
    const trees = ['b8', 'b7', 'a6'].map(tree);
    expect(ordersOf(level, 'zombies', [survivor('a7'), ...trees])).toEqual(['spawn a8', 'end']);
  });
});
