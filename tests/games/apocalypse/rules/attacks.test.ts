import { describe, expect, test } from 'vitest';
import { Dice, seededSource } from '../../../../src/engine/chance/dice.js';
import { weaponSchema } from '../../../../src/games/apocalypse/army/profile.js';
import { BARE_HANDS, Barrage } from '../../../../src/games/apocalypse/rules/attack/barrage.js';
import { injuryChances } from '../../../../src/games/apocalypse/rules/attack/chances.js';
import { termsOf } from '../../../../src/games/apocalypse/rules/attack/mission-rules.js';
import type { Attack } from '../../../../src/games/apocalypse/rules/attack/terms.js';
import { toWound } from '../../../../src/games/apocalypse/rules/attack/terms.js';
import { bruteOf, GRUNT, KIND, STANDARD_KINDS } from '../../../../src/games/apocalypse/rules/board/kinds.js';
import { movementNoise } from '../../../../src/games/apocalypse/rules/movement/noise.js';
import { spawnGrunts } from '../../../../src/games/apocalypse/rules/zombies/spawn.js';
import type { Kind } from '../../../../src/games/apocalypse/state.js';
import { range, sum } from '../../../../src/util/lists.js';
import { duel, grunts, gun, profileOf, squad, table } from '../table.js';

const SOLDIER = profileOf(table([squad('men', 'a1')]), 'men');
const FIRST = STANDARD_KINDS[KIND.firstZombie]!;
const WALL = STANDARD_KINDS[KIND.barricade]!;
const soldier = (more: Partial<Kind>) => ({ ...SOLDIER, ...more });
const weapon = (more = {}) => weaponSchema.parse(gun(more));
const on = (target: Kind, more = {}) => ({
  target,
  unit: { ws: target.ws, toughness: target.t, hasGrunts: target === GRUNT, ...more },
});
const shot = (more: Partial<Attack> = {}): Attack => ({
  mode: 'shot',
  by: SOLDIER,
  weapon: weapon(),
  cover: 7,
  ...on(GRUNT),
  ...more,
});
const blow = (by: Kind, target: Kind, more = {}): Attack => ({
  mode: 'melee',
  by,
  weapon: BARE_HANDS,
  ...on(target, more),
});

