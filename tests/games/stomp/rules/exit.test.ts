import { describe, expect, test } from 'vitest';
import { seededSource } from '../../../../src/engine/chance/dice.js';
import { startGame } from '../../../../src/engine/play.js';
import { stomp } from '../../../../src/games/stomp/game.js';
import { isSealed } from '../../../../src/games/stomp/rules/exit.js';
import { range } from '../../../../src/util/lists.js';
import { Playtest } from '../../../support/playtest.js';
import { setUpFor } from '../../../support/random-play.js';
import { start, survivor, tree, zombie } from '../support.js';

const trees = (squares: string) => squares.split(' ').map(tree);
const zombies = (squares: string) => squares.split(' ').map((at) => zombie(at));
const ALL_BUT_H8 = [...trees('a8 b8 c8 d8'), ...zombies('e8 f8 g8')];

const opening = (players: number, options: object, seed = 1) =>
  new Playtest(stomp, startGame(stomp, setUpFor(stomp, players, options), { chance: seededSource(seed) }).state);

describe('nothing that is put down may seal the exit', () => {
  test.each(['h8', 'h7'])('a spawn on %s', (square) => {
    const game = start('zombies', [...ALL_BUT_H8, survivor('h5')]);
    expect(game.why(`spawn ${square}`)).toBe(`A zombie on ${square} would leave no way to row 8.`);
    expect(game.allows('spawn h6')).toBe(true);
  });

  test('a spawn that leaves free squares on row 8, but no way to them', () => {
    const game = start('zombies', [...trees('a7 b7 c7 d7'), ...zombies('e8 f8 g8'), survivor('h5')]);
    expect(game.why('spawn h8')).toMatch(/no way to row 8/);
  });

  test('a zombie placed by hand, or by chance after those', () => {
    const layTrees = 'a8 a2 b8 b2 c8 c2 d8 d2'.split(' ').map((square) => `tree ${square}; end`);
    const game = opening(3, { setup: 'manual' }).do(`${layTrees.join('; ')}; place e8; place f8; place g8`);
    expect(game.why('place h8')).toMatch(/no way to row 8/);
    for (const seed of range(20))
      expect(isSealed(new Playtest(stomp, game.state, { seed }).do('end').state)).toBe(false);
  });

  test('a random set-up', () => {
    expect(range(150).filter((seed) => isSealed(opening(4, {}, seed).state))).toEqual([]);
  });
});

describe('a wall that zombies walk into gives way', () => {
  test('the survivor changes places with a zombie that cannot be shoved', () => {
    const game = start('zombies', [...ALL_BUT_H8, zombie('h7'), survivor('f7')]).do('move h7 h8; end');
    expect(game.preview('shove f7 f8')?.text).toMatch(/changes places/);
    const through = game.do('shove f7 f8');
    expect(through.piece({ at: 'f7' })).toMatchObject({ kind: 'zombie' });
    expect(through.do('escape f8').outcome?.winners).toEqual(['survivor-1']);
  });

  test('so does a plug that the survivor’s own shove drives home', () => {
    const pieces = [...trees('a8 b8 c8 g7'), ...zombies('d8 e8 f8 h6'), survivor('h5')];
    const game = start('survivor-1', pieces, { options: { stamina: 7 } });
    expect(game.do('shove h5 h6; move h5 h7; shove h7 h8; escape h8').outcome?.winners).toEqual(['survivor-1']);
  });

  test('not while a way is open, nor for a survivor who is stunned', () => {
    const open = start('survivor-1', [...ALL_BUT_H8, survivor('f7')]);
    const stunned = start('survivor-1', [...ALL_BUT_H8, zombie('h8'), survivor('f7', { stunned: true })]);
    for (const game of [open, stunned]) expect(game.do('shove f7 f8').piece({ at: 'f7' })?.kind).toBe('survivor');
  });

  test('the bot breaks through', () => {
    const game = start('survivor-1', [...ALL_BUT_H8, zombie('h8'), survivor('f6')]);
    expect(stomp.bots.normal(game.position()).map(({ verb }) => verb)).toEqual(['move', 'shove', 'escape']);
  });
});
