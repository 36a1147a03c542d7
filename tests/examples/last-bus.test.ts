import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lastBus } from '../../examples/last-bus/game.js';
import { playtest } from '../support/playtest.js';

const start = playtest(lastBus);
const cornered = start.do('move b1 b2; end; move c4 b4; end; move b2 b3; end');

test('a piece steps to a free square beside it, once a turn', () => {
  expect(start.choices('move b1').map(({ value }) => value)).toEqual(['b2', 'c1', 'a1']);
  expect(start.why('move b1 b3')).toBe('b3 is not next to b1.');
  expect(start.do('move b1 c1').why('move d1 c1')).toBe('c1 is taken.');
  expect(start.do('move b1 b2').why('move b2 b3')).toBe('The piece on b2 has acted this turn.');
});

test('a grab takes a runner on 4 or more', () => {
  expect(cornered.do('grab b4 b3', [3]).told).toEqual(['The runner on b3 broke free (rolled 3).']);
  expect(cornered.do('grab b4 b3', [4]).state.pieces.map(({ at }) => at)).not.toContain('b3');
  expect(cornered.why('grab a4 b3')).toBe('No runner is on b3, next to a4.');
});

test('the runners win on row 5, and the zombies after round 8', () => {
  const run = 'move b1 b2; end; end; move b2 b3; end; end; move b3 b4; end; end; move b4 b5';
  expect(start.do(run).outcome?.winners).toEqual(['runners']);
  const lastTurn = start.do('end;'.repeat(15));
  expect(lastTurn.outcome).toBeNull();
  expect(lastTurn.do('end').outcome?.winners).toEqual(['zombies']);
});

test('the guide quotes the example and this test as they are', () => {
  const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');
  const sources = read('../../examples/last-bus/game.ts') + read('last-bus.test.ts');
  const quoted = Array.from(read('../../docs/adding-a-game.md').matchAll(/^```ts\n([^]*?)^```/gm), ([, code]) => code!);
  expect(quoted.length).toBeGreaterThan(4);
  expect(quoted.filter((code) => !sources.includes(code))).toEqual([]);
});
