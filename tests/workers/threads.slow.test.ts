import { strToU8, zipSync } from 'fflate';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { squareAt } from '../../src/engine/board/grid.js';
import { seededDice } from '../../src/engine/chance/dice.js';
import { stomp } from '../../src/games/stomp/game.js';
import { animate } from '../../src/render/animation.js';
import { drawBoard } from '../../src/render/picture.js';
import { range } from '../../src/util/lists.js';
import { LIMITS, OverLimit } from '../../src/workers/limits.js';
import { Pool } from '../../src/workers/pool.js';

/** A thread cannot load TypeScript, so it runs the build. */
const script = new URL('../../dist/workers/jobs.js', import.meta.url);
/** With half the memory that the bot gives, and its own limits on time. */
const pool = new Pool({ threads: 1, script, limits: { ...LIMITS, memory: LIMITS.memory / 2 } });
afterAll(() => pool.close());

const many = (count: number, entry: (index: number) => string) => `[${range(count).map(entry).join(',')}]`;
const square = (index: number) => squareAt(index % 48, Math.floor(index / 48));

test.each([
  [
    'rivals',
    `homes: [a1]\nmap: {columns: 26, rows: 26, buildings: ${many(5000, (n) => `{name: Big${n}x, from: a1, to: z26}`)}}`,
    /at most 60 entries/,
  ],
  [
    'apocalypse',
    `pieces: ${many(900, (n) => `{kind: survivor, model: volunteer, unit: u-${n}, at: ${square(n)}}`)}`,
    /at most 40 units/,
  ],
  ['stomp', `pieces: ${many(10_000, () => '{kind: tree, at: a1}')}`, /at most 64 entries/],
  ['axe', `pieces: [{kind: zombie, at: u21}]\nbuilt: ${many(25_000, () => 'u24 north')}`, /at most 500 entries/],
  ['zones', `map: {rows: ["."]}\npieces: ${many(10_000, () => '{kind: walker, at: a1}')}`, /at most 200/],
  ['apocalypse', `pieces: ${many(80_000, () => '{}')}`, /at most 2000 entries/],
])('a huge scenario for %s is refused by its limit, and not by the thread’s (%#)', async (gameId, text, says) => {
  const read = await pool.run({ name: 'readScenario', input: { gameId, bytes: strToU8(`game: ${gameId}\n${text}`) } });
  expect(read.reason).toMatch(says);
});

test('a small ZIP that unpacks to 20 MB is refused by its limit, and not by the thread’s', async () => {
  const bytes = zipSync({ 'list.json': strToU8(`{"roster":{"forces":[${'{},'.repeat(7_000_000)}{}]}}`) });
  const read = await pool.run({ name: 'readLoadout', input: { gameId: 'apocalypse', name: 'list.zip', bytes } });
  expect(read.reason).toMatch(/4 MB/);
});

const options = stomp.options.parse({});
const scene = stomp.scene(stomp.setUp({ options, seats: ['zombies', 'survivor-1'] }, seededDice(1)), null);
const animation = (frames: number) =>
  ({ name: 'animate', input: { scenes: range(frames).map(() => scene), mostBytes: 1e8 } }) as const;

test('a thread draws the animation that the main thread would, lettering and all', async () => {
  expect(Buffer.from(await pool.run(animation(2))).equals(await animate([scene, scene], 1e8))).toBe(true);
});

test('a board is drawn between an animation’s frames', async () => {
  const done: string[] = [];
  const [, board] = await Promise.all([
    pool.run(animation(20)).finally(() => done.push('animation')),
    pool.draw({ scene }).finally(() => done.push('board')),
  ]);
  expect(done).toEqual(['board', 'animation']);
  expect(Buffer.from(board).equals(drawBoard(scene))).toBe(true);
});

test('a thread can be stopped while it draws, and the next one draws again', async () => {
  const time = { ...LIMITS.time };
  const hasty = new Pool({ threads: 1, script, limits: { ...LIMITS, time } });
  onTestFinished(() => hasty.close());
  const gif = await hasty.run(animation(1));
  time.animate = 500;
  await expect(hasty.run(animation(150))).rejects.toThrow(OverLimit);
  time.animate = LIMITS.time.animate;
  expect(await hasty.run(animation(1))).toEqual(gif);
});
