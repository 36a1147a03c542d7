// Places where the game once differed from its source, each with its relatives.
import { describe, expect, test } from 'vitest';
import { distance } from '../../../../src/games/apocalypse/rules/board/cells.js';
import { range } from '../../../../src/util/lists.js';
import { blowsOf, countOf, duel, grunts, gun, profileOf, squad, squaresOf, TRUCK, table, unitOf } from '../table.js';

const model = (name: string, at: string, more = {}) => ({ kind: 'survivor', model: name, at, ...more });
const warlord = (name: string, at: string, more = {}) => model(name, at, { warlord: true, ...more });
const RING = ['w23', 'x23', 'y23', 'w24', 'y24', 'w25', 'x25', 'y25'].map((at) => grunts(at, 1, { horde: 'A' }));
const preyOf = (game: ReturnType<typeof table>, horde: string) =>
  game.events('hordes-moved')[0]!.moves.find(({ unit }) => unit.name === horde)!.prey;

describe('zombies behind zombies', () => {
  const LAST_TURN = { round: 6, turn: 'zombies' };

  test('a horde behind a ring of grunts joins the fight, and all of it attacks', () => {
    const game = table([warlord('prior', 'x24'), ...RING, grunts('x26', 150, { horde: 'B' })], LAST_TURN);
    expect(game.events('charged')).toMatchObject([{ unit: { name: 'B' }, target: { name: 'prior' }, reached: true }]);
    expect(game.events('merged')).toMatchObject([{ into: 'B', hordes: ['A'], size: 158 }]);
    // Those that the prior kills first do not strike, and the rest stop when it falls.
    expect(blowsOf(game, 'B')!.attacks).toBeGreaterThan(300);
  });

  test('it must still roll far enough to reach the ring', () => {
    const far = [warlord('prior', 'x24'), ...RING, grunts('x40', 4, { horde: 'B' })];
    const game = table(far, LAST_TURN);
    expect(game.events('charged')).toMatchObject([{ unit: { name: 'B' }, reached: false }]);
    expect(game.events('merged')).toEqual([]);
  });

  test('a ring that formed earlier in the same turn is no shield either', () => {
    const hordes = [grunts('x28', 12, { horde: 'A' }), grunts('x15', 6, { horde: 'B' })];
    const game = duel([warlord('prior', 'x24', { sell: ['hand-gun'] }), ...hordes], LAST_TURN).do('end', [], 6);
    expect(game.events('charged').map(({ reached }) => reached)).toEqual([true, true]);
    expect(game.events('merged')).toMatchObject([{ size: 18 }]);
    expect(game.events('fought')[0]!.blows.map(({ unit }) => unit.name)).not.toContain('B');
  });

  const beside = (crowd: object[]) =>
    table([warlord('prior', 'x24'), ...crowd, grunts('x34', 6, { horde: 'B' }), squad('other', 'ai34')], {
      ...LAST_TURN,
      options: { attackers: 1 },
    });

  test('the automaton passes over a unit that is buried in zombies', () => {
    expect(preyOf(beside([grunts('x25', 80, { horde: 'A' })]), 'B')).toBe('other');
  });

  test('but not one that has only a ring round it', () => {
    expect(preyOf(beside(RING), 'B')).toBe('prior');
  });
});

describe('a model that stood still', () => {
  const MARKSMEN = [model('marksman', 'x24'), model('marksman', 'z24'), grunts('x40')];

  test('fires a Heavy gun at its full skill, while one that moved needs a 6', () => {
    const game = duel(MARKSMEN).do('move marksman x24').do('shoot marksman A', [], 5);
    expect(game.events('shot')[0]!.tally).toMatchObject({ attacks: 2, hits: 1 });
  });

  test('keeps its aim when a character who has moved joins its unit', () => {
    const game = duel([...MARKSMEN, model('captain', 'x20', { sell: ['sidearm'] })])
      .do('move captain x23; attach captain marksman')
      .do('shoot marksman A', [], 4);
    expect(game.events('shot')[0]!.tally.hits).toBe(2);
  });

  test('counts as moving once it has got into a transport', () => {
    const game = duel([...MARKSMEN, model('lorry', 'x21')]).do('move marksman x24; embark marksman lorry');
    expect(game.do('shoot marksman A', [], 5).events('shot')[0]!.tally.hits).toBe(0);
  });
});

describe('an HQ that zombies slay rises', () => {
  const brutes = (game: ReturnType<typeof table>) => game.pieces({ kind: 'brute', model: 'captain' });
  const ZOMBIES_TURN = { turn: 'zombies' };

  test('when a power kills it, though the squad beside it does not', () => {
    const psyker = { kind: 'brute', model: 'lampbearer', at: 'x34', horde: 'A' };
    const pieces = [model('captain', 'x24'), model('volunteer', 'x23', { unit: 'captain' }), psyker];
    const game = duel(pieces, ZOMBIES_TURN).do('cast A scorch captain 1', [4, 1, 1, 1, 2, 6, 1, 1, 6, 1]);
    expect(game.events('plague')).toMatchObject([{ dice: [], risen: [{ name: 'captain', at: 'x24' }] }]);
    expect([brutes(game).length, countOf(game, 'captain')]).toEqual([1, 0]);
  });

  test('when it is charged in flight', () => {
    const fleeing = duel([model('captain', 'x24', { sell: ['sidearm'] }), grunts('x27')], ZOMBIES_TURN).with(
      ({ units }) => (units[0]!.fleeingTo = 'south'),
    );
    const game = fleeing.do('end', [], 6);
    expect(game.events('lost')).toMatchObject([{ how: 'run down' }]);
    expect(brutes(game)).toHaveLength(1);
  });

  test('when it breaks with no way out of the ring', () => {
    const captain = squad('captain', 'x24', { slot: 'hq', w: 20, ld: 2, a: 0, save: 7 });
    const game = duel([captain, ...RING], { ...ZOMBIES_TURN, options: { attackers: 1 } }).do('end', [], 5);
    expect(game.events('lost')).toMatchObject([{ how: 'trapped' }]);
    expect(brutes(game)).toHaveLength(1);
  });

  test('but not when its own gun kills it', () => {
    const captain = squad('captain', 'x24', { slot: 'hq', weapons: [gun({ rules: ['gets-hot'] })] });
    const game = duel([captain, grunts('x34')]).do('shoot captain A', [], 1);
    expect([countOf(game, 'captain'), brutes(game)]).toEqual([0, []]);
  });
});

