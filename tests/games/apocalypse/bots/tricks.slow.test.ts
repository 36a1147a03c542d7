import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { lineUpFor, simulateGame } from '../../../../src/engine/bots/simulation.js';
import { armySchema } from '../../../../src/games/apocalypse/army/army.js';
import { tricks } from '../../../../src/games/apocalypse/bots/tricks.js';
import { apocalypse } from '../../../../src/games/apocalypse/game.js';
import { range } from '../../../../src/util/lists.js';
import { expectNoTrickPays } from '../../../support/levels.js';
import { reasonOf, valueOf } from '../../../support/rules.js';

test('no trick pays a lone army', () =>
  expectNoTrickPays(apocalypse, {
    players: 1,
    seats: ['player-1'],
    tricks: ['idle', ...Object.keys(tricks)],
    games: 20,
  }));

const published = (name: string) =>
  parse(readFileSync(new URL(`../../../../docs/balance/apocalypse-${name}.yaml`, import.meta.url), 'utf8'));

function aloneWith(list: object, level, options = {}) {
  const loadouts = { 'player-1': armySchema.parse(list) };
  return lineUpFor(apocalypse, { players: 1, preset: 'balanced', options, loadouts }, level);
}

const winsOf = (lineUp, games: number) =>
  range(games).filter((index) => simulateGame(apocalypse, valueOf(lineUp), 1, index).winners.length > 0).length;

test('the gun line that never loses is not legal', () => {
  expect(winsOf(aloneWith(published('guns'), 'normal', { firepower: 0 }), 10)).toBe(10);
  expect(reasonOf(aloneWith(published('guns'), 'normal'))).toMatch(/allows 15 firepower/);
});

test('the best legal list pays, and is no sure win', () => {
  const wins = winsOf(aloneWith(published('best'), 'normal'), 40);
  expect(wins).toBeGreaterThan(22);
  expect(wins).toBeLessThanOrEqual(37);
});

const armyOf = (...units: object[]) => ({ codex: 'militia', warlord: 'leader', trait: 'immovable-object', units });
const FEEL_NO_PAIN = ['feel-no-pain', ...range(3).map(() => 'feel-no-pain-step')];
const GUARD = ['ws', 'wound', 'wound', 'wound', 'armour', 'armour', 'armour'];

test.each([
  ['layers of cheap guards', published('idle')],
  [
    'one armoured warlord',
    armyOf({
      name: 'leader',
      models: [{ model: 'captain', upgrades: ['leadership', 'wound', 'armour', 'armour', ...FEEL_NO_PAIN] }],
    }),
  ],
  [
    'an armoured bodyguard',
    armyOf(
      {
        name: 'leader',
        with: 'guards',
        models: [{ model: 'captain', sell: ['sidearm', 'sabre'], upgrades: ['leadership', 'wound'] }],
      },
      { name: 'guards', models: [{ model: 'volunteer', count: 11, sell: ['rifle'], upgrades: GUARD }] },
    ),
  ],
])('an idle army of %s wins at most one game in ten', (_, list) => {
  expect(winsOf(aloneWith(list, 'idle'), 30)).toBeLessThanOrEqual(3);
});
