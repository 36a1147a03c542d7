import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { z } from 'zod';
import { seededSource } from '../../../src/engine/chance/dice.js';
import type { Game } from '../../../src/engine/game.js';
import { readOptions } from '../../../src/engine/options.js';
import { startGame } from '../../../src/engine/play.js';
import { readScenario } from '../../../src/engine/scenarios/scenario.js';
import { WrittenFile } from '../../../src/engine/scenarios/written-file.js';
import { apocalypse } from '../../../src/games/apocalypse/game.js';
import { games } from '../../../src/games/list.js';
import tutorial from '../../../src/games/zones/content/missions/tutorial.json' with { type: 'json' };
import { setUpFor } from '../../support/random-play.js';
import { reasonOf, valueOf } from '../../support/rules.js';

const read = (text: string) => readScenario(games, Buffer.from(text));
/** What zod and the YAML parser say for themselves. */
const VALIDATOR = /Too (big|small)|Invalid|Unrecognized|received|[<>]=|Implicit|mapping|scalar|flow|undefined|NaN/;

/** A game's opening position, as a file. */
function exampleOf(game: Game) {
  const { state } = startGame(game, setUpFor(game, game.players.most), { chance: seededSource(1) });
  const pieces = game.scenario.pieces(state).slice(0, 12);
  return { game: game.id, ...(game.id === 'zones' ? tutorial : { round: 1, pieces }) };
}

function mapped(data: unknown, key: (key: string) => string, leaf: (value: unknown) => unknown): unknown {
  if (Array.isArray(data)) return data.map((each) => mapped(each, key, leaf));
  if (typeof data !== 'object' || data === null) return leaf(data);
  return Object.fromEntries(Object.entries(data).map(([name, value]) => [key(name), mapped(value, key, leaf)]));
}

const same = <T>(value: T) => value;
const capitalised = (key: string) => key[0]!.toUpperCase() + key.slice(1);

describe.each(games)('a file for $id', (game) => {
  const example = exampleOf(game);
  const clean = valueOf(read(stringify(example)));

  test('reads the same with a capital on each key', () => {
    const key = (name: string) => (/^[a-z]{2,}$/i.test(name) ? capitalised(name) : name);
    expect(valueOf(read(stringify(mapped(example, key, same)))).setUp).toEqual(clean.setUp);
  });

  test('reads the same with every number and text in curly quotes', () => {
    const quoted = stringify(
      mapped(example, same, (value) => (value === undefined ? value : `${value as string}`)),
      {
        defaultStringType: 'QUOTE_DOUBLE',
        defaultKeyType: 'PLAIN',
        lineWidth: 0,
      },
    );
    expect(valueOf(read(quoted.replace(/"([^"\\\n]*)"/g, '“$1”'))).setUp).toEqual(clean.setUp);
  });

  test('is refused in plain words, whatever is wrong with it', () => {
    const wrong = fc.constantFrom(-1, 999_999, 1.5, 'x', 'y'.repeat(2000), true, null, [], [[]], { a: 1 });
    const reasons: string[] = [];
    fc.assert(
      fc.property(fc.nat(40), wrong, fc.nat(), fc.constantFrom(...':[{"\t*&-%@ '), (nth, value, at, sign) => {
        let count = 0;
        const text = stringify(example);
        const broken = [
          stringify(mapped(example, same, (leaf) => (count++ === nth ? value : leaf))),
          stringify({ ...example, [Object.keys(example)[nth % Object.keys(example).length]!]: value }),
          text.slice(0, at % text.length) + sign + text.slice(at % text.length),
        ];
        for (const result of broken.map(read)) if (!result.ok) reasons.push(result.reason);
      }),
      { seed: 15, numRuns: 60 },
    );
    expect(reasons.length).toBeGreaterThan(60);
    expect(reasons.filter((reason) => VALIDATOR.test(reason))).toEqual([]);
  });

  test('has options that are refused in plain words', () => {
    for (const name of Object.keys(game.options.shape))
      for (const value of ['999999', '-5', 'maybe', '1.5'])
        expect(reasonOf(readOptions(game, `${name}: ${value}`))).not.toMatch(VALIDATOR);
  });
});

test('an option says its limit, and is read with a phone’s punctuation', () => {
  const [stomp] = games;
  expect(reasonOf(readOptions(stomp!, 'bites: 9'))).toBe('Option bites: expected at most 5.');
  expect(valueOf(readOptions(stomp!, 'Bites: 2, Setup: “manual”.'))).toEqual({ bites: 2, setup: 'manual' });
});

test('a mistake under a key with a capital is named with its line', () => {
  const text = 'Game: stomp\nPieces:\n  - { kind: zombie, at: d6 }\n  - { Kind: Survivor, At: z99 }\n';
  expect(reasonOf(read(text))).toMatch(/^line 4, pieces\.1\.at: /);
});

test('curly quotes inside a sentence stay as they are', () => {
  const story = '“Run,” she said, and “keep going”, so we did';
  const file = valueOf(WrittenFile.read(Buffer.from(`story: ${story}\nrows: [“a, b”, ‘c’]\nmap:\n  - “. # .”\n`)));
  expect(file.check(z.unknown())).toEqual({ story, rows: ['a, b', 'c'], map: ['. # .'] });
});

test('an army’s numbers can be in quotes', () => {
  const text =
    'Name: Ferry Guard\ncodex: militia\nlimit: "450"\nunits:\n  - name: pals\n    models:\n      - { model: volunteer, count: “5” }\n';
  const army = valueOf(apocalypse.extras.loadout!.read('army.yaml', Buffer.from(text)));
  expect(army).toMatchObject({ name: 'Ferry Guard', limit: 450, units: [{ models: [{ count: 5 }] }] });
});
