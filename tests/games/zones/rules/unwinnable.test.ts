import { expect, test } from 'vitest';
import { zones } from '../../../../src/games/zones/game.js';
import { reasonOf, scenarioOf } from '../../../support/rules.js';
import { ann, bob, car, fat, STREET, walker } from '../support.js';

const crate = (at: string, more = {}) => ({ kind: 'objective', at, ...more });
const door = (a: string, b: string, locked = false) => ({ between: [a, b], locked });
const of = (goal: object, more = {}) => ({ mission: { goal, ...more } });
const HOUSE = { rows: ['.AA'], doors: [door('a1', 'b1')] };
const VAULT = { rows: ['.AA'], doors: [door('a1', 'b1', true)] };
const TWO_VAULTS = { rows: ['A.B'], doors: [door('a1', 'b1', true), door('b1', 'c1', true)] };
const NEST = { ...STREET, spawns: ['e1', 'f1'] };
const armed = ann('a1', { hands: ['pistol'] });
const opens = { text: 'Click.', opens: ['a1', 'b1'] };

/** A mission that cannot be won, what is said of it, and then changes that each make it one that can. */
const CASES: [string, object, RegExp, ...object[]][] = [
  [
    'a key behind its own door',
    { ...of({ exit: 'c1' }), map: VAULT, pieces: [ann('a1'), crate('c1', { unlocks: ['a1', 'b1'] })] },
    /c1 lies beyond the door between a1 and b1, and what unlocks it is out of reach/,
    { pieces: [ann('a1'), crate('a1', { unlocks: ['a1', 'b1'] })] },
    { events: [{ ...opens, round: 2 }] },
  ],
  [
    'two keys, each behind the other’s door',
    {
      ...of({ exit: 'c1' }),
      map: TWO_VAULTS,
      pieces: [ann('b1'), crate('a1', { unlocks: ['b1', 'c1'] }), crate('c1', { unlocks: ['a1', 'b1'] })],
    },
    /out of reach/,
    { pieces: [ann('b1'), crate('a1', { unlocks: ['b1', 'c1'] }), crate('b1', { unlocks: ['a1', 'b1'] })] },
  ],
  [
    'a door that an event opens from behind it',
    {
      ...of({ exit: 'c1' }),
      map: VAULT,
      pieces: [ann('a1'), crate('c1'), crate('a1')],
      events: [{ ...opens, objective: 'c1' }],
    },
    /out of reach/,
    { events: [{ ...opens, objective: 'a1' }] },
  ],
  [
    'a door that opens only under pressure',
    { ...of({ exit: 'c1' }), map: VAULT, pieces: [ann('a1')], events: [{ ...opens, round: 2, pressure: true }] },
    /out of reach/,
    { events: [{ ...opens, round: 2 }] },
  ],
  [
    'a door that opens too late',
    { ...of({ exit: 'c1' }, { rounds: 3 }), map: VAULT, pieces: [ann('a1')], events: [{ ...opens, round: 4 }] },
    /at most 3, the last round/,
    { events: [{ ...opens, round: 3 }] },
  ],
  [
    'a door and no tool',
    { ...of({ exit: 'c1' }), map: HOUSE, pieces: [armed] },
    /nobody can get a tool/,
    { pieces: [ann('a1', { skills: ['locksmith'] })] },
    { pieces: [armed, crate('a1', { gives: 'axe' })] },
    { pieces: [armed, car('a1')] },
    { pieces: [ann('a1', { reserve: ['oar'] })], weapons: [{ name: 'oar', opens: 'loudly' }] },
  ],
  [
    'a survivor who is cut off',
    { ...of({ exit: 'a1' }), map: { rows: ['..#.'] }, pieces: [ann('b1'), bob('d1')] },
    /Bob cannot get to a1/,
    { pieces: [ann('b1'), bob('d1'), walker('d1')] },
  ],
  [
    'an exit that is too far',
    { ...of({ exit: 'f1' }, { rounds: 1 }), pieces: [ann('a1')] },
    /nobody can get to f1 by the end of round 1/,
    { pieces: [ann('a1', { skills: ['sprinter'] })] },
    of({ exit: 'f1' }, { rounds: 2 }),
  ],
  [
    'an exit with no road',
    {
      ...of({ exit: 'c1', byCar: true }, { driving: true }),
      map: { rows: ['.A.'], doors: [door('a1', 'b1'), door('b1', 'c1')] },
      pieces: [ann('a1'), car('a1')],
    },
    /no road leads from a car to c1/,
    { pieces: [ann('a1'), car('a1'), car('c1')] },
  ],
  [
    'supplies with nowhere to search',
    { ...of({ supplies: 2 }), pieces: [ann('a1'), car('a1'), crate('b1', { gives: 'food' })] },
    /no room to search, and only 1 can be had/,
    { pieces: [ann('a1', { reserve: ['water'] }), crate('b1', { gives: 'food' })] },
    { map: HOUSE },
  ],
  [
    'more supplies than can be carried',
    { ...of({ supplies: 6 }), map: HOUSE, pieces: [ann('b1')] },
    /can carry only 5/,
    { pieces: [ann('b1'), bob('b1')] },
  ],
  [
    'too few molotovs',
    { ...of({ spawns: true }), map: NEST, pieces: [ann('a1', { hands: ['molotov', 'fuel'] }), car('a1')] },
    /it takes 2 molotovs/,
    { pieces: [ann('a1', { hands: ['molotov', 'fuel'] }), crate('b1', { gives: 'bottle' })] },
    { searchDeck: ['molotov'] },
  ],
  [
    'too few zombies',
    { ...of({ kills: 3 }), pieces: [armed, walker('c1', 2), fat('c1')] },
    /only 2 zombies can be killed/,
    { map: NEST },
    { events: [{ round: 2, text: 'More.', at: 'f1', zombies: { walker: 1 } }] },
    { pieces: [armed, crate('a1', { gives: 'axe' }), walker('c1', 2), fat('c1')] },
  ],
  [
    'zombies that spawn out of reach, and an event that brings too few',
    {
      ...of({ kills: 4 }),
      map: { rows: ['..~.'], spawns: ['d1'] },
      pieces: [armed],
      events: [{ round: 2, text: 'More.', at: 'b1', zombies: { fat: 1 } }],
    },
    /only 3 zombies can be killed/,
    { map: { rows: ['..~.'], spawns: ['d1'], manholes: ['b1'] } },
    { events: [{ round: 2, every: 1, text: 'More.', at: 'b1', zombies: { walker: 1 } }] },
    { events: [{ round: 2, text: 'More.', at: 'b1', spawns: true }] },
  ],
  [
    'no weapon',
    { ...of({ kills: 1 }), map: NEST, pieces: [ann('a1')] },
    /nobody can get a weapon/,
    { pieces: [armed] },
  ],
  [
    'a round to survive that never comes',
    { ...of({ survive: 40, exit: 'b1' }), pieces: [ann('a1')] },
    /lost when round 30 ends/,
    of({ survive: 40 }),
    of({ survive: 40, exit: 'b1' }, { rounds: 40 }),
  ],
];

