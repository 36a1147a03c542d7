import { createCanvas } from '@napi-rs/canvas';
import { expect, it } from 'vitest';
import { fillBox } from '../../src/render/drawing/pen.js';
import { Sprites } from '../../src/render/drawing/sprites.js';
import { range } from '../../src/util/lists.js';

it('keeps the sprites that were used last, up to a size', () => {
  const sprites = new Sprites({ boards: 2.5, parts: 1, states: 1, patterns: 1 });
  const [pen, box] = [createCanvas(1, 1).getContext('2d'), { x: 0, y: 0, width: 500, height: 500 }];
  const drawn: string[] = [];
  for (const name of 'abacab') sprites.boards.stamp(pen, [name], box, () => drawn.push(name));
  expect(drawn.join('')).toBe('abcb');
});

it('keeps pieces however many boards and cards are drawn, and one that is dropped stays in its picture', () => {
  const sprites = new Sprites({ boards: 2, parts: 1 / 16, states: 2, patterns: 1 });
  const pen = createCanvas(20, 10).getContext('2d');
  const drawn: string[] = [];
  const piece = (colour: string, x: number) =>
    sprites.parts.stamp(pen, [colour], { x, y: 0, width: 10, height: 10 }, (spritePen) => {
      drawn.push(colour);
      fillBox(spritePen, { x: 0, y: 0, width: 10, height: 10 }, colour);
    });
  piece('red', 0);
  for (const shelf of [sprites.boards, sprites.states])
    for (const other of range(5)) shelf.stamp(pen, [other], { x: 0, y: 0, width: 500, height: 500 }, () => {});
  piece('red', 0);
  piece('blue', 10);
  expect([...pen.getImageData(5, 5, 1, 1).data]).toEqual([255, 0, 0, 255]);
  piece('red', 0);
  expect(drawn).toEqual(['red', 'blue', 'red']);
});
