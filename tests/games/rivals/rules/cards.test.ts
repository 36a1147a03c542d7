import { describe, expect, test } from 'vitest';
import { rulebookOf } from '../../../../src/commands/help/rulebook.js';
import { CARDS } from '../../../../src/games/rivals/content/cards.js';
import { ABILITIES, ROSTER } from '../../../../src/games/rivals/content/heroes.js';
import { ITEMS } from '../../../../src/games/rivals/content/items.js';
import { rivals } from '../../../../src/games/rivals/game.js';
import { fullDeck } from '../../../../src/games/rivals/rules/decks.js';
import type { State } from '../../../../src/games/rivals/state.js';
import { randomPlay } from '../../../support/random-play.js';
import { ana, rex, start, WITH_CARDS, ZOMBIES_TURN, zombie, zombiesIn } from '../support.js';

/** A roll that brings no zombies, as the zombies' turn begins. The tables here have no pits in any case. */
const NO_SPAWN = [1, 1];
const team = (...cards: string[]) => ({ ...WITH_CARDS, hands: { 'team-1': cards } });
const horde = (...cards: string[]) => ({ ...WITH_CARDS, ...ZOMBIES_TURN, dice: NO_SPAWN, hands: { zombies: cards } });
const held = (state: State, seat: string) => state.hands[seat]!.map(({ card }) => card);

describe('the heroes’ cards', () => {
  test('Bandage heals, and goes to the discards', () => {
    const town = start([ana('d5', { wounds: 2 })], team('bandage')).do('play bandage Ana');
    const { state } = town;
    expect([town.piece({ name: 'Ana' })?.wounds, held(state, 'team-1'), state.decks.heroes.discards]).toEqual([
      1,
      [],
      ['bandage'],
    ]);
    expect(start([ana('d5')], team('bandage')).why('play bandage Ana')).toBe('Bandage needs a wounded hero of yours.');
  });

  test('Sprint adds steps, but not once zombies have ended the movement', () => {
    expect(
      start([ana('d5')], team('sprint'))
        .do('activate; move d6; play sprint', [1])
        .piece({ name: 'Ana' })?.stepsLeft,
    ).toBe(3);
    expect(
      start([ana('d5'), zombie('d6')], team('sprint'))
        .do('activate; move d6', [1])
        .why('play sprint'),
    ).toMatch(/may still move/);
  });

  test('Firebomb rolls for each zombie in a space', () => {
    const pieces = [ana('d5'), zombie('f5', 3), zombie('g5')];
    expect(zombiesIn(start(pieces, team('firebomb')).do('activate; play firebomb f5', [1, 3, 2, 6]))).toEqual({
      f5: 1,
      g5: 1,
    });
    expect(start(pieces, team('firebomb')).do('activate', [1]).why('play firebomb g5')).toMatch(/within 2: try f5\.$/);
  });

  test('a card must be held, and used in its own way', () => {
    expect(start([ana('d5')], team()).why('play sprint')).toBe('You hold no cards.');
    expect(start([ana('d5')], team('grit')).why('play grit')).toBe('Grit is played in a fight: arm grit.');
    expect(start([ana('d5')], team('sprint')).why('arm sprint')).toBe('Sprint is not for a fight: play sprint.');
  });
});

describe('armed cards', () => {
  const defend = (orders: string, dice: number[], more = {}) =>
    start([ana('d5', more), rex('e5')], team('grit', 'feint')).do(`${orders}; end; activate; move d5`, [1, ...dice]);

  test('they are played in a rival’s turn, with no pause', () => {
    const { told, turn } = defend('arm grit; arm feint rival', [6, 1, 5, 4, 3, 2, 2, 1]);
    expect(told.slice(-5)).toEqual([
      'Blue had armed Grit, and Ana used it: 2 more fight dice.',
      'Blue had armed Feint, and Ana used it: a foe who wins rolls again.',
      'Rex rolled [6 1], and had a re-roll (Feint).',
      'Ana [5 4 3 2] beat Rex [2 1].',
      'By standing order, Blue pushed Rex 3 east to g5.',
    ]);
    expect(turn).toBe('team-2');
  });

  test('a re-roll is kept through a draw', () => {
    expect(held(defend('arm feint', [4, 1, 4, 2]).state, 'team-1')).toEqual(['grit', 'feint']);
  });

  test.each([
    ['arm grit; arm grit never', {}, false],
    ['arm grit dying', {}, false],
    ['arm grit dying', { wounds: 2 }, true],
    ['arm grit carrier', {}, false],
    ['arm grit carrier', { items: ['fuel'] }, true],
  ])('%s, for a hero with %j', (orders, more, spent) => {
    const { state } = defend(orders, [4, 1, 4, 2, ...(spent ? [1, 1] : [])], more);
    expect(held(state, 'team-1').includes('grit')).toBe(!spent);
  });

  test('one armed for a rival is not spent on a zombie', () => {
    const { state } = start([ana('d5'), zombie('d5')], team('grit')).do('arm grit rival; activate; done', [1, 6, 5, 1]);
    expect(held(state, 'team-1')).toEqual(['grit']);
  });

  test('zombies play one card for dice in a fight, the strongest first, and can force a re-roll', () => {
    const dice = [6, 5, 1, 2, 3, 2, 1, 6, 5, 1, 2];
    const orders = 'arm frenzy; arm maul; arm stumble; end';
    const { told } = start([ana('d5'), zombie('d5', 2)], horde('frenzy', 'maul', 'stumble', 'drag')).do(orders, dice);
    expect(told.filter((text) => text.includes('a zombie ['))).toEqual([
      'Ana [2 1] was beaten by a zombie [1 2 3] on d5.',
      'Ana [6 5] fended off a zombie [1 2] on d5.',
    ]);
  });
});

