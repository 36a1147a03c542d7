import { expect, it } from 'vitest';
import { drawChart } from '../../src/render/chart.js';
import { decoded } from './pixels.js';

/** The first and last rows of pixels, above the key, that have the first series' colour. */
async function extentOf(low: number, high: number) {
  const series = [{ name: 'zombies', points: [{ x: '4', y: (low + high) / 2, low, high }] }];
  const { pixels, width } = await decoded(drawChart({ title: 'Wins', xLabel: 'trees', yLabel: 'won', series }));
  const rows = [];
  for (let index = 0; index < 600 * width; index++) {
    if (pixels.readUInt32BE(index * 4) === 0xb2e84eff) rows.push(Math.floor(index / width));
  }
  return { top: rows[0]!, bottom: rows.at(-1)! };
}

it('draws an interval to scale, with higher rates higher up', async () => {
  const [all, upper] = await Promise.all([extentOf(0, 1), extentOf(0.5, 1)]);
  expect(upper.top).toBe(all.top);
  expect((upper.bottom - upper.top) / (all.bottom - all.top)).toBeCloseTo(0.5, 1);
});
