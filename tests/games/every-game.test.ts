import { existsSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { icons } from '@iconify-json/game-icons';
import { describe, expect, test } from 'vitest';
import { lastBus } from '../../examples/last-bus/game.js';
import { rulebookOf, sectionsOf } from '../../src/commands/help/rulebook.js';
import { squaresMarked } from '../../src/engine/aim.js';
import { isWithin } from '../../src/engine/board/grid.js';
import { botTurn } from '../../src/engine/bots/bots.js';
import { type Dice, seededDice, seededSource } from '../../src/engine/chance/dice.js';
import type { Game } from '../../src/engine/game.js';
import { optionHelp } from '../../src/engine/options.js';
import { isAvailable, offerAfter } from '../../src/engine/orders/choices.js';
import { legalOrder, previewOf } from '../../src/engine/orders/legality.js';
import { parseOrders } from '../../src/engine/orders/notation.js';
import { startGame } from '../../src/engine/play.js';
import { positionOf, viewOf } from '../../src/engine/position.js';
import type { Scene } from '../../src/engine/scene.js';
import { openState, storedState } from '../../src/engine/stored-state.js';
import { orderText, type Position, type Verb } from '../../src/engine/verb.js';
import { games } from '../../src/games/list.js';
import { randomPlay, setUpFor } from '../support/random-play.js';
import { valueOf } from '../support/rules.js';

/** Walking every choice is slow on a large board, so it is done at one position in this many. */
const THOROUGH_EVERY = 15;
const BRANCHES = 3;

function tablesOf(game: Game) {
  const { least, most } = game.players;
  const byPlayers = Array.from({ length: most - least + 1 }, (_, extra) => ({ players: least + extra, options: {} }));
  const byOption = optionHelp(game).flatMap(({ name, values, standard }) =>
    values
      .filter((value) => value !== standard)
      .map((value) => ({
        players: most,
        options: { [name]: /^(true|false|\d+)$/.test(value) ? JSON.parse(value) : value },
      })),
  );
  return [...byPlayers, ...byOption].map((table, index) => ({ ...table, seed: index + 1 }));
}

function checkOffers(game: Game, at: Position, verb: Verb, words: string[], dice: Dice) {
  const { complete, choices } = offerAfter(at, verb, words);
  const order = { verb: verb.name, words };
  expect(complete || choices.length > 0, `"${orderText(order)}" is a dead end`).toBe(true);
  expect(new Set(choices.map(({ value }) => value)).size).toBe(choices.length);
  if (complete) {
    const [typed] = valueOf(parseOrders(game.verbs, orderText(order)));
    expect(valueOf(legalOrder(game, at, typed!))).toEqual(order);
    previewOf(game, at, order);
  }
  const branches = Math.min(choices.length, words.length < 2 ? BRANCHES : 1);
  for (let branch = 0; branch < branches; branch++)
    checkOffers(game, at, verb, [...words, dice.pick(choices).value], dice);
}

function checkScene(scene: Scene) {
  expect(scene.terrain.map((row) => row.length)).toEqual(Array(scene.rows).fill(scene.columns));
  expect([...scene.terrain.join('')].filter((key) => key !== ' ' && !scene.grounds[key])).toEqual([]);
  const squares = [...scene.tokens.map(({ at }) => at), ...scene.marks.flatMap(squaresMarked)];
  expect(squares.filter((square) => !isWithin(scene, square))).toEqual([]);
  expect(scene.tokens.filter(({ faction }) => faction && !scene.factions[faction])).toEqual([]);
  const named = Array.from(JSON.stringify(scene).matchAll(/"icon":"([^"]*)"/g), ([, name]) => name!);
  expect(named.filter((name) => !icons.icons[name])).toEqual([]);
}

function checkSeat(game: Game, state: unknown, seat: string, dice: Dice) {
  const at = positionOf(game, state, seat);
  expect(game.status(at.view)).toEqual(game.status(state));
  expect(game.secrets.view(game.secrets.imagine(at, dice), seat)).toEqual(at.view);
  for (const verb of game.verbs) if (isAvailable(at, verb)) checkOffers(game, at, verb, [], dice);
  checkScene(game.scene(at.view, seat));
  for (const enemy of game.threats.enemies(at).slice(0, BRANCHES))
    expect(game.threats.isClose(at, enemy, enemy)).toBe(true);
  const advice = [
    game.advice.briefing(at),
    game.advice.notes(at),
    game.advice.shortcuts(at),
    game.threats.enemies(at),
    game.threats.ownSquares(at),
    [...(game.advice.odds?.(at) ?? [])],
  ];
  expect(JSON.stringify(advice)).not.toMatch(/undefined|NaN/);
}

const EXAMPLE_RULES = new URL('../../examples/last-bus/rules.md', import.meta.url);

// The example has nothing but the contract's defaults, so it also shows that those hold together.
describe.each([...games, lastBus])('$id', (game) => {
  const sections = game === lastBus ? sectionsOf(readFileSync(EXAMPLE_RULES, 'utf8')) : rulebookOf(game);
  const headings = sections.map(({ heading }) => heading);

  test.each(tablesOf(game))('random play for $players with $options', ({ seed, players, options }) => {
    const dice = seededDice(seed);
    let last: unknown;
    let count = 0;
    for (const { state, happenings } of randomPlay(game, seed, players, options)) {
      last = state;
      for (const { event } of happenings) {
        const { text, rule } = game.narrate(JSON.parse(JSON.stringify(event)));
        expect(text).not.toMatch(/undefined|NaN|^$/);
        expect(headings).toContain(rule);
      }
      if (count++ % THOROUGH_EVERY !== 0) continue;
      expect(openState(game, JSON.parse(JSON.stringify(storedState(game, state))))).toEqual(state);
      for (const { seat } of game.status(state).awaited) checkSeat(game, state, seat, dice);
    }
    expect(game.status(last).outcome).not.toBeNull();
    checkScene(game.scene(viewOf(game, last, null), null));
  });

  test('it has secret hands exactly if two seats’ views can differ', () => {
    const viewsDiffer = ({ seed, players, options }: ReturnType<typeof tablesOf>[number]) => {
      const { seats } = setUpFor(game, players, options);
      for (const { state } of randomPlay(game, seed, players, options)) {
        const [first, ...others] = seats.map((seat) => viewOf(game, state, seat));
        if (others.some((view) => !isDeepStrictEqual(view, first))) return true;
      }
      return false;
    };
    expect(game.secrets.betweenSeats).toBe(tablesOf(game).some(viewsDiffer));
  });

  test.each([game.players.least, game.players.most])('its bots finish a game for %i', (players) => {
    const around = { chance: seededSource(players) };
    const dice = seededDice(players);
    let { state } = startGame(game, setUpFor(game, players), around);
    for (let next = game.status(state).awaited[0]; next; next = game.status(state).awaited[0]) {
      for (const applied of botTurn(game, state, { seat: next.seat, level: 'normal', dice }, around))
        state = applied.state;
    }
    expect(game.status(state).outcome).not.toBeNull();
  });

  test('its rulebook covers every verb and option, and fits Discord', () => {
    const whole = sections.map(({ text }) => text).join('\n');
    expect(game.verbs.map(({ name }) => name)).toContain('end');
    expect(game.verbs.filter(({ name, rule }) => !headings.includes(rule) || !whole.includes(`\`${name}`))).toEqual([]);
    expect(optionHelp(game).filter(({ name, description }) => !description || !whole.includes(`\`${name}`))).toEqual(
      [],
    );
    // Discord draws no tables, and an embed holds 4,096 characters.
    expect(
      sections.filter(({ heading, text }) => `### ${heading}\n${text}`.length > 4000 || /^\|/m.test(text)),
    ).toEqual([]);
    expect(sections.flatMap(({ diagrams }) => diagrams).filter(({ file }) => !existsSync(file))).toEqual([]);
  });
});
