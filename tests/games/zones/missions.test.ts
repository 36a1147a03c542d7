import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { seatsFor } from '../../../src/engine/bots/seating.js';
import { seededSource } from '../../../src/engine/chance/dice.js';
import { startGame } from '../../../src/engine/play.js';
import { readScenario } from '../../../src/engine/scenarios/scenario.js';
import { describeCard, isWeapon, STANDARD_CARDS } from '../../../src/games/zones/content/cards.js';
import { ROSTER } from '../../../src/games/zones/content/roster.js';
import { SKILLS } from '../../../src/games/zones/content/skills.js';
import { zones } from '../../../src/games/zones/game.js';
import { optionsSchema } from '../../../src/games/zones/options.js';
import { setUpFor } from '../../support/random-play.js';
import { reasonOf, scenarioOf, valueOf } from '../../support/rules.js';
import { ann, bob, car, fat, noise, STREET, start, who } from './support.js';

const file = (path: string) => readFileSync(new URL(`../../../${path}`, import.meta.url));
const read = (text: string | Buffer) => readScenario([zones], Buffer.from(text));
const around = { chance: seededSource(1) };

function seated(scenario: ReturnType<typeof read>, players: number) {
  const { game, setUp } = valueOf(scenario);
  const seats = seatsFor(game.seats(setUp), players);
  return startGame(zones, { ...setUp, seats }, around).state;
}

describe('mission files', () => {
  test.each(optionsSchema.shape.mission.unwrap().options)('%s plays the same uploaded as built in', (mission) => {
    const uploaded = seated(read(file(`src/games/zones/content/missions/${mission}.json`)), 5);
    const { state } = startGame(zones, setUpFor(zones, 5, { mission }), around);
    expect({ ...uploaded, options: state.options }).toEqual(state);
  });

  test("the manual's example seats one to six, who share four to six survivors", () => {
    const example = read(/```yaml\n([^`]*)```/.exec(String(file('docs/missions.md')))![1]!);
    const seats = (players: number) => seated(example, players).survivors.map(({ seat }) => seat.at(-1));
    expect([1, 3, 6].map((players) => seats(players).join(''))).toEqual(['1111', '1231', '123456']);
    expect(startGame(zones, setUpFor(zones, 2, { survivors: 6 }), around).state.survivors).toHaveLength(6);
  });

  test('listed survivors are dealt out, unless they name their seats', () => {
    const seats = (...pieces: object[]) =>
      seated(scenarioOf(zones, { map: STREET, pieces }), 6).survivors.map(({ seat }) => seat);
    expect(seats(ann('a1'), bob('a1'))).toEqual(['player-1', 'player-2']);
    expect(seats(ann('a1', { seat: 'player-3' }), bob('a1'))).toEqual(['player-3', 'player-1']);
  });

  test('reported pieces can be read back', () => {
    const pieces = [
      ann('a1', { hands: ['axe'] }),
      car('a1', null, 'Ann'),
      fat('b1', 2),
      noise('c1', 2),
      { kind: 'objective', at: 'd1' },
    ];
    const reported = start(pieces).do('noise').pieces();
    expect(start(reported).pieces()).toEqual(reported);
  });

  test('a stored game whose survivor is named like a zone opens, and plays', () => {
    const stored = start([ann('a1'), bob('a1')]).with(({ survivors }) => Object.assign(survivors[0]!, { name: 'R2' }));
    expect(zones.state.schema.parse(stored.state)).toEqual(stored.state);
    expect(who(stored.do('move R2 b1'), 'R2')?.at).toBe('b1');
  });

  const room = { rows: ['A#', '..'] };
  test.each([
    [{ map: undefined }, /map/],
    [{ map: { rows: Array(17).fill('.') } }, /at most 16/],
    [{ map: { rows: ['.'.repeat(17)] } }, /1 to 16/],
    [{ map: { ...STREET, doors: [{ between: ['a1', 'b1'] }] } }, /needs a room/],
    [{ map: { ...STREET, walls: [['a1', 'b1']] } }, /two rooms of one building/],
    [{ map: { ...room, doors: [{ between: ['a1', 'a2'], locked: true }] } }, /no objective unlocks/],
    [{ pieces: [] }, /expected a survivor/],
    [{ pieces: [ann('a1'), ann('b1', { name: 'ANN' })] }, /already a survivor/],
    [{ pieces: [ann('a1', { name: '@everyone' })] }, /one word/],
    [{ pieces: [ann('a1', { name: 'To' })] }, /misread/],
    [{ pieces: [ann('a1', { name: 'R2D2' })] }, /misread/],
    [{ pieces: [ann('a1', { name: 'D4' })] }, /misread/],
    [{ pieces: [ann('a1', { name: 'Jo2' })] }, /misread/],
    [{ pieces: [...'BCDEFGH'].map((name) => ann('a1', { name })) }, /at most 6 of this kind/],
    [{ pieces: [ann('a1', { wounds: 1, hands: ['pan', 'pan'], reserve: ['pan', 'pan', 'pan'] })] }, /fills a slot/],
    [{ pieces: [ann('a1'), fat('b1', 5), fat('c1', 4)] }, /at most 8/],
    [{ pieces: [ann('a1'), car('b1', 'Ann')] }, /no survivor named Ann is on b1/],
    [{ pieces: [ann('a1'), car('a1', 'Ann', 'Ann')] }, /already has a seat/],
    [{ pieces: [ann('a1'), { kind: 'objective', at: 'a1', unlocks: ['a1', 'b1'] }] }, /no locked door/],
    [{ turn: 'player-2' }, /no survivor has player-2/],
    [{ mission: {} }, /expected a goal/],
    [{ mission: { goal: {} } }, /expected objectives/],
    [{ mission: { goal: { objectives: true } } }, /no objective/],
    [{ mission: { goal: { spawns: true } } }, /no spawn zone/],
    [{ mission: { goal: { exit: 'b1', byCar: true } } }, /driving: true[^]*must seat 1/],
    [{ mission: { goal: { exit: 'b1' }, start: 'a1' } }, /either this or survivors/],
    [{ mission: { goal: { exit: 'b1' }, rounds: 3 }, round: 4 }, /the last round/],
    [{ mission: { goal: { exit: 'c1' } }, map: { rows: ['.#.'] } }, /no way leads/],
    [{ mission: { goal: { exit: 'a1' } } }, /already met/],
  ])('refuses %j', (change, message) => {
    expect(reasonOf(scenarioOf(zones, { map: STREET, pieces: [ann('a1')], ...change }))).toMatch(message);
  });
});

test('the rulebook lists each weapon, skill and survivor as the game has it', () => {
  const lines = String(file('docs/rules/zones.md')).split('\n');
  const entries = [
    ...STANDARD_CARDS.filter(isWeapon).map(
      (card) => `- \`${card}\`: ${describeCard({ weapons: [], zombies: [] }, card)}`,
    ),
    ...Object.entries(SKILLS).map(([skill, { text }]) => `- \`${skill}\`: ${text}`),
    ...ROSTER.map(
      ({ name, weapon, skill, orange, red }) =>
        `- ${name}: ${weapon}, ${skill}; ${orange.join(' or ')}; ${red[0]}, ${red[1]} or ${red[2]}`,
    ),
  ];
  expect(entries.filter((entry) => !lines.includes(entry))).toEqual([]);
});
