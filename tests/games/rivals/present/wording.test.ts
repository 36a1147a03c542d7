import { expect, test } from 'vitest';
import { rivals } from '../../../../src/games/rivals/game.js';
import { ana, item, rex, start, WITH_CARDS } from '../support.js';

test('a lost attack is told of the attacker', () => {
  const fought = start([ana('d4'), rex('d5')]).do('activate Ana; move d5', [1, 1, 2, 5, 6]);
  const [fight] = fought.events('hero-fight');
  expect(rivals.narrate(fight!).gists).toMatchObject([{ who: 'Ana', did: 'lost to', what: 'Rex' }]);
});

test('the mission’s errand is offered before an attack on a bystander', () => {
  const now = start([ana('e5', { items: ['fuel'] }), rex('d4'), item('a9', 'keys')], WITH_CARDS).do(
    'activate Ana',
    [2],
  );
  const labels = rivals.advice.shortcuts(now.position()).map(({ label }) => label);
  expect(labels.indexOf('Attack Rex')).toBeGreaterThan(0);
});
