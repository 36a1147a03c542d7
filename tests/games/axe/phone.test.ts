import { describe, expect, test } from 'vitest';
import { orderText } from '../../../src/engine/verb.js';
import { axe } from '../../../src/games/axe/game.js';
import { cellsIn, squareOf } from '../../../src/games/axe/rules/house.js';
import { range } from '../../../src/util/lists.js';
import { choices, FIVE_IN_CENTRE, play, preview, SIX_OUTSIDE } from './support.js';

type Played = ReturnType<typeof play>;

const labels = (offered: readonly { label?: string }[]) => offered.map(({ label }) => label);
const shortcuts = ({ at }: Played) =>
  Object.fromEntries(axe.advice.shortcuts(at).map(({ label, orders }) => [label, orders.map(orderText).join('; ')]));

describe('zombies', () => {
  test('sixty move with one button, and are told in one sentence', () => {
    const zombie = [0, 2, 6, 8]
      .flatMap((room) => range(15).map((index) => squareOf(cellsIn(room)[index * 3]!)))
      .join(' ');
    const layout = { zombie, pack: 'u5', campbell: 'u21' };
    // One of them is hemmed in.
    const orders = shortcuts(play('zombies', layout))['Indoors → centre'];
    const { told, state } = play('zombies', layout, orders);
    expect(orders).toBe('horde house centre');
    expect(told).toEqual(['59 zombies in the house shambled towards the centre room.']);
    expect(state.pieces.filter(({ kind, acted }) => kind === 'zombie' && acted)).toHaveLength(59);
  });

  test('a room that can be overrun has a button, which spares the rest', () => {
    const layout = { zombie: `${FIVE_IN_CENTRE} q21 u26`, pack: 'l12', campbell: 'u21' };
    const { squares } = play('zombies', layout, shortcuts(play('zombies', layout))['Overrun centre']);
    expect(squares('pack')).toEqual(['l12', 'u21']);
    expect(squares('zombie')).toContain('u26');
    expect(preview(play('zombies', layout).at, 'horde all centre').text).toBe('That moves 2 zombies, and kills Ma.');
  });

  test('a horde that would leave the outside open asks first', () => {
    const { at } = play('zombies', { zombie: SIX_OUTSIDE, pack: 'l12', campbell: 'u21' });
    expect(preview(at, 'horde all centre')).toMatchObject({
      ask: 'panel',
      text: expect.stringContaining('opens the outside'),
    });
    expect(preview(at, 'horde all u1').ask).toBeUndefined();
  });
});

describe('Campbells', () => {
  test('a shot first shows whom the blast takes', () => {
    const { at } = play('campbells', { campbell: 's19', zombie: 's22 t22', pack: 'l12' });
    expect(preview(at, 'shoot n')).toEqual({
      text: 'The blast kills 2 zombies.',
      marks: [
        { kind: 'area', squares: ['s22', 't22'], colour: 'red' },
        { kind: 'attack', from: 's19', to: 's22' },
      ],
      ask: 'panel',
    });
  });

  test('and warns when that includes a Campbell, or with two players a madman', () => {
    const { at } = play('campbells', { campbell: 's19 t22', zombie: 's22', pack: 'l12' });
    expect(preview(at, 'shoot s19 n')).toMatchObject({
      ask: 'always',
      text: expect.stringContaining('your own Pa on t22'),
    });
    expect(labels(choices(at, 'shoot', 's19'))).toEqual(['North: kills Pa!']);
    const layout = { campbell: 's19', madman: 't22', zombie: 's22', pack: 'l12' };
    expect([2, 3].map((players) => preview(play('campbells', layout, '', { players }).at, 'shoot n').ask)).toEqual([
      'always',
      'panel',
    ]);
  });

  test('walling oneself in, and ending the turn so, ask first', () => {
    const more = { built: ['m17 n', 'n17 n', 'o17 n', 'q13 e', 'q14 e'] };
    const layout = { campbell: 'q15', pack: 'ad30' };
    expect(preview(play('campbells', layout, '', more).at, 'wall e').ask).toBe('always');
    expect(preview(play('campbells', layout, 'wall e', more).at, 'end').ask).toBe('always');
  });

  test('destinations begin with firing lines, windows and doorways, and every square in reach follows', () => {
    const { at } = play('campbells', { campbell: 'u23', zombie: `${SIX_OUTSIDE} n21 m21`, pack: 'l12' });
    const offered = choices(at, 'move', 'u23');
    expect(labels(offered.slice(0, 15))).toEqual(
      expect.arrayContaining(['u21 line on 2', 'u31 north window', 'u24 north doorway', 'm22 towards west']),
    );
    expect(offered.length).toBeGreaterThan(100);
    expect(offered.find(({ value }) => value === 'r18')?.detail).toBe('8 steps, centre');
  });

  test('buttons offer each one’s best shot, and the run for the rim', () => {
    const played = play('campbells', { campbell: 'u33 u23', zombie: 'n21 m21', pack: 'l12' });
    expect(shortcuts(played)).toMatchObject({
      'Run for it and escape': 'move u33 u41; escape u41',
      'Pa shoots 2 (2 steps)': 'move u23 u21; shoot u21 west',
    });
  });

  test('notes warn of a room that could be overrun', () => {
    const layout = { campbell: 'u21', zombie: `${FIVE_IN_CENTRE} p21`, pack: 'l12' };
    expect(axe.advice.notes(play('campbells', layout).at)).toContain(
      'Danger for Ma: the centre room holds 5, and could hold 6 after the zombies’ turn.',
    );
    expect(axe.advice.notes(play('campbells', { ...layout, zombie: `${FIVE_IN_CENTRE} o21` }).at).join()).not.toMatch(
      /Danger/,
    );
  });

  test('odds give the chance of the steps needed', () => {
    const { at } = play('campbells', { campbell: 'u31', zombie: SIX_OUTSIDE, pack: 'l12' });
    expect(axe.advice.odds!(at)).toEqual([
      'The Campbells’ steps: 6+ in 95%, 9+ in 74%, 12+ in 38%, 15+ in 9% of rolls.',
      'Ma on u31 needs 11 steps to escape: 50% on one roll, over 99% on two.',
      'First the outside must lose 1 of its 6.',
    ]);
  });
});