describe('the table of right values', () => {
  const CASES = [
    ['BS4 S4 AP5 in the open', shot(), 1 / 18, 7 / 72],
    ['in 5+ terrain', shot({ cover: 5 }), 1 / 18, 7 / 108],
    ['as a snap shot', shot({ snap: true }), 1 / 18, 1 / 72],
    ['BS4 S6 AP4', shot({ weapon: weapon({ strength: 6, ap: 4 }) }), 11 / 36, 0],
    ['melee at WS6 S4', blow(soldier({ ws: 6 }), GRUNT), 1 / 9, 1 / 12],
    ['a grunt on WS4 T4 3+', blow(GRUNT, SOLDIER), 0, 1 / 18],
    ['after a failed Fear test', blow(GRUNT, SOLDIER, { ws: 1 }), 0, 1 / 9],
    ['a grunt on a barricade', blow(GRUNT, WALL), 0, 5 / 9],
  ] as const;

  test.each(CASES)('%s', (_, attack, death, wound) => {
    expect(injuryChances(attack).death).toBeCloseTo(death, 12);
    expect(injuryChances(attack).wound).toBeCloseTo(wound, 12);
  });

  test.each(CASES)('real dice agree: %s', (_, attack, death, wound) => {
    const { state } = table([squad('men', 'a1', { w: 2 }), grunts('a9'), { kind: 'barricade', at: 'j9' }]);
    const unit = state.units[attack.target === GRUNT ? 1 : attack.target === WALL ? 2 : 0]!;
    const play = { state, dice: new Dice(seededSource(7)), emit() {}, standing: () => '' };
    const barrage = new Barrage(play, unit, attack.target === SOLDIER && attack.unit.ws === 1);
    const rolls = 20_000;
    const losses = range(rolls).map(() => {
      const model = Object.assign(unit.models[0]!, { lost: 0 });
      barrage.attack(attack, model, attack.cover);
      return model.lost;
    });
    for (const [lost, chance] of [
      [2, death],
      [1, wound],
    ] as const) {
      const share = losses.filter((each) => each === lost).length / rolls;
      expect(Math.abs(share - chance)).toBeLessThanOrEqual(4 * Math.sqrt((chance * (1 - chance)) / rolls));
    }
  });

  test('whole orders agree with the odds', () => {
    const pieces = [
      squad('men', 'x20', { weapons: [gun({ shots: 20, strength: 6, ap: 4, range: 48 })] }, { count: 10 }),
      grunts('x40', 200),
    ];
    const slain = range(15).map(
      (seed) => table(pieces, { seed }).do('shoot men a', [], 'random').events('shot')[0]!.tally.slain,
    );
    expect(sum(slain) / 3000).toBeCloseTo(11 / 36, 1);
  });

  test.each([
    [1, 284],
    [2, 372],
    [3, 460],
  ])('%i players meet %i grunts on average, before noise', (players, mean) => {
    const { state } = table(
      range(players).map((index) => squad(`men${index}`, `x${20 + index}`, {}, { seat: `player-${index + 1}` })),
    );
    let face = 0;
    const play = {
      state: { ...state, spawning: true },
      dice: new Dice((_, kind) => (kind === 'roll' ? 3 + (face++ % 2) : 1)),
      emit() {},
      standing: () => '',
    };
    for (const round of [1, 1, 2, 3, 4, 5, 6]) spawnGrunts(play, round);
    const placed = sum(play.state.units.filter(({ seat }) => seat === 'zombies').map(({ models }) => models.length));
    expect(placed + sum(Object.values(play.state.coming))).toBe(mean);
  });

  test.each([24, 29.9])('a skimmer that moves %f draws 5D3+10', (inches) => {
    expect(movementNoise('vehicle', 1, inches)).toEqual({ d3s: 5, plus: 10 });
  });

  test('a model that lost 1 wound rises on two faces of six, and an HQ always', () => {
    const rises = (slot: string, face: number) =>
      duel([squad('men', 'j10', { slot, a: 0, save: 7 }), grunts('j11')])
        .do('end', [1, 1, 5, 4, ...(slot === 'hq' ? [] : [face])])
        .events('plague')[0]!.risen.length;
    expect([1, 2, 3, 4, 5, 6].map((face) => rises('troops', face))).toEqual([0, 0, 0, 0, 1, 1]);
    expect(rises('hq', 1)).toBe(1);
  });
});

