import { expect, test } from 'vitest';
import { readOptions } from '../../../src/engine/options.js';
import { referee, reportOf } from '../../../src/engine/scenarios/referee.js';
import { readScenario } from '../../../src/engine/scenarios/scenario.js';
import { openState, storedState } from '../../../src/engine/stored-state.js';
import { games } from '../../../src/games/list.js';
import { stomp } from '../../../src/games/stomp/game.js';
import { reasonOf, refereed, valueOf } from '../../support/rules.js';

const FILE = `game: stomp
turn: survivor-1
pieces:
  - { kind: survivor, at: d4 }
  - { kind: zombie, at: d5 }
orders: shove d4 d5
`;
const read = (text: string, encoding: BufferEncoding = 'utf8') => readScenario(games, Buffer.from(text, encoding));
const report = (text: string) => reportOf(valueOf(referee(valueOf(read(text)))));

test('a byte-order mark, CRLF and capital squares change nothing', () => {
  expect(report(`\ufeff${FILE.replaceAll('\n', '\r\n').replace('at: d4', 'at: D4')}`)).toEqual(report(FILE));
});

test('nor does copying it from a chat', () => {
  expect(report(`\`\`\`yaml\n${FILE.replaceAll(': ', ':\u00a0')}\`\`\``)).toEqual(report(FILE));
});

test.each([
  [FILE.replace('at: d5', 'at: d55'), /^line 5, pieces.1.at: expected a square from a1 to h8$/],
  [FILE.replace('zombie,', 'ghoul,'), /^line 5, pieces.1.kind: expected tree, zombie or survivor$/],
  [FILE.replace('turn:', 'trun:'), /^line 2, trun: no such key: expected turn, round or pieces$/],
  [FILE.replace('stomp', 'chess'), /^line 1, game: expected one of stomp, /],
  [`${FILE}options:\n  bites: 0\n`, /^line 8, options.bites: /],
  [FILE.replace('  - { kind: zombie', '\t- { kind: zombie'), /^line 5: indent with spaces, not tabs/],
  [`a: [${Array.from({ length: 1001 }, (_, n) => `&a${n} 1, *a${n}`).join()}]`, /1000 YAML aliases at most/],
  [FILE.replace('at: d5 }', 'at: d5\n\n'), /^line 5: a \[ or { is not closed$/],
  ['', /expected keys such as "game: stomp"/],
  [`# ${'x'.repeat(256 * 1024)}`, /256 KB at most/],
  [
    `a: &a [1]\n${[...'bcdefgh'].map((key, n) => `${key}: &${key} [${`*${'abcdefg'[n]},`.repeat(9)}]`).join('\n')}`,
    /alias/,
  ],
])('a mistake is named: %#', (text, reason) => {
  expect(reasonOf(read(text))).toMatch(reason);
});

test('UTF-16 is named as the cause', () => {
  expect(reasonOf(read(`\ufeff${FILE}`, 'utf16le'))).toMatch(/UTF-8/);
});

test('a line that does not parse changes nothing, and a named seat must be in turn', () => {
  expect(report(FILE.replace('d4 d5', 'd4 d5; mvoe'))).toMatchObject({
    refused: { index: 1 },
    pieces: [{}, { at: 'd5' }],
  });
  expect(report(FILE.replace('shove d4 d5', '"zombies: end"')).refused?.reason).toMatch(/not the turn of zombies/);
});

test('running out of dice is an error', () => {
  expect(reasonOf(referee(valueOf(read(FILE.replace('shove d4 d5', 'end; bite d5 d4')))))).toMatch(/^dice:/);
});

test('options are read as people type them', () => {
  expect(valueOf(readOptions(stomp, 'Bites=2, setup: Manual; rounds 10'))).toEqual({
    bites: 2,
    setup: 'manual',
    rounds: 10,
  });
  expect(reasonOf(readOptions(stomp, 'bitse: 2'))).toMatch(/Did you mean bites\?/);
  expect(reasonOf(readOptions(stomp, 'bites: 9'))).toMatch(/^Option bites: .*5/);
  expect(reasonOf(readOptions(stomp, 'bites'))).toMatch(/needs a value/);
});

test('an old state goes through each later migration, and a newer one is refused', () => {
  const { state } = refereed(stomp, { pieces: [{ kind: 'survivor', at: 'd4' }] });
  const migrations = [2, 3].map((times) => (old: unknown) => ({
    ...state,
    round: (old as typeof state).round * times,
  }));
  const later = { ...stomp, state: { ...stomp.state, migrations } };
  expect([1, 2, 3].map((version) => (openState(later, { version, state }) as typeof state).round)).toEqual([6, 3, 1]);
  expect(() => openState(stomp, storedState(later, state))).toThrow(/newer Shamble/);
});
