import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/chance/dice.js';
import { readScenario } from '../../../../src/engine/scenarios/scenario.js';
import { zones } from '../../../../src/games/zones/game.js';
import { range, unique } from '../../../../src/util/lists.js';
import { reasonOf } from '../../../support/rules.js';
import { startShamble } from '../../../support/shamble.js';

/** Each line of a sound mission, then ways to get that line wrong, of form and of sense. */
const LINES = [
  ['game: zones', 'game: zone'],
  ['options: { fog: true }', 'options: { fog: maybe }', 'options: { fgo: true }'],
  ['dice: [3]', 'dice: [7]', 'dcie: [3]'],
  ['turn: player-1', 'turn: player-2', 'turn: Ann'],
  ['round: 2', 'round: 20', 'round: 1.5'],
  ['mission:'],
  ['  title: The Depot', '  title: ""', '  titel: The Depot'],
  ['  rounds: 10'],
  ['  driving: true', '  driving: sure', '  drivng: true'],
  ['  goal:'],
  ['    objectives: true', '    objectives: all'],
  ['    spawns: true'],
  ['    exit: e2', '    exit: e9', '    exit: there', '    exti: e2'],
  ['    byCar: true'],
  ['map:'],
  ['  rows:'],
  ['    - "AA#BB"'],
  ['    - "....."'],
  ['    - ".#.#."'],
  ['    - "#####"', '    - "####"', '    - #####', '    - "#####?"'],
  ['  doors:'],
  ['    - { between: [a3, a4] }', '    - { between: [a3, b4] }', '    - { between: [a3] }', '    - a3'],
  ['    - { between: [d3, d4], locked: true }', '    - { between: [d3, d4], lockd: true }'],
  ['    - { between: [b3, b4] }', '    - { between: [b3, b4], open: true, locked: true }'],
  ['  walls: [[a4, b4]]', '  walls: [[a2, a3]]', '  walls: a4'],
  ['  spawns: [c2]', '  spawns: [b2]', '  spawns: c2', '  spwans: [c2]'],
  ['pieces:'],
  ['  - { kind: survivor, name: Ann, at: a3 }', '  - { kind: survivor, name: Ann, at: a3, hands: [spoon] }'],
  ['  - { kind: survivor, name: Bob, at: a3 }', '  - { kind: survivor, name: ann, at: a3 }'],
  [
    '  - { kind: car, at: a3, seats: [Ann] }',
    '  - { kind: car, at: a3, seats: [Zed] }',
    '  - { kind: car, at: a3, seats: 1 }',
  ],
  ['  - { kind: objective, at: b4, unlocks: [d3, d4] }', '  - { kind: objective, at: b4, unlock: [d3, d4] }'],
  ['  - { kind: objective, at: e4 }', '  - { kind: objective, at: e4, unlocks: [e3, e4] }'],
  ['  - { kind: walker, at: c3 }', '  - { kind: walker, at: c3, count: 2.5 }', '  - { kind: walker, at: z3 }'],
  ['searchDeck: [axe]', 'searchDeck: [axe, spoon]'],
  ['spawnDeck: [{ walker: 2 }]', 'spawnDeck: [{ crawler: 2 }]'],
];
const SOUND = LINES.map(([line]) => line).join('\n');

const read = (text: string) => readScenario([zones], Buffer.from(text), zones);
const mistakesIn = (text: string) => reasonOf(read(text)).split('\n');
const linesNamed = (text: string) => unique(mistakesIn(text).map((mistake) => Number(/^line (\d+)/.exec(mistake)![1])));
const changed = (...changes: [string, string][]) => changes.reduce((text, [from, to]) => text.replace(from, to), SOUND);

test('a mistake alone is named at its line, and nowhere else', () => {
  expect(read(SOUND).ok).toBe(true);
  for (const [index, [sound, ...slips]] of LINES.entries()) {
    for (const slip of slips) expect(linesNamed(changed([sound!, slip])), slip).toEqual([index + 1]);
  }
});

