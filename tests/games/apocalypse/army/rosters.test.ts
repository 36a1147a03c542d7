import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { armyLoadout } from '../../../../src/games/apocalypse/army/loadout.js';
import { reasonOf, valueOf } from '../../../support/rules.js';

const ROSTER = readFileSync(new URL('lamplighters.ros', import.meta.url), 'utf8');
const read = (file: string | Uint8Array) => armyLoadout.read('list', typeof file === 'string' ? strToU8(file) : file);
const zipped = (text: string) => zipSync({ 'list.ros': strToU8(text) });
const savedOtherwise = (text: string) => [
  zipped(text),
  `\uFEFF${text}`,
  text.replaceAll(/\r?\n/g, '\r\n'),
  zipped(`\uFEFF${text}`),
];

describe('a roster', () => {
  const army = valueOf(read(ROSTER));

  test('keeps its cost, limit, slots and warlord', () => {
    expect(armyLoadout.review(army).figures).toEqual({ points: 135, limit: 450 });
    expect(army).toMatchObject({ name: 'Lamplighters & Co', warlord: 'wick-master/wick-master' });
    expect(army.units.map(({ name, models }) => [name, models.map(({ count }) => count)])).toEqual([
      ['wick-master', [1]],
      ['lamp-crew', [2, 1]],
      ['oil-cart', [1]],
    ]);
  });

  test('gives the numbers and the rules that we know', () => {
    expect(army.profiles).toMatchObject([
      {
        slot: 'hq',
        points: 75,
        ws: 5,
        save: 3,
        invulnerable: 4,
        feelNoPain: 6,
        rules: ['character', 'independent-character'],
        weapons: [{ wielder: 2, ap: 2, rules: ['unwieldy'], bought: true }],
      },
      { weapons: [{ type: 'salvo', range: 18, movedShots: 2, shots: 3, ap: 7, bought: false }] },
      { slot: 'troops', save: 7, weapons: [{ area: 'template', type: 'assault' }] },
      {
        type: 'vehicle',
        armour: [11, 10, 10],
        w: 3,
        capacity: 8,
        rules: ['fast', 'open-topped'],
        weapons: [{ strength: 10 }],
      },
    ]);
    expect(armyLoadout.write(army)).not.toMatch(/prose/);
  });

  test('lists all that it did not understand, which must be confirmed before a game', () => {
    expect(army.notUnderstood).toEqual(
      [/A "D6".*Great Lamp has Strength "D"/, /who carries.*Flare Gun.*Oil Sprayer/, /Sooty.*Knows Every Street/].map(
        (pattern) => expect.stringMatching(pattern),
      ),
    );
    const problems = (line: string) =>
      armyLoadout.review(valueOf(armyLoadout.edit(army, line)), { options: {}, seats: ['player-1'], seat: 'player-1' })
        .problems;
    expect(problems('trait tenacity; model wick-master A3')).toEqual([expect.stringMatching(/confirm/)]);
    expect(problems('trait tenacity; confirm')).toEqual([]);
  });

  test('reads the same zipped, with a byte-order mark, with CRLF, and as YAML', () => {
    for (const file of [...savedOtherwise(ROSTER), armyLoadout.write(army)]) expect(valueOf(read(file))).toEqual(army);
  });

  const stats = Object.entries({
    'Unit Type': 'Jet Pack Infantry',
    WS: 3,
    BS: 4,
    S: 3,
    T: 3,
    W: 1,
    I: 3,
    A: 1,
    Ld: 7,
    Save: '4+',
  });
  const characteristics = `<characteristics>${stats.map(([name, value]) => `<characteristic name="${name}" value="${value}"/>`).join('')}</characteristics>`;
  const filed = (selection: string) =>
    `<roster><forces><force><categories><category name="Elites"><selections>${selection}</selections></category></categories></force></forces></roster>`;
  const profiles = [
    { name: 'Moth', typeName: 'Unit', characteristics: stats.map(([name, $text]) => ({ name, $text })) },
  ];
  const moths = {
    name: 'Moth',
    number: 2,
    profiles,
    costs: [{ name: 'pts', value: 30 }],
    categories: [{ name: 'Elites', primary: true }],
  };

  test.each([
    [
      '1.15',
      filed(
        `<selection name="Moth" number="2" points="30.0"><profiles><profile name="Moth" type="Unit">${characteristics}</profile></profiles></selection>`,
      ),
    ],
    [
      '2.00',
      filed(
        `<selection name="Moth" number="2"><costs><cost name="pts" value="30.0"/></costs><profiles><profile name="Moth" profileTypeName="Unit">${characteristics}</profile></profiles></selection>`,
      ),
    ],
    ['JSON', JSON.stringify({ roster: { forces: [{ selections: [moths] }] } })],
  ])('in the format %s', (_, file) => {
    expect(valueOf(read(file))).toMatchObject({
      profiles: [{ slot: 'elites', type: 'jet-pack', points: 15, bs: 4, save: 4 }],
      notUnderstood: ['No weapon in the file: Moth'],
    });
  });
});

describe('a bad file', () => {
  const bomb = zipSync({ 'list.ros': new Uint8Array(5 * 1024 * 1024).fill(32) }, { level: 1 });
  const lying = Buffer.from(bomb);
  for (const offset of [22, lying.lastIndexOf('PK\x01\x02') + 24]) lying.writeUInt32LE(100, offset);

  test.each([
    ['too large', new Uint8Array(2 * 1024 * 1024 + 1), /2 MB at most/],
    ['too large once unzipped', bomb, /4 MB at most/],
    ['lying about its size', lying, /4 MB at most/],
    ['with a DTD', ROSTER.replace('<roster', '<!DOCTYPE roster [<!ENTITY a "b">]><roster'), /DTD/],
    ['cut short', ROSTER.slice(0, 900), /at line \d+, is damaged/],
    ['a ZIP cut short', zipped(ROSTER).slice(0, 300), /ZIP file is damaged/],
    ['a ZIP of something else', zipSync({ 'notes.txt': strToU8('hello') }), /exactly one .ros/],
    ['broken JSON', '{"roster": {', /roster is damaged/],
    ['a catalogue', '<catalogue name="x"/>', /not a roster/],
    ['with no models', '<roster name="x"/>', /no model/],
    ['with a cost that is no number', ROSTER.replace('60.0', 'sixty'), /Wick Master has "sixty"/],
    [
      'with a million models',
      ROSTER.replace('number="3"', 'number="1000000"'),
      /20000 models and pieces of wargear at most/,
    ],
    ['with a cost left blank', ROSTER.replace('60.0', ''), /where a number should be/],
    ['in UTF-16', Buffer.from(ROSTER, 'utf16le'), /not UTF-8/],
    ['empty', '', /expected an army/],
  ])('%s is refused', (_, file, reason) => expect(reasonOf(read(file))).toMatch(reason));
});

test.skipIf(!process.env.SAMPLE_ROSTER)('the sample roster costs 428 points, however it is saved', () => {
  const text = readFileSync(process.env.SAMPLE_ROSTER!, 'utf8');
  const review = armyLoadout.review(valueOf(read(text)));
  expect(review.figures.points).toBe(428);
  expect(review.problems).toContainEqual(expect.stringMatching(/single codex/));
  expect(review.notUnderstood.length).toBeGreaterThan(0);
  for (const file of savedOtherwise(text)) expect(armyLoadout.review(valueOf(read(file)))).toEqual(review);
});