describe('the zombies’ cards', () => {
  const holding = (card: string, pieces: object[]) => start(pieces, horde(card));
  const far = zombie('i1');

  test('Lurch and Surge give steps', () => {
    const pieces = [ana('a9'), zombie('h2', 2)];
    expect(zombiesIn(holding('lurch', pieces).do('play lurch h2; horde'))).toEqual({ e5: 1, g3: 1 });
    expect(zombiesIn(holding('surge', pieces).do('play surge; horde'))).toEqual({ f4: 2 });
  });

  test('Drag leaves a hero down, and does not reach through a wall', () => {
    const dragged = holding('drag', [ana('d5'), zombie('e5')]).do('play drag Ana');
    expect(dragged.piece({ name: 'Ana' })).toMatchObject({ at: 'e5', down: true });
    expect(holding('drag', [ana('c2'), zombie('d2')]).why('play drag Ana')).toMatch(/^Drag needs/);
  });

  test('Blackout stops searches and shots without a torch, for 2 rounds', () => {
    const after = (rounds: number, items: string[] = []) =>
      holding('blackout', [ana('a1', { items }), far]).do(
        `play blackout Shed; end; ${'end; end; '.repeat(rounds)}activate`,
        [],
        1,
      );
    expect(after(1).why('search')).toBe('The Shed is dark, and Ana has no torch.');
    expect([after(2).allows('search'), after(0, ['torch']).allows('search')]).toEqual([true, true]);
    const armed = holding('blackout', [ana('b5', { items: ['revolver'] }), zombie('b2')]);
    expect(armed.do('play blackout Shed; end; activate', [1]).why('shoot b2')).toMatch(/in the dark/);
  });

  test('Seize keeps heroes out of an empty building, pushed ones too', () => {
    expect(holding('seize', [ana('a1'), far]).why('play seize Shed')).toMatch(/^Seize needs/);
    const seized = (...heroes: object[]) =>
      holding('seize', [...heroes, far]).do('play seize Shed; end; activate', [1]);
    expect(seized(ana('b4')).why('move b3')).toBe('The zombies have seized the Shed.');
    expect(seized(ana('b6'), rex('b5')).do('move b5; push south', [6, 1, 2, 1]).piece({ name: 'Rex' })?.at).toBe('b4');
  });

  test('Sinkhole opens a pit, which spawns', () => {
    expect(zombiesIn(holding('sinkhole', [ana('a9'), far]).do('play sinkhole Shed; end', [3]))).toEqual({
      i1: 1,
      b2: 3,
    });
  });
});

describe('the decks', () => {
  test('each has 40 cards, and the rulebook lists them and the heroes as they are', () => {
    expect([fullDeck('heroes').length, fullDeck('zombies').length]).toEqual([40, 40]);
    const lines = [
      ...Object.values(CARDS).map(({ name, copies, text }) => `**${name}** (${copies}): ${text}.`),
      ...Object.values(ITEMS).flatMap(({ name, copies, kind, text }) =>
        copies > 0 ? `**${name}** (${copies}${kind === 'weapon' ? ', weapon' : ''}): ${text}.` : [],
      ),
      ...ROSTER.map(
        ({ name, ability, health }) => `**${name}** (${ability}), health ${health}: ${ABILITIES[ability].text}.`,
      ),
    ];
    const rulebook = rulebookOf(rivals)
      .map(({ text }) => text)
      .join('\n');
    expect(lines.filter((line) => !rulebook.includes(line))).toEqual([]);
  });

  function everyCard({ decks, hands, heroes, loot, teams }: State) {
    return [
      ...Object.values(decks).flatMap(({ pile, discards }) => [...pile, ...discards]),
      ...Object.values(hands).flatMap((hand) => hand.map(({ card }) => card)),
      ...heroes.flatMap(({ items }) => items),
      ...loot.map(({ item }) => item),
      ...teams.flatMap(({ crates }) => Array(crates).fill('crate')),
    ].sort();
  }

  test.each([
    ['supply-run', Array(10).fill('crate')],
    ['last-truck', [...Array(4).fill('fuel'), ...Array(6).fill('keys')]],
    ['hold-out', []],
  ])('no card is made or lost in %s, and rivals never rest in one space', (mission, goods) => {
    const all = [...fullDeck('heroes'), ...fullDeck('zombies'), ...goods].sort();
    for (const seed of [1, 2]) {
      for (const { state } of randomPlay(rivals, seed, 3, { mission, rounds: 20, pool: 6 })) {
        expect(everyCard(state)).toEqual(all);
        const { heroes, clash } = state;
        const mingled = heroes.some((one) => heroes.some(({ at, seat }) => at === one.at && seat !== one.seat));
        if (mission !== 'hold-out') expect(mingled).toBe(clash !== null);
      }
    }
  });
});