describe('the terms of an attack', () => {
  test('the wound table', () => {
    expect([7, 6, 5, 4, 3, 2, 1].map((strength) => toWound(strength, 5))).toEqual([2, 3, 4, 5, 6, 6, 7]);
  });

  const rule = (name: string, more = {}) => shot({ weapon: weapon({ rules: [name] }), ...more });
  const brute = bruteOf(soldier({ t: 6 }));
  const tank = soldier({ armour: [12, 11, 10] });
  test.each([
    ['BS 7 re-rolls on 5+', shot({ by: soldier({ bs: 7 }) }), { hit: 2, rerollHit: 6, secondHit: 5 }],
    ['more than twice the WS is hit on 5+', blow(soldier({ ws: 1 }), GRUNT), { hit: 5, lethalHit: 6 }],
    ['Dull Witted: WS 3 hits on 3+', blow(soldier({ ws: 3 }), GRUNT), { hit: 3 }],
    ['Dull Witted: a grunt hits WS 3 on 4+', blow(GRUNT, soldier({ ws: 3 })), { hit: 4 }],
    ['a Brute is not Dull Witted', blow(brute, soldier({ ws: 5 })), { hit: 4, lethalHit: 7 }],
    ['double WS counts for a shot too', shot({ by: soldier({ ws: 6 }) }), { lethalHit: 5 }],
    ['Flesh Like Paper at Strength 1', shot({ weapon: weapon({ strength: 1 }) }), { wound: 3 }],
    [
      'Flesh Like Paper covers a Brute in the horde',
      shot(on(brute, { hasGrunts: true })),
      { wound: 3, instantDeath: false },
    ],
    ['Resilience is for grunts alone', shot(on(brute)), { wound: 6, invulnerable: 7, feelNoPain: 4, lethalHit: 6 }],
    ['nails against Toughness 6', blow(GRUNT, soldier({ t: 6 })), { wound: 4 }],
    ['nails against Toughness 2 still kill outright', blow(GRUNT, soldier({ t: 2 })), { wound: 4, instantDeath: true }],
    ['zombies have Armourbane', blow(GRUNT, tank), { armourDice: 'two', armourValue: 10 }],
    ['the First Zombie wounds by Strength', blow(FIRST, SOLDIER), { wound: 2, rends: true }],
    [
      'the First Zombie suffers no Lethal Blow',
      shot(on(FIRST)),
      { lethalHit: 7, invulnerable: 3, feelNoPain: 3, endures: true },
    ],
    ['fog in the open', shot(), { cover: 5 }],
    ['fog in a ruin', shot({ cover: 4 }), { cover: 2 }],
    ['fog makes the Shrouded stealthy', shot(on(soldier({ rules: ['shrouded'] }))), { cover: 4 }],
    ['no fog in melee', blow(SOLDIER, GRUNT), { cover: 7 }],
    [
      'a template ignores cover',
      shot({ weapon: weapon({ area: 'template', rules: ['twin-linked'] }) }),
      { cover: 7, rerollWound: 6 },
    ],
    ['Ignores Cover', rule('ignores-cover'), { cover: 7 }],
    ['Poisoned', rule('poisoned', on(brute)), { wound: 4 }],
    ['Sniper', rule('sniper', on(brute)), { wound: 4, rends: true }],
    ['Shred', rule('shred'), { rerollWound: 6 }],
    ['Instant Death', rule('instant-death'), { instantDeath: true }],
    ['Melta at half range', rule('melta', { halfRange: true }), { armourDice: 'two' }],
    ['Ordnance', shot({ weapon: weapon({ type: 'ordnance' }) }), { armourDice: 'best of two' }],
    ['Preferred Enemy', shot({ by: soldier({ rules: ['preferred-enemy'] }) }), { rerollHit: 1, rerollWound: 1 }],
    [
      'Elite re-rolls',
      shot({ by: soldier({ rules: ['reroll-hits', 'reroll-wounds'] }) }),
      { rerollHit: 6, rerollWound: 6 },
    ],
    ['Smash', blow(soldier({ rules: ['smash'] }), GRUNT), { ap: 2 }],
    ['Furious Charge', { ...blow(soldier({ rules: ['furious-charge'] }), GRUNT), furious: true }, { strength: 5 }],
  ])('%s', (_, attack, terms) => expect(termsOf(attack)).toMatchObject(terms));

  test('an Eternal Warrior Brute loses one wound to a Lethal Blow, unsaved', () => {
    const eternal = bruteOf(soldier({ t: 10, save: 2, rules: ['eternal-warrior'] }));
    expect(injuryChances(shot(on(eternal)))).toMatchObject({ death: 0, wound: expect.closeTo(1 / 18, 12) });
  });

  test('an automatic hit is never lethal', () => expect(injuryChances(shot({ mode: 'automatic' })).death).toBe(0));

  test('the option resilience halves outright kills', () => {
    expect(injuryChances(shot({ options: { resilience: true } })).death).toBeCloseTo(1 / 36, 12);
  });

  test('Rending beats any Toughness and armour on a 6', () => {
    const attack = { ...rule('rending', on(soldier({ t: 10, save: 2 }))), cover: undefined };
    expect(injuryChances(attack).wound).toBeCloseTo(1 / 9, 12);
  });
});
