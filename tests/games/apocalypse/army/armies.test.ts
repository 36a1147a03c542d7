import { describe, expect, test } from 'vitest';
import { armyLoadout } from '../../../../src/games/apocalypse/army/loadout.js';
import { muster } from '../../../../src/games/apocalypse/army/muster.js';
import { AREAS, SLOTS, UNIT_TYPES, WEAPON_TYPES } from '../../../../src/games/apocalypse/army/profile.js';
import {
  readStatLine,
  readWeaponLine,
  statLineOf,
  weaponLineOf,
} from '../../../../src/games/apocalypse/army/stat-line.js';
import { CODICES } from '../../../../src/games/apocalypse/content/codices.js';
import { reasonOf, valueOf } from '../../../support/rules.js';

const empty = (codex = 'own') => armyLoadout.schema.parse({ codex, units: [] });
const army = (line: string, codex?: string) => valueOf(armyLoadout.edit(empty(codex), line));
const LIVING = 'WS3 BS3 S3 T3 W1 I3 A1 Ld7 20pts';
const MACHINE = 'BS3 AV10/10/10 HP2 20pts';
const RIFLE = 'weapon man rifle 24" S4 rapid fire';
const man = (stats: string, edits = '') =>
  army(`model man ${stats}; ${RIFLE}; weapon man knife melee; add man; warlord man; ${edits}`);
const cost = (stats: string, edits: string) => muster(man(stats, edits)).points - muster(man(stats)).points;
const profile = (stats: string, edits = '') => muster(man(stats, edits)).groups[0]!.profile;
const times = (count: number, upgrade: string) => `upgrade man ${upgrade};`.repeat(count);
const table = (players: number, more = {}) => ({
  options: {},
  seats: ['player-1', 'player-2', 'player-3'].slice(0, players),
  seat: 'player-1',
  ...more,
});

describe('codices', () => {
  const listings = CODICES.flatMap((codex) => codex.listings);
  const profiles = listings.map((listing) => listing.profile);
  const weapons = listings.flatMap((listing) => [...listing.profile.weapons, ...listing.options]);

  test('cover every slot, unit type and weapon type, with a transport, a repairer and a psyker', () => {
    expect(new Set(profiles.map(({ slot }) => slot))).toEqual(new Set(SLOTS));
    expect(new Set(profiles.map(({ type }) => type))).toEqual(new Set(UNIT_TYPES));
    expect(new Set(weapons.flatMap(({ type, area }) => [type, area ?? type]))).toEqual(
      new Set([...WEAPON_TYPES, ...AREAS]),
    );
    expect(['capacity', 'mastery'].map((key) => profiles.some((each) => each[key as 'mastery'] > 0))).toEqual([
      true,
      true,
    ]);
    expect(profiles.flatMap(({ rules }) => rules)).toContain('repairer');
    expect(new Set(profiles.map(({ name }) => name)).size).toBe(profiles.length);
  });

  test.each(armyLoadout.readyMade.filter(({ loadout }) => loadout.units.length > 0))(
    '$id is legal, and within 10 points of its limit',
    ({ loadout }) => {
      const { problems, figures } = armyLoadout.review(loadout, table((550 - loadout.limit) / 50));
      expect(problems).toEqual([]);
      expect(figures.points).toBeGreaterThan(loadout.limit - 10);
    },
  );

  test('stat lines read back as they are shown', () => {
    for (const { weapons: _, ...each } of profiles) {
      expect(
        valueOf(
          readStatLine(
            each.name,
            `${each.slot} ${each.type} ${each.points}pts ${statLineOf({ ...each, weapons: [] })}`,
          ),
        ),
      ).toMatchObject(each);
    }
    for (const { price, perArmy, ...each } of weapons) {
      expect(valueOf(readWeaponLine(each.name, weaponLineOf(each).slice(each.name.length)))).toEqual(each);
    }
  });
});

