import { describe, expect, test } from 'vitest';
import { FIVE_IN_CENTRE, SOUTHWEST_NEARLY_SHUT, start } from '../support.js';

describe('shots', () => {
  const layout = { campbell: 't20 v20 u24 t22', zombie: 'r20 x20 r22', pack: 'l12' };
  const limited = start('campbells', layout, { options: { shots: 2 } });

  test('a shot and a wall use them up, until the next turn', () => {
    const spent = limited.do('shoot t20 west; wall u24 north');
    expect(spent.why('shoot v20 east')).toMatch(/no shot or wall left/);
    expect(spent.allows('move v20 v19')).toBe(true);
    expect(spent.do('end; end; shoot v20 east').allows('shoot t22 west')).toBe(true);
  });

  test('a shooter who dies of her own blast has still used one', () => {
    const game = start('campbells', { ...layout, zombie: 's20 x20 r22' }, { options: { shots: 2 } });
    expect(game.do('shoot t20 west; shoot v20 east').allows('shoot t22 west')).toBe(false);
  });

  test('by default everybody has one, even in a family of five', () => {
    const game = start('campbells', { campbell: 't18 t19 t20 t22 t23', zombie: 'r18 x19 r20 r22 x23', pack: 'l12' });
    const fired = game.do('shoot t18 west; shoot t19 east; shoot t20 west; shoot t22 west');
    expect(fired.allows('shoot t23 east')).toBe(true);
  });
});

describe('victims', () => {
  const options = { victims: 2 };

  test('the madmen win with their second', () => {
    const game = start('madmen', { madman: 'u24 x21', campbell: 'u19 s21 l30', pack: 'l12' }, { options });
    expect(game.do('kill u24 u19').outcome).toBeNull();
    expect(game.do('kill u24 u19; kill x21 s21').outcome?.winners).toEqual(['madmen']);
  });

  test('so do the zombies, but one victim each wins nothing', () => {
    const layout = { campbell: 't20 v20 l30', madman: 'l28', zombie: `${FIVE_IN_CENTRE} u25`, pack: 'l12' };
    expect(start('zombies', layout, { options }).do('move u25 u24').outcome?.winners).toEqual(['zombies']);
    const shared = start('zombies', { ...layout, campbell: 't20 ad30 l30' }, { options });
    expect(shared.do('move u25 u24; end; end; kill l28 l30')).toMatchObject({
      outcome: null,
      state: { victims: { zombies: 1, madmen: 1 } },
    });
  });

  test('a family that shoots its own, or walls them in, feeds the zombies', () => {
    const shot = start('campbells', { campbell: 't20 v20 t22 v22', pack: 'l12' }, { options });
    expect(shot.do('shoot t20 east; shoot t22 east').outcome?.winners).toEqual(['zombies']);
    const built = [...SOUTHWEST_NEARLY_SHUT, 'q15 e'];
    const walled = start('campbells', { campbell: 'l12 n14 u21', pack: 'ad30' }, { options, built });
    expect(walled.do('end').outcome?.winners).toEqual(['zombies']);
  });

  test.each([
    [3, { zombies: 1, madmen: 1 }],
    [2, { zombies: 1, madmen: 0 }],
  ])('a Campbell who is shot counts for every enemy at a table of %i', (players, victims) => {
    const game = start('campbells', { campbell: 't20 v20', madman: 'l28', pack: 'l12' }, { options, players });
    expect(game.do('shoot t20 east').state.victims).toEqual(victims);
  });

  test('with two players an escape is enough', () => {
    const game = start('campbells', { campbell: 'j10', madman: 'u24', pack: 'u21' }, { options, players: 2 });
    expect(game.do('escape').outcome?.winners).toEqual(['campbells']);
  });
});

test('a truce that lasts the game is not said to end', () => {
  const game = start('campbells', { campbell: 'u21', madman: 'u24' }, { options: { truce: 60 } });
  expect(game.why('shoot u21 north')).toBe('That would kill a madman, and none can be shot at this table.');
});