describe('madmen', () => {
  const layout = { madman: 'u21', zombie: 'u23 s21 s19 w19', pack: 'l12', campbell: 'ad30' };

  test('a chain is offered victim by victim, and drawn as it grows', () => {
    const { at } = play('madmen', layout);
    expect(labels(choices(at, 'kill', 'u21', 's21'))).toEqual(['↓ zombie s19']);
    expect(preview(at, 'kill u21 s21 s19')).toMatchObject({
      text: 'The chain kills 2 zombies, and ends on s19.',
      marks: [{ squares: ['s21', 's19'] }, { kind: 'way', squares: ['u21', 's21', 's19'] }],
    });
  });

  test('without hints nothing tells a long chain from a short one', () => {
    const [long, short] = [layout, { ...layout, zombie: 'u23 s21 r19 w18' }].map((each) => play('madmen', each));
    const shown = ({ at }: Played) => [
      choices(at, 'kill'),
      choices(at, 'kill', 'u21'),
      choices(at, 'move', 'u21'),
      axe.advice.notes(at),
      axe.advice.odds!(at),
    ];
    expect(shown(long!)).toEqual(shown(short!));
    expect(shortcuts(long!)).toEqual({});
    expect(axe.advice.mayAskBot!(long!.at)).toBe(false);
    expect(axe.advice.mayAskBot!(play('campbells', layout, '', { players: 2 }).at)).toBe(true);
    expect(axe.advice.mayAskBot!(play('campbells', layout, 'end', { players: 2 }).at)).toBe(false);
  });

  test('with hints the longest comes first, and has a button', () => {
    const played = play('madmen', layout, '', { options: { hints: true } });
    expect(labels(choices(played.at, 'kill', 'u21'))).toEqual([
      '← zombie s21 (chain of 3)',
      '↑ zombie u23 (chain of 1)',
    ]);
    expect(shortcuts(played)).toEqual({ 'Hob kills 3': 'kill u21 s21 s19 w19' });
    expect(axe.advice.mayAskBot!(played.at)).toBe(true);
  });

  test('a chain or move that ends in an overrun room asks first', () => {
    const { at } = play('madmen', { madman: 'u27', zombie: `${FIVE_IN_CENTRE} u21 r21`, pack: 'l12' });
    expect(['move u23', 'kill u21', 'kill u21 r21'].map((text) => preview(at, text).ask)).toEqual([
      'always',
      'always',
      undefined,
    ]);
  });
});

test('a pack that is hemmed in is not counted among those that will spawn', () => {
  const layout = { zombie: 't4 u4 v4 t5 v5 t6 u6 v6', pack: 'u5 l13', campbell: 'u21' };
  expect(axe.advice.notes(play('zombies', layout).at)[0]).toContain('1 pack will spawn');
  expect(play('zombies', layout, 'end').squares('zombie')).toHaveLength(9);
});
