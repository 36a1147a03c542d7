import { describe, expect, test } from 'vitest';
import { draftOrders } from '../../../../src/engine/bots/bots.js';
import { openState } from '../../../../src/engine/stored-state.js';
import { orderText } from '../../../../src/engine/verb.js';
import { WEAPON_LOOKS, ZOMBIE_LOOKS } from '../../../../src/games/zones/content/own.js';
import { zones } from '../../../../src/games/zones/game.js';
import { ann, bob, car, fat, house, listed, type Now, runner, start, walker, who, zombiesIn } from '../support.js';

const zombies = [
  { name: 'hound', actions: 3, xp: 2, figures: 2 },
  { name: 'brute', toughness: 3, escort: 1 },
];
const weapons = [
  { name: 'flare-gun', range: [1, 2], dice: 2, precision: 3, damage: 3, noisy: true },
  { name: 'oar', opens: 'silently', copies: 2 },
];
const own = { zombies, weapons };
const hound = (at: string, count = 1) => ({ kind: 'hound', at, count });
const brute = (at: string) => ({ kind: 'brute', at });
const notes = (now: Now) => zones.advice.notes(now.position());
const suggested = (now: Now) => orderText(draftOrders(zones, now.position(), 'normal', 1)[0]!);

describe('goals', () => {
  test('survive is met when that round has ended, and not before its zombies have acted', () => {
    const mission = { goal: { survive: 2 } };
    const now = start([ann('a1')], { mission });
    expect(zones.scene(now.state, null).status).toMatch(/^Round 1 of 2/);
    expect(now.do('end').outcome).toBeNull();
    expect(now.do('end; end').outcome?.winners).toEqual(['player-1']);
    expect(start([ann('a1'), walker('b1', 2)], { mission }).do('end; end').outcome?.ending).toBe('everyone died');
  });

  test('an exit does not count until the round to survive has ended', () => {
    const there = start([ann('a1')], { mission: { goal: { survive: 1, exit: 'b1' }, rounds: 3 } });
    expect(there.do('move b1').outcome).toBeNull();
    expect(there.do('move b1; end').outcome?.winners).toEqual(['player-1']);
    expect(there.do('end; move b1').outcome?.winners).toEqual(['player-1']);
  });

  test('kills count by weapon, molotov and car', () => {
    const pieces = [ann('a1', { hands: ['axe', 'molotov'] }), car('a1', 'Ann'), walker('a1', 2), fat('b1', 2)];
    const now = start(pieces, { mission: { goal: { kills: 4 }, driving: true } }).do(
      'melee axe; shoot molotov b1',
      [6],
    );
    expect(notes(now)[0]).toBe('Goal: Kill zombies (3 of 4).');
    expect(now.do('drive b1').outcome?.winners).toEqual(['player-1']);
  });

  test('the bot goes hunting for kills', () => {
    const now = start([ann('a1', { hands: ['axe'] }), walker('f1')], { mission: { goal: { kills: 1 } } });
    expect(suggested(now)).toBe('move Ann d1');
  });
});

describe('events', () => {
  const events = [{ round: 2, every: 2, text: 'A bell rings.', at: 'f1', zombies: { fat: 1 }, noise: 3 }];

  test('that of a round happens as it begins, and can repeat', () => {
    const first = start([ann('a1')], { events });
    expect(notes(first)).toContain('Something happens as the next round begins.');
    const second = first.do('end');
    expect(second.told).toContain('A bell rings.');
    expect([...zombiesIn(second), ...listed(second, 'noise')]).toEqual(['f1 2 walker', 'f1 1 fat', 'f1 3 noise']);
    expect(second.do('end').told).not.toContain('A bell rings.');
    expect(second.do('end; end').told).toContain('A bell rings.');
  });

  test('that of an objective waits for the last in its zone, and cannot be undone', () => {
    const objective = { kind: 'objective', at: 'a1', xp: 0 };
    const now = start([ann('a1'), objective, objective], {
      map: { rows: house(false).rows, doors: [{ between: ['a1', 'a2'], locked: true }] },
      events: [{ objective: 'a1', text: 'Click.', opens: ['a1', 'a2'], at: 'e1', spawns: true }],
      spawnDeck: [{ runner: 1 }, {}],
    }).do('take');
    expect([now.revealing, now.allows('move a2'), now.preview('take')?.ask]).toEqual([false, false, 'panel']);
    const opened = now.do('take');
    expect([opened.revealing, opened.allows('move a2'), opened.state.spawns]).toEqual([true, true, ['e1']]);
    expect(zombiesIn(opened)).toEqual(['a2 1 runner']);
  });

  test('a view does not say what will happen', () => {
    expect(JSON.stringify(start([ann('a1')], { events }).position().view.mission)).not.toMatch(/bell|fat|f1/);
  });

  test('one marked as pressure needs that option', () => {
    const hard = [{ ...events[0], pressure: true }];
    expect(zombiesIn(start([ann('a1')], { events: hard }).do('end'))).toEqual([]);
    expect(zombiesIn(start([ann('a1')], { events: hard, options: { pressure: true } }).do('end'))).toHaveLength(2);
  });
});

