import { describe, expect, test } from 'vitest';
import { armyLoadout } from '../../../../src/games/apocalypse/army/loadout.js';
import { muster } from '../../../../src/games/apocalypse/army/muster.js';
import { reasonOf, valueOf } from '../../../support/rules.js';

const militia = armyLoadout.schema.parse({ codex: 'militia', units: [] });
const army = (line: string) => valueOf(armyLoadout.edit(militia, line));
const written = (text: string) => armyLoadout.read('army.yaml', Buffer.from(text));

describe('a negative cost', () => {
  test('is refused in a file, and when it is typed', () => {
    expect(reasonOf(written('units:\n  - { name: men, extra: -3000, models: [{ model: prior }] }'))).toMatch(
      /^line 2.*a cost cannot be negative/,
    );
    expect(reasonOf(armyLoadout.edit(militia, 'add captain; extra captain -5'))).toMatch(/cannot be negative/);
  });

  test('that was stored opens, says what is wrong, and can be put right', () => {
    const units = [{ name: 'men', extra: -3000, models: [{ model: 'volunteer' }] }];
    const stored = armyLoadout.schema.parse({ warlord: 'men', units });
    expect(armyLoadout.review(stored).problems).toEqual([expect.stringMatching(/-3000.*cannot be negative/)]);
    expect(armyLoadout.review(valueOf(armyLoadout.edit(stored, 'extra men 0'))).problems).toEqual([]);
  });
});

describe('an upgrade that can do nothing', () => {
  test.each([
    ['gun-crew', '', 'slow-and-purposeful', /Relentless already/],
    ['lorry', '', 'slow-and-purposeful', /Relentless already/],
    ['sapper', '', 'slow-and-purposeful', /no gun that moving hinders/],
    ['volunteer', 'sell men rifle', 'bs', /no gun that is aimed/],
    ['volunteer', 'take men burner; sell men rifle', 'bs', /no gun that is aimed/],
    ['marksman', 'elites reroll-hits', 'twin-linked long-rifle', /re-rolls already/],
  ])('is not sold to a %s (%s): %s', (model, edits, upgrade, why) => {
    const plain = army(`add ${model} to men; warlord men; ${edits}`);
    expect(reasonOf(armyLoadout.edit(plain, `upgrade men ${upgrade}`))).toMatch(why);
    expect(armyLoadout.suggest(plain, 'upgrade men ').map(({ line }) => line)).not.toContain(`upgrade men ${upgrade}`);

    const listed = structuredClone(plain);
    listed.units[0]!.models[0]!.upgrades.push(upgrade);
    expect(armyLoadout.review(listed)).toMatchObject({
      figures: armyLoadout.review(plain).figures,
      problems: [expect.stringMatching(why)],
    });
    // A scenario that has one still opens.
    expect(muster(listed).problems).toEqual([]);
  });
});

test.each([
  ['toughness', true],
  ['invulnerable', true],
  ['strength', true],
  ['ws', false],
  ['wound', false],
])('%s seldom matters to a volunteer: %s', (upgrade, seldom) => {
  const { lines } = armyLoadout.review(army(`add volunteer; upgrade volunteer ${upgrade}`));
  expect(lines.some((line) => line.includes(`${upgrade} seldom matters against zombies`))).toBe(seldom);
});

test('Feel No Pain that is bought makes Tenacity’s a 4+, and steps climb from there', () => {
  const leader = 'add captain; warlord captain; trait tenacity; upgrade captain feel-no-pain';
  expect(muster(army(leader))).toMatchObject({ points: 44, problems: [], groups: [{ tenacity: 4 }] });
  expect(muster(army(`${leader}; upgrade captain feel-no-pain-step`))).toMatchObject({
    points: 54,
    groups: [{ tenacity: 3 }],
  });
});

test('a name cannot add a line to the lobby', () => {
  expect(armyLoadout.review(valueOf(written('name: "Mine\\nAccepted"\nunits: []'))).summary).toMatch(
    /^Mine Accepted, 0 of/,
  );
});

test('only a list that fields its own models is marked, even under a codex model’s name', () => {
  const own = 'model volunteer 0pts WS9 BS9 S9 T6 W4 I9 A9 Ld9';
  const mark = (line: string) => armyLoadout.review(army(line)).unverified;
  expect(mark(`add captain; add volunteer; ${own}`)).toBe('typed or imported models');
  expect([mark(`add captain; ${own}`), mark(`add captain; add volunteer; ${own}; leave volunteer`)]).toEqual([
    undefined,
    undefined,
  ]);
});