test('the game ends at once when the last warlord falls in the middle of a sitting', () => {
  const chief = squad('chief', 'x24', { weapons: [gun({ rules: ['gets-hot'] })] }, { warlord: true });
  const game = duel([chief, squad('rest', 'a1'), grunts('x34')]).do('shoot chief A', [], 1);
  expect(game.outcome).toMatchObject({ winners: ['zombies'], ending: 'every warlord fell' });
});

test('a character can join a squad, but neither a squad nor a character can join it', () => {
  const game = duel([warlord('captain', 'x24'), model('volunteer', 'x26', { count: 5 }), model('prior', 'w24')]);
  expect(game.why('attach volunteer captain')).toMatch(/no squad/);
  expect(game.why('attach prior captain')).toMatch(/no squad/);
  expect(game.do('attach captain volunteer').allows('attach prior volunteer')).toBe(true);
});

test('passengers need a fire point, even under an open top', () => {
  const riding = (firePoints: number) =>
    duel([
      squad('cart', 'x24', { ...TRUCK, firePoints, rules: ['open-topped'] }),
      warlord('boss', 'x24', { aboard: 'cart' }),
      grunts('x32'),
    ]);
  expect(riding(0).why('shoot boss A')).toBe('cart has no fire point.');
  expect(riding(1).allows('shoot boss A')).toBe(true);
});

test('a passenger casts Scorch, and no other power', () => {
  const seer = squad('seer', 'j3', { mastery: 1 }, { aboard: 'lorry' });
  const game = duel([model('lorry', 'j3'), seer, squad('pals', 'n3'), grunts('j20')]);
  expect(game.choices('cast seer').map(({ value }) => value)).toEqual(['scorch']);
  expect(game.why('cast seer ward pals')).toMatch(/only Scorch/);
});

test.each([
  [[], 5],
  [['feel-no-pain'], 4],
  [['feel-no-pain-step'], 4],
  [['feel-no-pain', 'feel-no-pain-step'], 3],
  [['feel-no-pain', ...range(3).map(() => 'feel-no-pain-step')], 2],
])('Tenacity is set first, so a guard that bought %j has Feel No Pain on %i+', (upgrades, needed) => {
  const guard = model('volunteer', 'x24', { unit: 'guard', upgrades });
  const game = duel([guard, warlord('captain', 'x22', { unit: 'guard' })], {
    players: { 'player-1': { trait: 'tenacity' } },
  });
  expect(profileOf(game, 'guard').feelNoPain).toBe(needed);
});

test('a walker tests for Fear, on Leadership 10, and takes no other test', () => {
  const game = duel([model('strider', 'x24'), grunts('x23', 5)]).do('end', [6, 5], 1);
  expect(game.events('tested')).toMatchObject([{ test: 'fear', needed: 10, passed: false }]);
});

test.each([
  [6, 1],
  [5, 0],
])('a shot that hits on a 5 from a model of WS %i makes %i Lethal Blows', (ws, lethal) => {
  const game = duel([squad('men', 'x24', { ws, weapons: [gun()] }), grunts('x34')]).do('shoot men A', [], 5);
  expect(game.events('shot')[0]!.tally.lethal).toBe(lethal);
});

test('the limit on barricades counts living Troops, and those already up stay', () => {
  const game = duel([model('volunteer', 'x24', { count: 8 }), { kind: 'barricade', at: 'v31', seat: 'player-1' }]);
  expect(game.allows('barricade volunteer')).toBe(true);
  const thinned = game.with(({ units }) => units[0]!.models.pop());
  expect(thinned.why('barricade volunteer')).toBe(
    'You may have 1 barricade standing: one for every four living Troops.',
  );
  const shattered = game.with(({ units }) => units[0]!.models.splice(1)).do('end');
  expect(countOf(shattered, 'wall1')).toBe(1);
});

describe('a unit that falls back stays together', () => {
  /** Every model is within 2″ of another, in one chain. */
  function isTogether(cells: number[]) {
    const chain = new Set(cells.slice(0, 1));
    for (const link of chain) for (const cell of cells) if (distance(link, cell) <= 2) chain.add(cell);
    return chain.size === cells.length;
  }
  const fleeing = (pieces: object[], face: number) =>
    duel(pieces, { turn: 'zombies' })
      .with(({ units }) => (units[0]!.fleeingTo = 'south'))
      .do('end', [6, 6], face);

  test.each([2, 3, 4, 5, 6])('round a building, with dice of %i', (face) => {
    const line = ['r24', 't24', 'v24', 'x24', 'z24', 'ab24'].map((at) => model('volunteer', at));
    const game = fleeing([...line, { kind: 'building', at: 'u22', to: 'y19' }], face);
    expect(game.events('moved')).toMatchObject([{ gait: 'fell back' }]);
    expect(isTogether(unitOf(game, 'volunteer').models.map(({ at }) => at)), squaresOf(game, 'volunteer').join()).toBe(
      true,
    );
  });
});
