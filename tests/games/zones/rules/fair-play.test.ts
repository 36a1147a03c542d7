import { describe, expect, test } from 'vitest';
import { zones } from '../../../../src/games/zones/game.js';
import { ann, bob, car, cat, type Now, runner, start, walker, who, zombiesIn } from '../support.js';

const endingOf = (now: Now) => zones.status(now.state).outcome?.ending;

describe('rearranging and trading', () => {
  const pair = () => start([ann('a1', { hands: ['pan', 'bat'], reserve: ['axe'] }), bob('a1', { hands: ['pistol'] })]);
  const actionsAfter = (line: string) => who(pair().do(line), 'Ann')?.actionsLeft;

  test('are one action in either order', () => {
    expect(actionsAfter('equip Ann axe bat; trade Ann Bob give-pan')).toBe(2);
    expect(actionsAfter('trade Ann Bob give-pan; equip Ann axe bat')).toBe(2);
    expect(actionsAfter('equip Ann axe bat; trade Ann Bob take-pistol; equip Ann pistol')).toBe(2);
    expect(actionsAfter('noise Ann; noise Ann; equip Ann axe bat; trade Ann Bob give-pan')).toBe(0);
  });

  test('give one trade, and none after another action or to the friend', () => {
    expect(actionsAfter('equip Ann axe bat; trade Ann Bob give-pan; trade Ann Bob take-pan')).toBe(1);
    expect(actionsAfter('equip Ann axe bat; noise Ann; trade Ann Bob give-pan')).toBe(0);
    expect(actionsAfter('trade Bob Ann give-pistol; equip Ann pistol; trade Ann Bob give-pan')).toBe(2);
    expect(actionsAfter('equip Ann axe bat; end; trade Ann Bob give-pan')).toBe(2);
  });
});

test.each([
  ['pair', ['pistol', 'pistol'], { skills: ['barrage'] }, 4],
  ['pair', ['pistol', 'pistol'], { skills: ['barrage'], reserve: ['ammo'] }, 6],
  ['pair', ['pistol'], { skills: ['barrage'] }, 2],
  ['single', ['pistol'], { skills: ['barrage'] }, 3],
])('an extra die goes to each weapon used: %s, %j, %j', (doubles, hands, more, dice) => {
  const now = start([ann('a1', { hands, ...more }), walker('b1', 8)], { options: { doubles } });
  expect(zombiesIn(now.do('shoot Ann pistol b1', Array(dice).fill(6)))).toEqual([`b1 ${8 - dice} walker`]);
});

test('each machete of a pair gets the extra die of frenzy', () => {
  const armed = ann('a1', { hands: ['machete', 'machete'], skills: ['frenzy'] });
  const now = start([armed, walker('a1', 6)], { options: { doubles: 'pair' } });
  expect(zombiesIn(now.do('melee Ann machete', [6, 6, 6, 6]))).toEqual(['a1 2 walker']);
});

describe('killing a friend', () => {
  const mission = (goal: object, more = {}) => ({ mission: { title: 'Exit', goal, rounds: 5, ...more } });

  test('loses the mission that it would have won, and the preview says so', () => {
    const pieces = [ann('a1', { hands: ['shotgun'] }), bob('b1', { seat: 'player-2' }), walker('b1')];
    const now = start(pieces, mission({ exit: 'a1' }));
    expect(now.preview('shoot Ann shotgun b1')).toMatchObject({
      ask: 'always',
      text: expect.stringContaining('loses the mission'),
    });
    expect(zones.status(now.do('shoot Ann shotgun b1', [6, 6]).state).outcome).toEqual({
      winners: [],
      ending: 'a friend was killed',
      summary: 'The survivors killed Bob, and the mission is lost.',
    });
  });

  test('loses it though the same shot clears the exit', () => {
    const now = start([ann('a1', { hands: ['shotgun'] }), bob('a1'), walker('a1')], mission({ exit: 'a1' }));
    expect(endingOf(now.do('shoot Ann shotgun a1', [6, 6]))).toBe('a friend was killed');
  });

  test('loses it by fire, even for a straggler who burns himself', () => {
    const now = start([ann('a1'), bob('d1', { hands: ['molotov'] })], mission({ exit: 'a1' }));
    expect(now.preview('shoot Bob molotov d1').text).toContain('loses the mission');
    expect(endingOf(now.do('shoot Bob molotov d1'))).toBe('a friend was killed');
  });

  test('loses it by car, but the last car to the exit wins before it hits anyone', () => {
    const driveOut = mission({ exit: 'b1', byCar: true }, { driving: true });
    const pieces = [ann('a1'), car('a1', 'Ann'), bob('b1', { wounds: 1 })];
    const onFoot = start(pieces, driveOut);
    expect(onFoot.preview('drive Ann b1').text).toContain('loses the mission');
    expect(endingOf(onFoot.do('drive Ann b1'))).toBe('a friend was killed');
    const seated = start([...pieces, car('b1', 'Bob')], driveOut);
    expect(seated.preview('drive Ann b1').text).toContain('the mission is won');
    expect(endingOf(seated.do('drive Ann b1'))).toBe('the goal was met');
  });

  test('is not a death at the zombies’ hands, nor a wound', () => {
    const pieces = [ann('a1', { hands: ['pistol'] }), bob('b1'), cat('f1', { wounds: 1 }), walker('f1')];
    const now = start(pieces, mission({ exit: 'a1' })).do('shoot Ann pistol b1; end', [6, 1]);
    expect([who(now, 'Bob')?.wounds, who(now, 'Cat'), endingOf(now)]).toEqual([1, undefined, undefined]);
  });
});

describe('a split with too few figures', () => {
  const ring = { map: { rows: ['.....', '.###.', '.###.', '.###.', '.....'] }, options: { split: 'add' } };
  const roused = (now: Now) => now.events('roused').map(({ kinds }) => kinds);

  test('makes every figure of that kind act again, once', () => {
    const now = start([ann('e5'), runner('a1', 3), runner('a2', 13), walker('e1')], ring).do('end');
    expect(roused(now)).toEqual([['runner']]);
    expect(zombiesIn(now)).toEqual(['e1 1 runner', 'e2 1 walker', 'a5 2 runner', 'b5 13 runner']);
  });

  test('is not one that can be made even, nor the abomination’s', () => {
    const now = start([ann('e5'), runner('a1', 3), { kind: 'abomination', at: 'a1' }], ring).do('end');
    expect(roused(now)).toEqual([]);
  });
});
