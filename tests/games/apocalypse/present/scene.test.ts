import { describe, expect, test } from 'vitest';
import { squaresMarked } from '../../../../src/engine/aim.js';
import { pointOf } from '../../../../src/engine/board/grid.js';
import { withAim } from '../../../../src/engine/scene.js';
import { apocalypse } from '../../../../src/games/apocalypse/game.js';
import { piecesSelected } from '../../../../src/render/aim/spots.js';
import { boardText } from '../../../../src/render/text.js';
import { duel, grunts, squad, squaresOf, type Table, TRUCK } from '../table.js';

const sceneOf = ({ state }: Table) => apocalypse.scene(state, null);
const marksOn = (game: Table, unit: string) =>
  sceneOf(game)
    .tokens.filter(({ group }) => group === unit)
    .map(({ initials, code }) => initials ?? code);

describe('units on the picture', () => {
  const game = duel([
    squad('dockers', 'j10', {}, { count: 3 }),
    squad('doctors', 'p10', {}, { count: 2 }),
    squad('dockers2', 'v10', {}, { count: 2 }),
    squad('sergeant', 'j20', { rules: ['character'] }),
    squad('truck', 'p20', TRUCK),
    squad('riders', 'p20', {}, { count: 2, aboard: 'truck' }),
    grunts('x44', 4),
  ]);

  test('each has a mark of its own, on all its models', () => {
    expect(['dockers', 'doctors', 'dockers2', 'truck'].map((unit) => marksOn(game, unit))).toEqual([
      ['Do', 'Do', 'Do'],
      ['Dc', 'Dc'],
      ['D2', 'D2'],
      ['Tr'],
    ]);
    expect(boardText(sceneOf(game))).toMatch(/of doctors \(.*marked Dc\)/);
  });

  test('a unit keeps its mark when another is gone', () => {
    const later = game.with((state) => {
      state.units = state.units.filter(({ name }) => name !== 'dockers');
    });
    expect(marksOn(later, 'doctors')).toEqual(['Dc', 'Dc']);
  });

  test('selecting one model marks the whole unit, and no other', () => {
    const scene = withAim(sceneOf(game), { selected: [{ at: squaresOf(game, 'dockers')[1]! }] });
    expect(new Set(piecesSelected(scene).map(({ at }) => at))).toEqual(new Set(squaresOf(game, 'dockers')));
  });

  test('characters stand out', () => {
    const { tokens, factions } = sceneOf(game);
    const prominent = tokens.filter((token) => token.prominent);
    expect(prominent.map(({ group, faction }) => [group, factions[faction!]!.shape])).toEqual([
      ['sergeant', 'shield'],
      ['chief-1', 'shield'],
    ]);
  });

  test('a transport names those aboard', () => {
    expect(sceneOf(game).places).toContainEqual(expect.objectContaining({ name: 'truck', note: '+ riders' }));
  });
});

describe('choosing where to build a barricade', () => {
  const squaresFor = (game: Table, middle: string) =>
    game.preview(`barricade men ${middle}`).marks!.flatMap(squaresMarked).map(pointOf);

  test.each(['x28', 'x20', 'ad20', 't19', 'ac29', 'j3'])('a side means what it says, for builders on %s', (at) => {
    const game = duel([squad('men', at, {}, { count: 9 }), grunts('x44')]);
    const men = squaresOf(game, 'men').map(pointOf);
    const sides = game.choices('barricade men').filter(({ label }) => label);
    expect(sides.length).toBeGreaterThan(0);
    for (const { label, value } of sides) {
      const axis = /North|South/.test(label!) ? 'y' : 'x';
      const lines = [...new Set(squaresFor(game, value).map((point) => point[axis]))];
      const beyond = men.map((man) => Math.sign(lines[0]! - man[axis]));
      expect([lines.length, ...new Set(beyond)]).toEqual([1, /North|East/.test(label!) ? 1 : -1]);
    }
  });

  test('every legal place is offered, and is shown on its five squares before the roll', () => {
    const game = duel([squad('men', 'x28', {}, { count: 4 }), grunts('x44')]);
    expect(game.choices('barricade men').map(({ value }) => value)).toEqual(expect.arrayContaining(['x31', 'y31']));
    expect(game.preview('barricade men x31')).toMatchObject({
      ask: 'panel',
      text: expect.stringContaining('v31 to z31'),
      marks: [{ squares: ['v31', 'w31', 'x31', 'y31', 'z31'] }],
    });
  });
});
