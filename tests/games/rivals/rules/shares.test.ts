import { describe, expect, test } from 'vitest';
import { rivals } from '../../../../src/games/rivals/game.js';
import { ASK, ana, bob, rex, start, sue, type Town, ZOMBIES_TURN, zombie } from '../support.js';

/** Who fought, in order. */
const fighters = (town: Town) => town.events('zombie-fight').map(({ hero }) => hero.name);
const FENDED = [6, 5, 1];
const fended = (count: number) => Array(count).fill(FENDED).flat();

describe('the odd zombie', () => {
  const pieces = [ana('e5', { wounds: 2, ability: 'boxer' }), bob('e5', { items: ['crate'] }), zombie('e5', 3)];

  test('goes to the healthiest by default, and the story says so', () => {
    const town = start(pieces, ZOMBIES_TURN).do('end', fended(3));
    expect(fighters(town)).toEqual(['Ana', 'Bob', 'Bob']);
    expect(town.told[0]).toBe('By standing order, Blue had Bob take the odd zombie.');
  });

  test.each(['best', 'unladen'])('or follows the standing order %s', (odd) => {
    const town = start(pieces, ZOMBIES_TURN, { standing: { 'team-1': { odd } } });
    expect(fighters(town.do('end', fended(3)))).toEqual(['Ana', 'Ana', 'Bob']);
  });

  test('with reactions: ask, each team picks before any die is rolled', () => {
    const asked = start([...pieces, rex('a1'), sue('a1'), zombie('b2')], { ...ZOMBIES_TURN, ...ASK }).do('end');
    expect(rivals.status(asked.state).awaited).toMatchObject([{ seat: 'team-1', offTurn: true }]);
    for (const order of ['end', 'activate Ana', 'defend Ana Bob', 'defend Rex', 'zombies: end']) {
      expect(asked.allows(order), order).toBe(false);
    }
    expect(rivals.bots.normal(asked.position())).toEqual([{ verb: 'defend', words: ['Bob'] }]);
    expect(rivals.advice.shortcuts(asked.position()).map(({ label }) => label)).toEqual(['Send Ana', 'Send Bob']);
    const fought = asked.do('defend Ana').do('team-2: defend Sue', fended(4));
    expect(fighters(fought)).toEqual(['Ana', 'Ana', 'Bob', 'Sue']);
    expect(rivals.status(fought.state).awaited).toEqual([{ seat: 'team-1', turn: '2', task: 'move your heroes' }]);
  });

  test('two odd zombies take two heroes, and an even share asks nobody', () => {
    const three = [ana('e5'), bob('e5'), ana('e5', { name: 'Cy' })];
    const asked = start([...three, zombie('e5', 2)], { ...ZOMBIES_TURN, ...ASK }).do('end');
    expect(asked.why('defend Cy')).toBe('Name 2 heroes: one for each odd zombie.');
    expect(fighters(asked.do('defend Cy Ana', fended(2)))).toEqual(['Ana', 'Cy']);
    expect(fighters(start([...three, zombie('e5', 3)], { ...ZOMBIES_TURN, ...ASK }).do('end', fended(3)))).toHaveLength(
      3,
    );
  });
});

describe('heroes who are pushed onto zombies', () => {
  const pushed = (...more: object[]) =>
    start([rex('a2'), ana('b2'), bob('b2'), zombie('d2', 2), ...more], { turn: 'team-2' }).do(
      'activate Rex; move Rex b2; push east; end',
      [1, 6, 5, 1, 2, 6, 5, 1, 2],
    );

  test('each fight them all, with a die fewer', () => {
    expect(fighters(pushed().do('end', [6, 1, 6, 1, 6, 1, 6, 1]))).toEqual(['Ana', 'Ana', 'Bob', 'Bob']);
  });

  test('share those that arrive later, with all their dice', () => {
    const dice = [6, 1, 6, 1, ...FENDED];
    expect(fighters(pushed(zombie('e3', 2)).do('end', [...dice, ...dice])).join(' ')).toBe('Ana Ana Ana Bob Bob Bob');
  });

  test('do not fight one that the first has killed', () => {
    const town = start(
      [ana('e5', { down: true, ability: 'butcher' }), bob('e5', { down: true }), zombie('e5')],
      ZOMBIES_TURN,
    );
    expect(fighters(town.do('end', [6, 1]))).toEqual(['Ana']);
  });
});
