import { describe, expect, test } from 'vitest';
import { axe } from '../../../../src/games/axe/game.js';
import { FIVE_IN_CENTRE, start } from '../support.js';

describe('the picture', () => {
  test('counts each room against the threshold, and tints those that are overrun', () => {
    const { state } = start('zombies', { zombie: `${FIVE_IN_CENTRE} u5`, pack: 'u21 l12', campbell: 'ad30' });
    const { places, terrain, grounds } = axe.scene(state, null);
    expect(places.filter(({ note }) => note !== '0/6')).toMatchObject([
      { name: 'Southwest', from: 'k11', to: 'q17', note: '1/6', alert: false },
      { name: 'Centre', from: 'r18', to: 'x24', note: '6/6', alert: true },
      { name: 'Outside', note: '1/6', alert: false },
    ]);
    expect([...terrain.join('')].filter((key) => grounds[key]?.tint)).toHaveLength(49);
  });

  test('lights up a wall before it is built and after, and greys a madman who has acted', () => {
    const game = start('campbells', { campbell: 'u24', madman: 'r21 x21', pack: 'l12' });
    const wall = { kind: 'wall', at: 'u24', side: 'north' };
    expect(game.preview('wall u24 north').marks).toContainEqual(wall);
    const [built] = game.do('wall u24 north').happenings.map(({ event }) => axe.narrate(event));
    expect(built!.marks).toEqual([wall]);
    const madmen = start('madmen', { madman: 'r21 x21', campbell: 'ad30', pack: 'l12' });
    const { tokens } = axe.scene(madmen.do('move r21 s21').state, null);
    expect(tokens.filter(({ spent }) => spent).map(({ at }) => at)).toEqual(['s21']);
  });

  test('tells original, built and chopped walls apart', () => {
    const walls = { built: ['u25 south'], chopped: ['q12 east'] };
    const { edges } = axe.scene(start('zombies', { pack: 'l12' }, walls).state, null);
    const kindsOn = (square: string) =>
      edges.filter(({ at }) => at === square).map(({ side, kind }) => `${side} ${kind}`);
    expect(['q11', 'u24', 'q12', 't24'].map(kindsOn)).toEqual([['east wall'], ['north built'], ['east broken'], []]);
  });
});
