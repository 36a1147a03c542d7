import { expect, test } from 'vitest';
import { armyLoadout } from '../../../../src/games/apocalypse/army/loadout.js';
import { reasonOf, valueOf } from '../../../support/rules.js';

const militia = armyLoadout.schema.parse({ codex: 'militia', units: [] });
const army = (line: string) => valueOf(armyLoadout.edit(militia, line));
const RANGER = 'model ranger 14pts WS4 BS4 S3 T3 W1 I4 A1 Ld8';

test.each([
  ['add captain, add sergeant', 'add captain; add sergeant'],
  ['Add Captain. Add sergeant.', 'add captain; add sergeant'],
  ['add captain and add sergeant, then warlord captain,', 'add captain; add sergeant; warlord captain'],
  ['Add 3 Marksmen to “Sharp Eyes”,add 2 lorries', 'add 3 marksman to sharp-eyes; add 2 lorry'],
  ['Name “Salt, Iron and Tar”.', 'name Salt, Iron and Tar'],
  ['name Take and Keep', 'name "Take and Keep"'],
  ['Elites BS, weapon strength', 'elites bs weapon-strength'],
  ['Limit 450 points.', 'limit 450'],
  ['Model ranger, elites, 14 pts, WS4 BS4 S3 T3 W1 I4 A1 Ld8.', `${RANGER} elites`],
  [`${RANGER}, weapon ranger bow 30’’ S4 AP– heavy 2`, `${RANGER}; weapon ranger bow 30" S4 heavy2`],
])('"%s" as a phone types it', (typed, meant) => expect(army(typed)).toEqual(army(meant)));

test('a mistake after a comma is named, and suggestions go on from one', () => {
  expect(reasonOf(armyLoadout.edit(militia, 'add captain, add sargeant'))).toMatch(
    /^"add sargeant".*Did you mean sergeant/,
  );
  expect(armyLoadout.suggest(militia, 'add captain, warlord c')).toMatchObject([
    { line: 'add captain, warlord captain' },
  ]);
});

test.each([
  ['add 500 volunteer', 'The number of models in a group can be 100 at most.'],
  ['add 0 volunteer', 'The number of models in a group must be 1 at least.'],
  ['limit -5', 'The limit must be 0 at least.'],
  [`name ${'x'.repeat(61)}`, 'The length of a name can be 60 at most.'],
  [`${RANGER} WS11`, 'WS can be 10 at most.'],
  [`${RANGER} T0`, 'It needs a Toughness.'],
])('"%s" is refused in a player’s words', (line, reason) =>
  expect(reasonOf(armyLoadout.edit(militia, line))).toBe(reason),
);

test('a group is resized, and split with what it has bought', () => {
  expect(
    army('add volunteer; upgrade volunteer wound; size volunteer 8; split 2 volunteer as torches').units,
  ).toMatchObject([{ models: [{ count: 6 }, { as: 'torches', count: 2, upgrades: ['wound'] }] }]);
});

test('a unit left at home costs nothing, is kept in the file, and comes back whole', () => {
  const whole = army('add captain; add 5 volunteer; upgrade volunteer wound');
  const cut = valueOf(armyLoadout.edit(whole, 'leave volunteer'));
  expect(armyLoadout.review(cut).figures.points).toBe(40);
  const reread = valueOf(armyLoadout.read('army.yaml', Buffer.from(armyLoadout.write(cut))));
  expect(valueOf(armyLoadout.edit(reread, 'field volunteer'))).toEqual(whole);
});
