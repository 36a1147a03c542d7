import { describe, expect, it } from 'vitest';
import { pointOf, squaresOf } from '../../src/engine/board/grid.js';
import { altText, boardText } from '../../src/render/text.js';
import { field, horde, sampler, survivor, zombie } from './scenes.js';

describe('the text board', () => {
  it.each([
    'Ann (1 of 3 bites, 2 of 4 points): b6.',
    'Zombie (stunned): c6.',
    'Zombie (12 together): e5.',
    'Truck (2 by 2 squares): g1.',
    'Grips: c6 holds b6.',
    'Choices: 1 is e1.',
    'Kitchen (4/6): f6 to i7.',
    'Overrun: c3, c4.',
    'Off the board: j1.',
    'Built walls: north of c4.',
    'Ann (to play): 1 of 2 wounds; 2 of 3 actions; 12 of 43 XP; Slippery, +1 free move; Hands: Fire axe, Shotgun; Reserve: Torch.',
  ])('says "%s"', (line) => {
    expect(boardText(sampler()).split('\n')).toContain(line);
  });

  it('names a choice once where its label is its square', () => {
    const targets = ['a1', 'b2'].map((at) => ({ at, label: at }));
    expect(boardText(field(8, 8, { aim: { targets } }))).toContain('Choices: a1, b2.');
  });

  it('names a side that has a name', () => {
    const factions = { living: { name: 'Blue', colour: 'blue', shape: 'circle' } } as const;
    expect(boardText(field(8, 8, { factions, tokens: [survivor('c2')] }))).toContain('Ann (Blue): c2.');
  });

  it('gives a block of pieces by its corners, and counts those that share a square', () => {
    const tokens = [...squaresOf({ columns: 4, rows: 3 }), 'h8', 'h8'].map((at) => zombie(at));
    expect(boardText(field(8, 8, { tokens }))).toContain('Zombie: a1 to d3; 2 each on h8.');
  });

  it('names every square of a crowd exactly once', () => {
    const scene = horde();
    const said = /Zombie: (.*)\./.exec(boardText(scene))![1]!.split(', ');
    const squares = said.flatMap((block) => {
      const [from, to = from] = block.split(' to ').map(pointOf);
      return squaresOf(scene).filter((square) => {
        const { x, y } = pointOf(square);
        return x >= from!.x && x <= to!.x && y >= from!.y && y <= to!.y;
      });
    });
    expect(squares.sort()).toEqual(scene.tokens.flatMap(({ name, at }) => (name === 'zombie' ? at : [])).sort());
  });
});

describe('alt text', () => {
  it('says where every piece is, when that fits', () => {
    expect(altText(field(8, 8, { tokens: [zombie('a1'), zombie('c4'), survivor('h8')] }))).toBe(
      'A field. Round 1. 8 by 8 squares, with a1 at the bottom left. Ann: h8. Zombie: a1, c4.',
    );
  });

  it('counts a crowd and keeps the named pieces', () => {
    expect(altText(horde())).toContain('Ann: av48. Zombie: 600 around ');
  });

  it('keeps to 1,024 characters', () => {
    const tokens = squaresOf({ columns: 20, rows: 20 }).map((at) => survivor(at, `Survivor of ${at}`));
    expect(altText(field(20, 20, { tokens }))).toHaveLength(1024);
  });
});
