import { expect, test } from 'vitest';
import { botTurn } from '../../../src/engine/bots/bots.js';
import { lineUpFor, simulateGame } from '../../../src/engine/bots/simulation.js';
import { seededDice, seededSource } from '../../../src/engine/chance/dice.js';
import { type Played, startGame } from '../../../src/engine/play.js';
import { partsOf } from '../../../src/games/zones/content/cards.js';
import { type Mob, STANDARD_KINDS, zombieOf } from '../../../src/games/zones/content/zombies.js';
import type { Event } from '../../../src/games/zones/events.js';
import { zones } from '../../../src/games/zones/game.js';
import { optionsSchema } from '../../../src/games/zones/options.js';
import { freeSlots } from '../../../src/games/zones/rules/inventory.js';
import type { State } from '../../../src/games/zones/state.js';
import { range } from '../../../src/util/lists.js';
import { expectLevelsInOrder } from '../../support/levels.js';
import { randomPlay, setUpFor } from '../../support/random-play.js';
import { valueOf } from '../../support/rules.js';

const MISSIONS = optionsSchema.shape.mission.unwrap().options;
const VARIANTS = { fog: true, split: 'add', cars: 'dice', doubles: 'pair', order: 'strict', reactions: 'ask' };

function cardsIn({ searchDeck, survivors, objectives }: State) {
  const held = survivors.flatMap(({ hands, reserve, loose }) => [...hands, ...reserve, ...loose]);
  const crated = objectives.flatMap(({ gives }) => gives ?? []);
  return [...searchDeck.pile, ...searchDeck.discards, ...held, ...crated].flatMap(partsOf).toSorted();
}

function figuresIn(mobs: Mob[]) {
  return STANDARD_KINDS.map((kind) => mobs.reduce((total, mob) => total + (mob[kind] ?? 0), 0));
}

function* botPlay(seed: number, players: number, options: object) {
  const around = { chance: seededSource(seed) };
  let played: Played<State> = startGame(zones, setUpFor(zones, players, options), around);
  yield played;
  while (!played.state.ending) {
    const bot = { seat: zones.status(played.state).awaited[0]!.seat, level: 'normal', dice: seededDice(seed) } as const;
    for (played of botTurn(zones, played.state, bot, around)) yield played;
  }
}

function expectConserved(game: Iterable<Played<State>>) {
  const [first, ...rest] = game;
  const cards = cardsIn(first!.state);
  const [came, went] = [Object.values(first!.state.zombies), [] as Mob[]];
  for (const { state, happenings } of rest) {
    for (const event of happenings.map((happening) => happening.event as Event)) {
      if (event.type === 'spawned') came.push(event.mob);
      if (event.type === 'marched') came.push(event.added);
      if ('killed' in event) went.push(event.killed);
    }
    const standing = Object.values(state.zombies);
    expect(cardsIn(state)).toEqual(cards);
    expect(figuresIn([...standing, ...went])).toEqual(figuresIn(came));
    expect(
      figuresIn(standing).filter((count, index) => count > zombieOf(state.mission, STANDARD_KINDS[index]!).figures),
    ).toEqual([]);
    expect(state.survivors.length + state.dead.length).toBe(first!.state.survivors.length);
    expect(
      state.survivors.filter((each) => freeSlots(each) < 0 || each.hands.length > 2 || each.reserve.length > 3),
    ).toEqual([]);
  }
}

test.each(MISSIONS)('cards and figures are conserved in %s', (mission) => {
  for (const options of [{ mission }, { mission, ...VARIANTS }]) {
    for (const players of [1, 6]) expectConserved(randomPlay(zones, players, players, options));
    expectConserved(botPlay(1, 3, options));
  }
});

test.each(MISSIONS)('bots win %s on some seeds and lose it on others', (mission) => {
  const lineUp = valueOf(lineUpFor(zones, { players: 4, options: { mission } }));
  const seen = new Set<boolean>();
  range(100).some((index) => seen.add(simulateGame(zones, lineUp, 1, index).winners.length > 0).size === 2);
  expect(seen.size).toBe(2);
});

test('normal beats random', () => {
  const contest = { players: 1, seat: 'player-1', games: 10, options: { mission: 'key' } };
  expectLevelsInOrder(zones, { ...contest, levels: ['random', 'normal'] });
});