describe('upgrades', () => {
  test.each([
    ['ws', 3.5, { ws: 4 }],
    ['bs', 3.5, { bs: 4 }],
    ['toughness', 3.5, { t: 4 }],
    ['attack', 3.5, { a: 2 }],
    ['strength', 3.5, { s: 4 }],
    ['leadership', 3.5, { ld: 8 }],
    ['weapon-strength knife', 3.5, { weapons: [{ strength: 4 }, { strength: 1 }] }],
    ['silencer', 0.5, { weapons: [{ rules: ['silenced'] }, { rules: [] }] }],
    ['twin-linked', 5, { weapons: [{ rules: ['twin-linked'] }, { rules: [] }] }],
    ['invulnerable', 3, { invulnerable: 5 }],
    ['feel-no-pain', 4, { feelNoPain: 5 }],
    ['slow and purposeful', 5, { rules: ['slow-and-purposeful'] }],
  ])('%s costs %f, once', (upgrade, price, gain) => {
    expect(cost(LIVING, times(1, upgrade))).toBe(price);
    expect(profile(LIVING, times(1, upgrade))).toMatchObject(gain);
    expect(armyLoadout.edit(man(LIVING), times(2, upgrade)).ok).toBe(false);
  });

  test.each([
    ['wound', LIVING, [2, 5, 8]],
    ['armour', LIVING, [0, 1, 2, 5, 7]],
    ['armour', `${LIVING} hq`, [1, 3, 5, 10, 15]],
    ['feel-no-pain-step', LIVING, [1, 3, 7, 10, 20]],
    ['mastery', LIVING, [5, 10, 15]],
    ['hull-point', MACHINE, [2, 5]],
    ['armour-value', MACHINE, [5, 8, 11, 14]],
  ])('each step of %s (%s) is paid for: %j', (upgrade, stats, prices) => {
    expect(prices.map((_, step) => cost(stats, times(step + 1, upgrade)) - cost(stats, times(step, upgrade)))).toEqual(
      prices,
    );
    expect(reasonOf(armyLoadout.edit(man(stats), times(prices.length + 1, upgrade)))).toMatch(/no such step/);
    expect(muster(man(stats, times(prices.length, upgrade)), 'total').points).toBe(20 + prices.at(-1)!);
  });

  test('armour values go by the highest below 14', () => {
    expect(cost('BS3 AV14/11/10 HP2 20pts', times(1, 'armour-value'))).toBe(8);
    expect(profile('BS3 AV14/11/10 HP2 20pts', times(1, 'armour-value')).armour).toEqual([14, 12, 11]);
  });

  test('a silencer is for every gun', () => {
    expect(cost(LIVING, 'weapon man pistol 12" S3 pistol; upgrade man silencer')).toBe(1);
  });

  test('only printed Slow and Purposeful becomes Relentless', () => {
    expect(cost(`${LIVING} slow and purposeful`, times(1, 'relentless'))).toBe(5);
    expect(profile(`${LIVING} slow and purposeful`, times(1, 'relentless')).rules).toEqual(['relentless']);
    expect(reasonOf(armyLoadout.edit(man(LIVING), 'upgrade man slow-and-purposeful; upgrade man relentless'))).toMatch(
      /only printed/,
    );
  });

  test('a change of slot costs 5, or an HQ 10 and a tenth, and comes before other prices', () => {
    expect(cost(LIVING, 'upgrade man armour; slot man hq')).toBe(5 + 1);
    expect(cost(`${LIVING} hq`, 'upgrade man ws; upgrade man armour; slot man troops')).toBeCloseTo(3.5 + 10 + 2.35, 9);
  });

  test('Tenacity comes before steps of Feel No Pain', () => {
    const { points, groups } = muster(man(`${LIVING} hq`, 'trait tenacity; upgrade man feel-no-pain-step'));
    expect([points, groups[0]!.tenacity]).toEqual([27, 4]);
  });
});

