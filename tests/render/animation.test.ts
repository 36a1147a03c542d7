import { describe, expect, it } from 'vitest';
import { squaresOf } from '../../src/engine/board/grid.js';
import { animate } from '../../src/render/animation.js';
import { decoded } from './pixels.js';
import { field, fullCard, zombie } from './scenes.js';

const walk = squaresOf({ columns: 4, rows: 2 }).map((at) => field(4, 3, { tokens: [zombie(at)] }));

/** Reads a GIF block by block to its end, and gives each frame's delay in hundredths of a second. */
function delaysIn(gif: Buffer) {
  const delays = [];
  let at = 13;
  while (gif[at] !== 0x3b) {
    if (gif[at] === 0x21) {
      if (gif[at + 1] === 0xf9) delays.push(gif.readUInt16LE(at + 4));
      at += 2;
    } else {
      const [kind, flags] = [gif[at], gif.readUInt8(at + 9)];
      if (kind !== 0x2c || flags < 0x80) throw new Error('Expected a picture with its own palette');
      at += 11 + 3 * (2 << (flags & 7));
    }
    while (gif.readUInt8(at) !== 0) at += gif.readUInt8(at) + 1;
    at++;
  }
  expect(at).toBe(gif.length - 1);
  return delays;
}

describe('a replay', () => {
  it('has a frame for each scene, lingers on the last, and pays only for what changes', async () => {
    const [gif, still] = await Promise.all([animate(walk, 8_000_000), animate(walk.slice(0, 1), 8_000_000)]);
    expect(delaysIn(gif)).toEqual([110, 110, 110, 110, 110, 110, 110, 400]);
    expect((await decoded(gif)).width).toBe(720);
    expect(gif.length).toBeLessThan(still.length * 3);
  });

  it('makes its frames smaller before it leaves any out', async () => {
    const limit = (await animate(walk, 8_000_000)).length * 0.7;
    const gif = await animate(walk, limit);
    expect(gif.length).toBeLessThanOrEqual(limit);
    expect(delaysIn(gif)).toHaveLength(walk.length);
  });

  it('keeps to a very small limit', async () => {
    const gif = await animate(walk, 15_000);
    expect(gif.length).toBeLessThanOrEqual(15_000);
    expect(delaysIn(gif).length).toBeLessThan(walk.length);
  });

  it('is as tall as its tallest scene', async () => {
    const scenes = [field(4, 3), field(4, 3, { cards: [fullCard('Ann')] })];
    const [both, tall] = await Promise.all(
      [scenes, scenes.slice(1)].map(async (some) => decoded(await animate(some, 1e6))),
    );
    expect(both!.height).toBe(tall!.height);
  });

  it('says so when nothing can fit', async () => {
    await expect(animate(walk, 100)).rejects.toThrow('No replay fits in 100 bytes');
  });
});
