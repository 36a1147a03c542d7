import { setImmediate } from 'node:timers/promises';
import { createCanvas } from '@napi-rs/canvas';
import { expect, it } from 'vitest';
import { Sprites } from '../../src/render/drawing/sprites.js';
import { queued } from '../../src/render/queue.js';
import { range } from '../../src/util/lists.js';

it('runs a burst two at a time and in order, and goes on after a failure', async () => {
  const started: number[] = [];
  let [running, most] = [0, 0];
  const job = async (index: number) => {
    started.push(index);
    most = Math.max(most, ++running);
    await setImmediate();
    running--;
    if (index === 3) throw new Error('A bad scene');
  };
  const results = await Promise.allSettled(range(200).map((index) => queued(() => job(index))));
  expect(most).toBe(2);
  expect(started).toEqual(range(200));
  expect(results.filter(({ status }) => status === 'rejected')).toHaveLength(1);
});

it('keeps the sprites that were used last, up to a size', () => {
  const sprites = new Sprites(2.5 * 500 * 500 * 4);
  const [pen, box] = [createCanvas(1, 1).getContext('2d'), { x: 0, y: 0, width: 500, height: 500 }];
  const drawn: string[] = [];
  for (const name of 'abacab') sprites.stamp(pen, [name], box, () => drawn.push(name));
  expect(drawn.join('')).toBe('abcb');
});
