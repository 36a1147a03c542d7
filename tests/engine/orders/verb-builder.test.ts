import { expect, test } from 'vitest';
import { lastBus } from '../../../examples/last-bus/game.js';
import { defineGame } from '../../../src/engine/define-game.js';
import { number, square } from '../../../src/engine/orders/arguments.js';
import { verbsFor } from '../../../src/engine/orders/verb-builder.js';
import { playtest } from '../../support/playtest.js';

const wave = verbsFor()({ name: 'wave', summary: 'Wave', rule: 'Turns' });
const corner = square({ prompt: 'Where?', candidates: () => ['a1', { value: 'e5' }] });

test('an argument with no refusal of its own takes only its candidates, and an effect gets values', () => {
  const given: unknown[] = [];
  const verb = wave
    .arg('times', number({ prompt: 'How often?', candidates: () => ['2'] }))
    .list('at', corner)
    .does({ effect: (_, args) => given.push(args) });
  const game = playtest(defineGame({ ...lastBus, verbs: [...lastBus.verbs, verb] }));
  expect(game.why('wave 3 a1')).toBe('3 cannot be chosen here.');
  expect(game.why('wave 2 a1 z99')).toBe('z99 cannot be chosen here.');
  game.do('wave 2 a1 e5');
  expect(given).toEqual([{ times: 2, at: ['a1', 'e5'] }]);
});

test('a verb or game that could not be played is refused as it is declared', () => {
  expect(() => wave.list('a', corner).arg('b', corner)).toThrow(/follows a list/);
  expect(() => wave.optional('a', corner).arg('b', corner)).toThrow(/optional/);
  expect(() => wave.arg('a', corner).arg('a', corner)).toThrow(/repeats a name/);
  expect(() => defineGame({ ...lastBus, verbs: [] })).toThrow('Last Bus needs the verb end');
});

test('the default briefing gives each side its own task', () => {
  const zombies = playtest(lastBus).do('end').position();
  expect(lastBus.advice.briefing(zombies).goal).toBe('Stop the runners.');
});
