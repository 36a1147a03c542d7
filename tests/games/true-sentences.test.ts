// Sentences that once said something other than what the dice or the rules did.

import { describe, expect, test } from 'vitest';
import { apocalypse } from '../../src/games/apocalypse/game.js';
import { rivals } from '../../src/games/rivals/game.js';
import { duel, grunts, squad } from './apocalypse/table.js';
import { ana, start as town, zombie } from './rivals/support.js';
import { ann, fat, runner, start, walker } from './zones/support.js';

const WOOD = { kind: 'wood', at: 'a3', to: 'z4' };

describe('Zombie Apocalypse', () => {
  const [unit, target] = [
    { name: 'men', seat: 'player-1', at: 'a1' },
    { name: 'A', seat: 'zombies', at: 'a9' },
  ];
  const told = (event: object) => apocalypse.narrate({ unit, target, ...event } as never);
  const move = { type: 'moved', to: 'a5', inches: 4 };
  const tally = { attacks: 2, hits: 2, lethal: 2, wounds: 3, slain: 1, dice: { hit: '166', wound: '55', save: '' } };
  const shot = { type: 'shot', tally, noise: { grunts: 0, side: 'north', dice: [] } };

  test.each([
    ['needing 10 (rolled 2+5)', { type: 'charged', needed: 10, dice: [2, 5] }],
    ['needing 10 (rolled 2+5, and re-rolled the lower for 5+4)', { type: 'charged', needed: 10, dice: [2, 5, 4] }],
    ['(rolled 2+5, and re-rolled both for 4+1)', { type: 'charged', needed: 10, dice: [2, 5, 4, 1] }],
    ['ran 4″ to a5 (rolled 1, and re-rolled it as 4)', { ...move, gait: 'ran', dice: [1, 4] }],
    ['moved 4″ to a5 (difficult terrain: the best of 4, 3)', { ...move, gait: 'moved', dice: [4, 3] }],
    ['fell back 4″ to a5 (rolled 1+3)', { ...move, gait: 'fell back', dice: [1, 3] }],
    ['broke (rolled 6+3, needing 8 or less)', { type: 'tested', test: 'morale', dice: [6, 3], needed: 8 }],
    ['2 hits (2 Lethal Blows), 1 slain', shot],
    ['No place or barricade was left', { type: 'built', dice: [6, 2], barricades: [] }],
    ['was immobilised by dangerous terrain', { type: 'damaged', damage: 'immobilised' }],
    ['No horde got closer', { type: 'hordes-moved', moves: [{ unit: target, to: 'a9', prey: 'men', dice: [] }] }],
  ])('says "%s"', (words, event) => expect(told(event).text).toContain(words));

  test('Why? points out re-rolls, and its sums add up', () => {
    expect(told(shot).detail).toContain('To hit, each re-roll after its die: 1 6 6.');
    const edges = [{ side: 'north', dice: [3, 4], drawn: 5, placed: 12, held: 2 }];
    expect(told({ type: 'spawned', edges }).detail).toBe(
      'North: rolled 3+4, plus 2 for the players and the round, plus 5 drawn by noise or left waiting, less 2 that found no room.',
    );
  });

  test('a charge’s preview gives averages as averages, and warns of the terrain test that it then takes', () => {
    const charge = (stats: object) => duel([squad('men', 'a1', stats), WOOD, grunts('a7')]);
    expect(charge({}).preview('charge men A').text).toMatch(/%\. In the fight: .* losses on average/);
    expect(charge({ type: 'bike' }).preview('charge men A').text).toContain('Dangerous terrain');
    expect(charge({ type: 'bike' }).do('charge men A', [6, 6, 1, 1]).told.join()).toContain('to dangerous terrain');
  });
});

describe('Dead Zones', () => {
  test('a forecast lists each runner once, with both its steps', () => {
    expect(start([ann('a1'), runner('e1', 2), walker('e1'), runner('f1')]).preview('end').text).toContain(
      'Zombies would move: 1 walker e1 → d1; 2 runners e1 → d1 → c1; 1 runner f1 → e1 → d1.',
    );
  });

  test('a hit that is too weak is not told as a miss', () => {
    const swing = (face: number) =>
      start([ann('a1', { hands: ['pan'] }), fat('a1')]).do('melee Ann pan', [face]).told[0];
    expect([swing(6), swing(1)]).toEqual([
      'Ann swung the pan on a1, rolled 6 and hit nothing that it could kill.',
      'Ann swung the pan on a1, rolled 1 and missed.',
    ]);
  });
});

describe('Player vs Player vs Zombies', () => {
  const hero = { name: 'Ana', seat: 'team-1', at: 'a1' };
  const fight = { type: 'zombie-fight', hero: { ...hero, faces: [4, 2] }, result: 'beaten' };

  test.each([
    ['by a zombie [4] on a1, on the tie.', { ...fight, zombie: { ...hero, name: 'a zombie', faces: [4] } }],
    ['rolled [3], plus 1, for 4 steps', { type: 'activated', hero, roll: 3, steps: 4 }],
    ['the pool had no zombie left', { type: 'spawned', faces: [5], squares: [] }],
  ])('says "%s"', (words, event) => expect(rivals.narrate(event as never).text).toContain(words));

  test('the odds know that a coat takes the wound', () => {
    const position = town([ana('d5', { items: ['coat'] }), zombie('e5')]).position();
    expect(rivals.advice.odds!(position)[0]).toMatch(/% to lose the coat\.$/);
  });
});