describe('refunds', () => {
  test.each([
    ['pistol', 1, 1],
    ['melee', 1, 1],
    ['assault 2', 4, 2],
    ['salvo 2/4', 4, 2],
    ['heavy 1', 6, 2],
    ['rapid fire', 2, 1],
  ])('%s gives %i, or %i to a model under 12 points', (type, usual, cheap) => {
    const refund = (points: number) => -cost(`${LIVING} ${points}pts`, `weapon man old 12" S3 ${type}; sell man old`);
    expect([refund(12), refund(11)]).toEqual([usual, cheap]);
  });

  test('Ordnance gives 15, or 10 for one use', () => {
    const refund = (rule: string) => -cost(LIVING, `weapon man old 12" S3 ordnance ${rule}; sell man old`);
    expect([refund(''), refund('one use only')]).toEqual([15, 10]);
  });

  test('a listed price is halved, and a model costs at least 1', () => {
    expect(cost(LIVING, 'weapon man rifle 7pts; sell man rifle')).toBe(-3.5);
    expect(muster(man(`${LIVING} 2pts`, 'sell man rifle; sell man knife')).points).toBe(1);
  });

  test('a weapon that was bought cannot be sold', () => {
    expect(muster(army('add volunteer; take volunteer burner; sell volunteer rifle', 'militia')).points).toBe(
      6 + 5 - 1,
    );
    expect(
      reasonOf(armyLoadout.edit(empty('militia'), 'add volunteer; take volunteer burner; sell volunteer burner')),
    ).toMatch(/not a starting weapon/);
  });
});

describe('force slots', () => {
  test.each([
    ['reroll-hits reroll-wounds', { rules: ['reroll-hits', 'reroll-wounds'] }],
    ['bs ws', { bs: 4, ws: 4 }],
    ['wound attack', { w: 2, a: 2 }],
    ['weapon-strength invulnerable', { invulnerable: 6, weapons: [{ strength: 5 }, { strength: 1 }] }],
  ])('Elites with %s', (traits, gain) => {
    expect(profile(LIVING, `slot man elites; elites ${traits}`)).toMatchObject(gain);
    expect(profile(LIVING, `elites ${traits}`)).toEqual(profile(LIVING));
  });

  test('an Elite’s invulnerable save stops at 3+', () =>
    expect(profile(`${LIVING} elites 3++`, 'elites invulnerable').invulnerable).toBe(3));

  test('Heavy Support is Relentless, not Slow, and its vehicles gain a hull point', () => {
    expect(profile(`${LIVING} heavy support slow and purposeful`)).toMatchObject({ w: 1, rules: ['relentless'] });
    expect(profile(`${MACHINE} heavy support`).w).toBe(3);
  });
});

describe('restrictions', () => {
  const problems = (loadout: ReturnType<typeof army>, at?: ReturnType<typeof table>) =>
    armyLoadout.review(loadout, at).problems;

  test.each([
    [1, 500],
    [2, 450],
    [3, 400],
  ])('%i players have %i points each', (players, limit) => {
    expect(problems(man(`${LIVING} ${limit}pts`), table(players))).toEqual([]);
    expect(problems(man(`${LIVING} ${limit}pts`, 'upgrade man silencer'), table(players))).toEqual([
      `It costs ${limit + 0.5} points, 0.5 over the limit of ${limit}.`,
    ]);
  });

  test.each([
    [man(LIVING, 'limit 10'), /over the limit of 10/],
    [empty(), /needs a warlord/],
    [man(`${LIVING} hq`), /must have a trait/],
    [man(LIVING, 'trait tenacity'), /Only an HQ/],
    [man(`${LIVING} T6`, 'upgrade man toughness'), /Toughness 7/],
    [man(`${LIVING} W4 elites`, 'elites wound'), /5 wounds/],
    [man(`${LIVING} flyer`), /must fly/],
    [man(`${LIVING} unique`, 'add man'), /only one man/],
    [man(LIVING, 'elites bs ws attack'), /two different/],
    [man(LIVING, 'add man to man as other; slot man/other elites'), /mixes troops and elites/],
    [man(LIVING, 'deploy man a1'), /outside the extraction zone \(s19 to ad30\)/],
    [army('add 2 captain; take captain town-sword; warlord captain; trait tenacity', 'militia'), /only 1 town-sword/],
    [army('add volunteer; warlord volunteer; codex order; add warden', 'militia'), /single codex/],
    [army('add 13 volunteer; warlord volunteer; add lorry; deploy volunteer in lorry', 'militia'), /room for 12/],
  ])('breach %#', (loadout, problem) => expect(problems(loadout)).toEqual([expect.stringMatching(problem)]));

  test('a unique character that two lists bring goes to neither', () => {
    const loadout = man(`${LIVING} unique`);
    const loadouts = { 'player-2': loadout, 'player-1': loadout };
    for (const seat of Object.keys(loadouts))
      expect(problems(loadout, table(2, { loadouts, seat }))).toEqual([expect.stringMatching(/also brought man/)]);
    expect(problems(loadout, table(2, { loadouts: { 'player-1': loadout } }))).toEqual([]);
  });

  test('mastery needs a zombie player', () => {
    const loadout = man(LIVING, 'upgrade man mastery');
    expect(problems(loadout, table(1))).toEqual([expect.stringMatching(/zombie player/)]);
    expect(problems(loadout, table(1, { seats: ['player-1', 'zombies'] }))).toEqual([]);
  });
});

