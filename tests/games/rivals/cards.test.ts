import { describe, expect, test } from 'vitest';
import { rulebookOf } from '../../../src/commands/rulebook.js';
import { CARDS } from '../../../src/games/rivals/content/cards.js';
import { ABILITIES, ROSTER } from '../../../src/games/rivals/content/heroes.js';
import { ITEMS } from '../../../src/games/rivals/content/items.js';
import { rivals } from '../../../src/games/rivals/game.js';
import { fullDeck } from '../../../src/games/rivals/rules/decks.js';
import type { State } from '../../../src/games/rivals/state.js';
import { randomPlay } from '../../support/random-play.js';
import { ana, play, played, rex, WITH_CARDS, ZOMBIES_TURN, zombie } from './support.js';

/** A roll that brings no zombies, as the zombies' turn begins. The tables here have no pits in any case. */
const NO_SPAWN = [1, 1];
const team = (...cards: string[]) => ({ ...WITH_CARDS, hands: { 'team-1': cards } });
const horde = (...cards: string[]) => ({ ...WITH_CARDS, ...ZOMBIES_TURN, hands: { zombies: cards } });
const held = (state: State, seat: string) => state.hands[seat]!.map(({ card }) => card);

describe('the heroes’ cards', () => {
  test('Bandage heals, and goes to the discards', () => {
    const { piece, state } = played([ana('d5', { wounds: 2 })], 'play bandage Ana', [], team('bandage'));
    expect([piece('Ana')?.wounds, held(state, 'team-1'), state.decks.heroes.discards]).toEqual([1, [], ['bandage']]);
    expect(play([ana('d5')], 'play bandage Ana', [], team('bandage')).reason).toBe(
      'Bandage needs a wounded hero of yours.',
    );
  });

  test('Sprint adds steps, but not once zombies have ended the movement', () => {
    expect(played([ana('d5')], 'activate; move d6; play sprint', [1], team('sprint')).piece('Ana')?.stepsLeft).toBe(3);
    expect(play([ana('d5'), zombie('d6')], 'activate; move d6; play sprint', [1], team('sprint')).reason).toMatch(
      /may still move/,
    );
  });

  test('Firebomb rolls for each zombie in a space', () => {
    const pieces = [ana('d5'), zombie('f5', 3), zombie('g5')];
    expect(played(pieces, 'activate; play firebomb f5', [1, 3, 2, 6], team('firebomb')).zombies).toEqual({
      f5: 1,
      g5: 1,
    });
    expect(play(pieces, 'activate; play firebomb g5', [1], team('firebomb')).reason).toMatch(/within 2: try f5\.$/);
  });

  test('a card must be held, and used in its own way', () => {
    expect(play([ana('d5')], 'play sprint', [], team()).reason).toBe('You hold no cards.');
    expect(play([ana('d5')], 'play grit', [], team('grit')).reason).toBe('Grit is played in a fight: arm grit.');
    expect(play([ana('d5')], 'arm sprint', [], team('sprint')).reason).toBe('Sprint is not for a fight: play sprint.');
  });
});

describe('armed cards', () => {
  const defend = (orders: string, dice: number[], more = {}) =>
    played([ana('d5', more), rex('e5')], `${orders}; end; activate; move d5`, [1, ...dice], team('grit', 'feint'));

  test('they are played in a rival’s turn, with no pause', () => {
    const { told, turn } = defend('arm grit; arm feint rival', [6, 1, 5, 4, 3, 2, 2, 1]);
    expect(told.slice(-5)).toEqual([
      'Blue had armed Grit, and Ana used it: 2 more fight dice.',
      'Blue had armed Feint, and Ana used it: a foe who wins rolls again.',
      'Rex [6 1] rolled again (Feint).',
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
    const { state } = played([ana('d5'), zombie('d5')], 'arm grit rival; activate; done', [1, 6, 5, 1], team('grit'));
    expect(held(state, 'team-1')).toEqual(['grit']);
  });

  test('zombies play one card for dice in a fight, the strongest first, and can force a re-roll', () => {
    const dice = [...NO_SPAWN, 6, 5, 1, 2, 3, 2, 1, 6, 5, 1, 2];
    const orders = 'arm frenzy; arm maul; arm stumble; end';
    const { told } = played([ana('d5'), zombie('d5', 2)], orders, dice, horde('frenzy', 'maul', 'stumble', 'drag'));
    expect(told.filter((text) => text.includes('a zombie ['))).toEqual([
      'Ana [2 1] was beaten by a zombie [1 2 3] on d5.',
      'Ana [6 5] fended off a zombie [1 2] on d5.',
    ]);
  });
});

describe('the zombies’ cards', () => {
  const cast = (card: string, pieces: object[], orders: string, dice: number[] = []) =>
    play(pieces, `play ${card} ${orders}`, [...NO_SPAWN, ...dice], horde(card));
  const far = zombie('i1');

  test('Lurch and Surge give steps', () => {
    expect(cast('lurch', [ana('a9'), zombie('h2', 2)], 'h2; horde').zombies).toEqual({ e5: 1, g3: 1 });
    expect(cast('surge', [ana('a9'), zombie('h2', 2)], '; horde').zombies).toEqual({ f4: 2 });
  });

  test('Drag leaves a hero down, and does not reach through a wall', () => {
    expect(cast('drag', [ana('d5'), zombie('e5')], 'Ana').piece('Ana')).toMatchObject({ at: 'e5', down: true });
    expect(cast('drag', [ana('c2'), zombie('d2')], 'Ana').reason).toMatch(/^Drag needs/);
  });

  test('Blackout stops searches and shots without a torch, for 2 rounds', () => {
    const search = (items: string[], rounds: number) =>
      cast(
        'blackout',
        [ana('a1', { items }), far],
        `Shed; end; ${'end; end; '.repeat(rounds)}activate; search`,
        Array(5).fill(1),
      ).reason;
    expect([search([], 1), search([], 2), search(['torch'], 0)]).toEqual([
      'The Shed is dark, and Ana has no torch.',
      undefined,
      undefined,
    ]);
    const pieces = [ana('b5', { items: ['revolver'] }), zombie('b2')];
    expect(cast('blackout', pieces, 'Shed; end; activate; shoot b2', [1]).reason).toMatch(/in the dark/);
  });

  test('Seize keeps heroes out of an empty building, pushed ones too', () => {
    expect(cast('seize', [ana('a1'), far], 'Shed').reason).toMatch(/^Seize needs/);
    expect(cast('seize', [ana('b4'), far], 'Shed; end; activate; move b3', [1]).reason).toBe(
      'The zombies have seized the Shed.',
    );
    const push = cast(
      'seize',
      [ana('b6'), rex('b5'), far],
      'Shed; end; activate; move b5; push south',
      [1, 6, 1, 2, 1],
    );
    expect(push.piece('Rex')?.at).toBe('b4');
  });

  test('Sinkhole opens a pit, which spawns', () => {
    expect(cast('sinkhole', [ana('a9'), far], 'Shed; end', [3]).zombies).toEqual({ i1: 1, b2: 3 });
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
