import { describe, expect, test } from 'vitest';
import { duel, grunts, gun, squad, TRUCK } from './table.js';

const led = (trait: string, lord = {}, pieces: object[] = []) =>
  duel([squad('lord', 'j3', { slot: 'hq', ld: 10, ...lord }, { warlord: true }), squad('men', 'k3'), ...pieces], {
    players: { 'player-1': { trait } },
  });

describe('warlord traits', () => {
  test('only an HQ has one', () => {
    expect(led('unrelenting-force', { slot: 'troops' }).profile('men').rules).toEqual([]);
  });

  test('Master of Defence lasts while the warlord lives, and a repairer thickens armour', () => {
    const truck = squad('truck', 'a20', { ...TRUCK, armour: [14, 11, 10] });
    const game = led('master-of-defence', {}, [truck]);
    expect([game.profile('men').rules, game.profile('truck').armour]).toEqual([
      ['counter-attack', 'repairer'],
      [14, 11, 10],
    ]);
    game.state.units.shift();
    expect(game.profile('men').rules).toEqual([]);
    expect(led('master-of-defence', { rules: ['repairer'] }, [truck]).profile('truck').armour).toEqual([14, 12, 11]);
  });

  test('Unrelenting Force', () => {
    const game = led('unrelenting-force', { rules: ['furious-charge'] });
    expect([game.profile('men'), game.profile('lord')]).toMatchObject([
      { s: 4, rules: ['furious-charge'] },
      { s: 5, rules: ['rage'] },
    ]);
  });

  test('Tenacity reaches the warlord’s unit, even for the worse', () => {
    const game = led('tenacity', { feelNoPain: 2 });
    expect([game.profile('lord').feelNoPain, game.profile('men').feelNoPain]).toEqual([4, 7]);
    expect(game.do('attach lord men').profile('men').feelNoPain).toBe(5);
  });

  test('Immovable Object heals on 5+', () => {
    const game = led('immovable-object', { w: 3 }).do('attach lord men');
    expect(game.profile('men').rules).toEqual(['it-will-not-die', 'fearless']);
    game.unit('men').models[1]!.lost = 2;
    expect(game.do('end; end; end', [4, 5]).unit('men').models[1]).toMatchObject({ lost: 1, healed: 1 });
  });

  test('Inspiring Presence shares Leadership, and printed Fearless', () => {
    expect(led('inspiring-presence').profile('men')).toMatchObject({ ld: 10, rules: [] });
    expect(led('inspiring-presence', { rules: ['fearless'] }).profile('men').rules).toEqual(['fearless']);
  });

  test('Target Priority must shoot within 12″, and does so at the end', () => {
    const game = led('target-priority', { weapons: [gun()] }, [grunts('j13'), grunts('a20')]);
    for (const order of ['shoot lord b', 'run lord j1', 'charge lord a'])
      expect(game.why(order)).toMatch(/must shoot horde A/);
    expect(game.do('end', [1, 2]).first('shot').tally.dice.hit).toBe('12');
  });

  test('Target Priority re-rolls every miss at any range with BS 5', () => {
    const dice = (bs: number) =>
      led('target-priority', { bs, weapons: [gun()] }, [grunts('j23')])
        .do('shoot lord a', [], 1)
        .first('shot').tally.dice.hit;
    expect([dice(4), dice(5)]).toEqual(['1', '11']);
  });
});