describe('editing', () => {
  const watch = armyLoadout.readyMade[0]!.loadout;
  const lines = (typed: string) => armyLoadout.suggest(watch, typed).map(({ line }) => line);

  test('a line applies whole or not at all, and names its mistake', () => {
    const before = structuredClone(watch);
    expect(reasonOf(armyLoadout.edit(watch, 'remove gunners; add 2 volunter'))).toMatch(
      /"add 2 volunter".*Did you mean volunteer/,
    );
    expect(reasonOf(armyLoadout.edit(watch, 'model scout WS3 BS4'))).toMatch(
      /still needs S, T, W, I, A, Ld and a cost/,
    );
    expect(reasonOf(armyLoadout.edit(watch, 'rename dockers d4'))).toMatch(/cannot name a unit/);
    expect(watch).toEqual(before);
  });

  test('each edit has its opposite', () => {
    const there =
      'Add 2 Volunteers to Dockers; upgrade dockers bs; take captain shotgun; sell captain sabre; rename captain chief';
    const back =
      'remove 2 dockers/volunteer; downgrade dockers bs; rename chief captain; drop captain shotgun; keep captain sabre';
    expect(armyLoadout.review(valueOf(armyLoadout.edit(watch, there))).figures.points).toBe(
      396 + 2 * 10.5 + 14 * 3.5 + 2.5 - 2,
    );
    expect(valueOf(armyLoadout.edit(watch, `${there}; ${back}`))).toEqual(watch);
  });

  test('a stat line reads as people type it', () => {
    expect(
      profile('Fast Attack, Jet Pack, 12 pts, WS 4, BS: 4, S4 T4 W2 I4 A1 Ld 8, Sv 3+/4++, Move Through Cover'),
    ).toMatchObject({
      slot: 'fast-attack',
      type: 'jet-pack',
      points: 12,
      ws: 4,
      bs: 4,
      ld: 8,
      save: 3,
      invulnerable: 4,
      rules: expect.arrayContaining(['move-through-cover']),
    });
  });

  test('suggestions continue a line with what can be done', () => {
    expect(lines('up')).toEqual(['upgrade']);
    expect(lines('upgrade')).toContain('upgrade dockers/sergeant');
    expect(lines('remove gunners; upgrade captain tw')).toEqual([
      'remove gunners; upgrade captain twin-linked sidearm',
    ]);
    expect(lines('upgrade captain')).not.toContain('upgrade captain silencer');
    expect(lines('add 3 vol')).toEqual(['add 3 volunteer']);
    for (const line of ['upgrade gunners', 'take dockers', 'sell captain', 'trait', 'deploy captain']
      .flatMap(lines)
      .filter((each) => !/^\w+ [\w/]+$/.test(each) || /^trait/.test(each))) {
      expect(armyLoadout.edit(watch, line).ok, line).toBe(true);
    }
  });

  test.each([...armyLoadout.readyMade.map(({ loadout }) => loadout), man(`${MACHINE} capacity5`, 'name "no": #1')])(
    'list %# is written and read back',
    (loadout) => {
      expect(valueOf(armyLoadout.read('army.yaml', Buffer.from(armyLoadout.write(loadout))))).toEqual(loadout);
    },
  );

  test('a mistake in a file is named with its line', () => {
    const text =
      'codex: militia\nunits:\n  - name: dockers\n    models:\n      - { model: volunteer, upgrades: [silenser] }\n';
    expect(reasonOf(armyLoadout.read('army.yaml', Buffer.from(text)))).toMatch(
      /^line 5, units.0.models.0.upgrades.0: expected one of silencer/,
    );
  });
});