describe('zombies and weapons of a mission’s own', () => {
  test('a kind takes all its actions, as the forecast says', () => {
    const now = start([ann('a1'), hound('c1'), runner('f1'), hound('f1')], own);
    expect(notes(now).slice(2)).toEqual([
      'Hound: 3 actions, dies to damage 1.',
      'As things stand, zombies would deal 1 hit on a1.',
      'Zombies would move: 1 hound c1 → b1 → a1; 1 runner f1 → e1 → d1; 1 hound f1 → e1 → d1 → c1.',
    ]);
    expect(listed(now.do('end'), 'hound')).toEqual(['a1 1 hound', 'c1 1 hound']);
    expect(who(now.do('end'), 'Ann')?.wounds).toBe(1);
  });

  test('it spawns with its escort, and acts again when its figures run out', () => {
    const now = start([ann('a1')], {
      ...own,
      map: { rows: ['......'], spawns: ['f1'] },
      spawnDeck: [{ brute: 1, hound: 3 }],
    });
    expect(listed(now.do('end'), 'walker', 'brute', 'hound')).toEqual(['c1 2 hound', 'f1 1 walker', 'f1 1 brute']);
  });

  test('shots hit the slow before the fast, melee the tough before the weak, and a car only the weak', () => {
    const shot = start([ann('a1', { hands: ['flare-gun'] }), hound('b1'), brute('b1'), runner('b1')], own);
    expect(shot.do('shoot flare-gun b1', [3, 3]).told).toEqual([
      'Ann fired the flare-gun at b1, rolled 3 3 and killed 1 runner and 1 brute.',
    ]);
    const close = start([ann('a1', { hands: ['oar'] }), hound('a1'), brute('a1'), runner('a1')], own);
    expect(who(close.do('melee oar', [4]), 'Ann')?.xp).toBe(2);
    expect(listed(close.do('melee oar runner', [4]), 'hound', 'runner')).toEqual(['a1 1 hound']);
    const driven = start([ann('a1'), car('a1', 'Ann'), hound('b1'), brute('b1')], own).do('drive b1');
    expect(listed(driven, 'hound', 'brute')).toEqual(['b1 1 brute']);
  });

  test('a weapon can be found, traded and used on a door', () => {
    const now = start([ann('a1', { hands: ['oar'] }), bob('a1')], { ...own, map: house(false) });
    expect(now.state.searchDeck.pile.filter((card) => ['oar', 'flare-gun'].includes(card))).toEqual(['oar', 'oar']);
    expect(now.do('trade Ann Bob give-oar').allows('open Bob a2')).toBe(true);
  });

  test('the bot takes up the weapon that can kill, and keeps out of a fast kind’s reach', () => {
    const lance = [{ name: 'lance', damage: 3 }];
    expect(
      suggested(
        start([ann('a1', { hands: ['bat', 'pan'], reserve: ['lance'] }), brute('a1')], { zombies, weapons: lance }),
      ),
    ).toMatch(/^equip Ann lance/);
    expect(suggested(start([ann('c1'), hound('e1')], own))).toBe('move Ann b1');
  });

  test('each is drawn apart from the others, with an icon that exists', async () => {
    const { factions, legend } = zones.scene(start([ann('a1'), hound('b1'), brute('b1')], own).state, null);
    expect(legend.map(({ name }) => name)).toEqual(['brute', 'hound']);
    expect(factions.hound).not.toEqual(factions.brute);
    const { icons } = (await import('@iconify-json/game-icons')).icons;
    expect(Object.values({ ...WEAPON_LOOKS, ...ZOMBIE_LOOKS }).filter((icon) => !icons[icon])).toEqual([]);
  });

  test('a stored game keeps them', () => {
    const { state } = start([ann('a1', { hands: ['oar'] }), hound('b1')], own);
    const version = zones.state.migrations.length + 1;
    expect(openState(zones, { version, state: JSON.parse(JSON.stringify(state)) })).toEqual(state);
  });
});

describe('newcomers', () => {
  const doomed = [ann('a1', { seat: 'player-1' }), bob('e1', { seat: 'player-2' }), walker('a1', 2)];
  const map = { rows: ['......'], spawns: ['c1'] };
  const afterDeath = (more: object, pieces = doomed) =>
    start(pieces, { map, spawnDeck: [{}, { runner: 1 }], ...more }).do('end; end');
  const options = { newcomers: true };

  test('a seat that lost its last survivor plays the next round, and each spawn zone draws again', () => {
    const now = afterDeath({ options });
    expect(who(now, 'Mara')).toMatchObject({ seat: 'player-1', at: 'e1', xp: 0, hands: ['axe'], actionsLeft: 3 });
    expect(zombiesIn(now)).toEqual(['a1 2 walker', 'c1 1 runner']);
    expect(zones.status(now.state).awaited).toHaveLength(2);
  });

  test('nobody comes without the option, or to a seat that still has a survivor', () => {
    const shared = [...doomed, { ...ann('f1'), name: 'Cat' }];
    for (const now of [afterDeath({}), afterDeath({ options }, shared)]) {
      expect([who(now, 'Mara'), zombiesIn(now)]).toEqual([undefined, ['a1 2 walker']]);
    }
  });

  test('a death still counts against the mission’s limit', () => {
    expect(afterDeath({ options, mission: { goal: { exit: 'f1' }, losses: 0 } }).outcome?.ending).toBe('too many died');
  });

  test('one who joins a friend in a car gets a seat', () => {
    expect(afterDeath({ options }, [...doomed, car('e1', 'Bob')]).piece({ kind: 'car' })?.seats).toEqual([
      'Bob',
      'Mara',
    ]);
  });
});