test.each(CASES)('%s is a mistake, until it is mended', (_, file, message, ...mendings) => {
  const read = (change: object) => scenarioOf(zones, { map: STREET, ...file, ...change });
  expect(reasonOf(read({})).split('\n')).toEqual([expect.stringMatching(message)]);
  for (const mending of mendings) expect(read(mending), JSON.stringify(mending)).toMatchObject({ ok: true });
});

test('a stored scenario, and one that gives the referee orders, need not be winnable', () => {
  const file = { ...of({ exit: 'f1' }, { rounds: 1 }), map: STREET, pieces: [ann('a1')] };
  expect(scenarioOf(zones, { ...file, orders: 'end' }).ok).toBe(true);
  expect(zones.scenario.schema(zones.options.parse({})).safeParse(file).success).toBe(true);
});

test.each([
  [{ weapons: [{ name: 'axe' }] }, 'weapons.0.name: axe already means something'],
  [{ zombies: [{ name: 'car' }] }, 'zombies.0.name: car already means something'],
  [{ zombies: [{ name: 'constructor' }] }, 'zombies.0.name: constructor already means something'],
  [{ weapons: [{ name: 'oar' }], zombies: [{ name: 'Oar' }] }, 'zombies.0.name: oar already means something'],
  [{ weapons: [{ name: '@everyone' }] }, 'weapons.0.name: expected one word'],
  [{ weapons: [{ name: 'oar', range: [2, 1] }] }, 'weapons.0.range: expected the least range first'],
  [{ weapons: [{ name: 'oar', dice: 7 }], searchDeck: ['oar'] }, 'weapons.0.dice: expected a whole number from 1 to 6'],
  [{ zombies: [...'abcde'].map((each) => ({ name: `rat${each}` })) }, 'zombies: expected at most 4'],
  [
    { zombies: [{ name: 'rat', figures: 2 }], pieces: [ann('a1'), { kind: 'rat', at: 'b1', count: 3 }] },
    'at most 2 of',
  ],
  [{ events: [{ text: 'Boo.' }] }, 'events.0: expected either a round or an objective'],
  [{ events: [{ text: 'Boo.', objective: 'b1' }] }, 'events.0.objective: there is no objective on b1'],
  [{ events: [{ text: 'Boo.', round: 2, zombies: { walker: 1 } }] }, 'events.0: expected "at"'],
  [{ events: [{ text: 'Boo.', round: 2, at: 'b1', zombies: { rat: 1 } }] }, 'events.0.zombies.rat: no such key'],
  [{ events: [{ text: 'Boo.', round: 2, opens: ['a1', 'b1'] }] }, 'events.0.opens: no door lies between a1 and b1'],
])('refuses %j, and nothing that follows from it', (change, message) => {
  const mistakes = reasonOf(scenarioOf(zones, { map: STREET, pieces: [ann('a1')], ...change })).split('\n');
  expect(mistakes).toEqual([expect.stringContaining(message)]);
});
