import { describe, expect, test } from 'vitest';
import { unitNamed } from '../../../../src/games/apocalypse/rules/board/units.js';
import { duel, grunts, gun, profileOf, squad, TRUCK, unitOf } from '../table.js';

const led = (trait: string, lord = {}, pieces: object[] = []) =>
  duel([squad('lord', 'j3', { slot: 'hq', ld: 10, ...lord }, { warlord: true }), squad('men', 'k3'), ...pieces], {
    players: { 'player-1': { trait } },
  });

describe('warlord traits', () => {
  test('only an HQ has one', () => {
    expect(profileOf(led('unrelenting-force', { slot: 'troops' }), 'men').rules).toEqual([]);
  });

  test('Master of Defence lasts while the warlord lives, and a repairer thickens armour', () => {
    const truck = squad('truck', 'a20', { ...TRUCK, armour: [14, 11, 10] });
    const game = led('master-of-defence', {}, [truck]);
    expect([profileOf(game, 'men').rules, profileOf(game, 'truck').armour]).toEqual([
      ['counter-attack', 'repairer'],
      [14, 11, 10],
    ]);
    expect(
      profileOf(
        game.with(({ units }) => units.shift()),
        'men',
      ).rules,
    ).toEqual([]);
    expect(profileOf(led('master-of-defence', { rules: ['repairer'] }, [truck]), 'truck').armour).toEqual([14, 12, 11]);
  });

  test('Unrelenting Force', () => {
    const game = led('unrelenting-force', { rules: ['furious-charge'] });
    expect([profileOf(game, 'men'), profileOf(game, 'lord')]).toMatchObject([
      { s: 4, rules: ['furious-charge'] },
      { s: 5, rules: ['rage'] },
    ]);
  });

  test('Tenacity reaches the warlord’s unit, even for the worse', () => {
    const game = led('tenacity', { feelNoPain: 2 });
    expect([profileOf(game, 'lord').feelNoPain, profileOf(game, 'men').feelNoPain]).toEqual([4, 7]);
    expect(profileOf(game.do('attach lord men'), 'men').feelNoPain).toBe(5);
  });

  test('Immovable Object heals on 5+', () => {
    const game = led('immovable-object', { w: 3 }).do('attach lord men');
    expect(profileOf(game, 'men').rules).toEqual(['it-will-not-die', 'fearless']);
    const wounded = game.with((state) => (unitNamed(state, 'men').models[1]!.lost = 2));
    expect(unitOf(wounded.do('end; end; end', [4, 5]), 'men').models[1]).toMatchObject({ lost: 1, healed: 1 });
  });

  test('Inspiring Presence shares Leadership, and printed Fearless', () => {
    expect(profileOf(led('inspiring-presence'), 'men')).toMatchObject({ ld: 10, rules: [] });
    expect(profileOf(led('inspiring-presence', { rules: ['fearless'] }), 'men').rules).toEqual(['fearless']);
  });

  test('Target Priority must shoot within 12″, and does so at the end', () => {
    const game = led('target-priority', { weapons: [gun()] }, [grunts('j13'), grunts('a20')]);
    for (const order of ['shoot lord b', 'run lord j1', 'charge lord a'])
      expect(game.why(order)).toMatch(/must shoot horde A/);
    expect(game.do('end', [1, 2]).events('shot')[0]!.tally.dice.hit).toBe('12');
  });

  test('Target Priority re-rolls every miss at any range with BS 5', () => {
    const dice = (bs: number) =>
      led('target-priority', { bs, weapons: [gun()] }, [grunts('j23')])
        .do('shoot lord a', [], 1)
        .events('shot')[0]!.tally.dice.hit;
    expect([dice(4), dice(5)]).toEqual(['1', '11']);
  });
});