test('of any mix of mistakes, none hides another', () => {
  const dice = seededDice(1);
  // These three leave open whether some door has a key, or some key a door.
  const isVague = (line: string) => /between: \[a3\]|- a3|unlock:/.test(line);
  for (let mix = 0; mix < 200; mix++) {
    const lines = LINES.map((ways) => dice.pick(ways.filter((way) => !isVague(way))));
    const wrong = lines.flatMap((line, index) => (line === LINES[index]![0] ? [] : index + 1));
    expect(linesNamed(lines.join('\n')), lines.join('\n')).toEqual(wrong);
  }
});

test('several mistakes in one line are each named', () => {
  expect(mistakesIn(changed(['kind: walker, at: c3', 'kind: walker, at: b2, count: 0, hat: 1, boots: 2']))).toEqual([
    'line 33, pieces.5.count: expected a whole number from 1 to 40',
    'line 33, pieces.5.hat: no such key: expected kind, at or count',
    'line 33, pieces.5.boots: no such key: expected kind, at or count',
    'line 33, pieces.5.at: b2 is no zone of the map',
  ]);
});

test('a goal that cannot be reached is named beside a mistake of form', () => {
  const text = changed(['    - { between: [d3, d4], locked: true }\n', ''], ['[axe]', '[spoon]']);
  expect(mistakesIn(text)).toEqual([
    'line 11, mission.goal.objectives: no way leads to e4: is a door missing?',
    'line 30, pieces.3.unlocks: no locked door lies between d3 and d4',
    expect.stringMatching(/^line 33, searchDeck.0: expected a card: pan, .*medicine[^…]*$/),
  ]);
});

test.each([
  ['pieces:', 'peices:', 27],
  ['mission:', 'misson:', 6],
  ['kind: survivor, name: Ann', 'kind: surviver, name: Ann', 28],
  ['kind: car', 'kind: van', 30],
  ['  doors:', '  door:', 21],
])('what follows only from %s being written as %s is not blamed', (sound, slip, line) => {
  expect(linesNamed(changed([sound, slip]))).toEqual([line]);
});

test('a slip in the first row is not blamed on the others', () => {
  expect(linesNamed(changed(['"AA#BB"', '"AA#B"']))).toEqual([17]);
});

test('each slip of YAML is named, and not the lines that it upsets', () => {
  const text = changed(
    ['The Depot', 'The Depot: by night'],
    ['  walls', ' walls'],
    ['seats: [Ann] }', 'seats: [Ann]'],
    ['objective, at: e4', 'objective at: e4'],
  );
  expect(linesNamed(text)).toEqual([7, 25, 30, 32]);
  expect(linesNamed(changed(['    - { between: [a3', '\t- { between: [a3']))).toEqual([22]);
});

test('a key written twice hides nothing', () => {
  expect(mistakesIn(changed(['dice: [3]', 'turn: player-1'], ['at: c3', 'at: c3, at: z3']))).toEqual([
    'line 4: "turn" is written twice',
    'line 33: "at" is written twice',
    'line 33, pieces.5.at: z3 is no zone of the map',
  ]);
});

test('past 1,000 mistakes the rest are counted', () => {
  const mistakes = mistakesIn(changed(['dice: [3]', `dice: [${Array(1005).fill(7).join()}]`]));
  expect(mistakes.slice(999)).toEqual([expect.stringMatching(/^line 3, dice.999: /), 'and 5 more']);
});

test('a host gets every mistake, in a file if they are many, and can then upload the mended mission', async () => {
  const shamble = await startShamble();
  const upload = (text: string) =>
    shamble.slash(shamble.users[0], 'game new', {
      game: 'zones',
      scenario: { name: 'depot.yaml', bytes: Buffer.from(text) },
    });

  const few = await upload(changed(['game: zones\n', '\n'], ['[Ann]', '[Zed]']));
  expect(few.content).toMatch(/^line 1, game: .*\nline 30, .*no survivor named Zed is on a3$/m);
  expect(few.attachments).toEqual([]);

  const many = await upload(changed(['pieces:\n', `pieces:\n${'  - { kind: noise, at: z9 }\n'.repeat(100)}`]));
  const listed = String(shamble.discord.files.get(many.attachments[0]!.id)!.bytes);
  expect(many.content).toMatch(/line 28, [^]*in the file/);
  expect(listed.match(/^line \d+/gm)).toEqual(range(100).map((index) => `line ${28 + index}`));
  expect(shamble.posts()).toEqual([]);

  expect((await upload(SOUND)).content).toMatch(/lobby is open/);
});
