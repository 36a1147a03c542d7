// The options that the `balanced` preset is made of.
import { describe, expect, test } from 'vitest';
import { lineUpFor } from '../../../../src/engine/bots/simulation.js';
import { armySchema } from '../../../../src/games/apocalypse/army/army.js';
import { apocalypse } from '../../../../src/games/apocalypse/game.js';
import { range } from '../../../../src/util/lists.js';
import { reasonOf } from '../../../support/rules.js';
import { blowsOf, duel, grunts, gun, squad, table } from '../table.js';

describe('headshots', () => {
  const men = squad('men', 'x24', { weapons: [gun()] });
  const shotAt = (target: object, headshots: boolean, faces: number[]) =>
    duel([men, target], { options: { headshots } }).do('shoot men A', faces, 6).events('shot')[0]!.tally;

  test('a shot that wounds a grunt kills it, with no save', () => {
    expect(shotAt(grunts('x34'), true, [3, 3])).toMatchObject({ slain: 1, dice: { save: '' } });
    expect(shotAt(grunts('x34'), false, [3, 3])).toMatchObject({ slain: 0, dice: { save: '6' } });
  });

  test('it must still wound', () => expect(shotAt(grunts('x34'), true, [3, 2]).wounds).toBe(0));

  test('a Brute still saves', () => {
    expect(shotAt({ kind: 'brute', model: 'warden', at: 'x34' }, true, [3, 4]).wounds).toBe(0);
  });

  test('overwatch is too hasty', () => {
    const game = duel([men, grunts('x32')], { turn: 'zombies', options: { headshots: true } }).do('end', [], 4);
    expect(game.events('overwatch')[0]!.volleys[0]!.tally).toMatchObject({ hits: 1, wounds: 0 });
  });

  test('blows in a fight are no headshots', () => {
    const game = duel([men, grunts('x25')], { options: { headshots: true } }).do('end', [], 4);
    expect(blowsOf(game, 'men')).toMatchObject({ hits: 1, wounds: 0 });
  });

  test('the preview counts them', () => {
    const game = duel([squad('men', 'x24', { weapons: [gun({ shots: 9 })] }), grunts('x34', 9)], {
      options: { headshots: true },
    });
    expect(game.preview('shoot men A').text).toMatch(/^9 shots, killing about 4\.0/);
  });
});

describe('bites', () => {
  const tank = squad('tank', 'x24', { w: 4, a: 0, save: 2, invulnerable: 2, feelNoPain: 2 });
  const woundsFrom = (face: number, bites: boolean, attacker: object = grunts('x25')) =>
    blowsOf(duel([tank, attacker], { options: { bites } }).do('end', [1, 1], face), 'A')!.wounds;

  test("a zombie's 6 to wound gets past every save and Feel No Pain", () => {
    expect([woundsFrom(6, true), woundsFrom(5, true), woundsFrom(6, false)]).toEqual([2, 0, 0]);
  });

  test('Brutes bite too', () => {
    expect(woundsFrom(6, true, { kind: 'brute', model: 'volunteer', at: 'x25' })).toBe(1);
  });
});

describe('surge', () => {
  const LINES = [squad('front', 'x24', { a: 0, save: 7 }), squad('back', 'x20', { a: 0, w: 20 }), grunts('x25', 6)];
  const afterFight = (surge: boolean) => duel(LINES, { turn: 'zombies', options: { surge } }).do('end', [], 5);

  test('a horde that has killed one unit moves on into the next, which is mauled if it only waits', () => {
    expect(afterFight(true).do('end', [], 1).events('fought')).toHaveLength(1);
    expect(afterFight(false).do('end', [], 1).events('fought')).toEqual([]);
  });

  test('a unit that steps back is not', () => {
    expect(afterFight(true).do('move back x16; end', [], 6).events('fought')).toEqual([]);
  });
});

test.each([
  [1, 'automaton', -2],
  [2, 'automaton', 0],
  [3, 'automaton', 3],
  [1, 'player', -4],
  [2, 'player', -1],
  [3, 'player', 1],
])('with %i armies against the %s, `spawn: even` adds %i grunts at each edge', (armies, zombies, more) => {
  const pieces = range(armies).map((index) =>
    squad(`men-${index}`, `x${20 + 2 * index}`, {}, { seat: `player-${index + 1}` }),
  );
  const placed = (spawn: string) =>
    table(pieces, { spawning: true, zombies, turn: 'zombies', options: { spawn } }).events('spawned')[0]!.edges[0]!
      .placed;
  expect(placed('even') - placed('original')).toBe(more);
});

describe('the limit on units', () => {
  const tableWith = (units: object[], preset: string) => {
    const leader = { name: 'leader', models: [{ model: 'sergeant' }] };
    const list = armySchema.parse({ codex: 'militia', warlord: 'leader', units: [leader, ...units] });
    return lineUpFor(apocalypse, { players: 1, preset, loadouts: { 'player-1': list } });
  };
  const singles = (count: number) =>
    range(count).map((index) => ({ name: `man-${index}`, models: [{ model: 'volunteer' }] }));

  test('refuses an army of single models, which a horde could kill only a few at a time', () => {
    expect(reasonOf(tableWith(singles(6), 'balanced'))).toMatch(/allows 6 units, and the army has 7/);
    expect([tableWith(singles(5), 'balanced').ok, tableWith(singles(39), 'original').ok]).toEqual([true, true]);
  });

  test('counts each vehicle', () => {
    expect(reasonOf(tableWith([{ name: 'convoy', models: [{ model: 'lorry', count: 6 }] }], 'balanced'))).toMatch(
      /has 7/,
    );
  });
});
