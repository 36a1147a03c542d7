import { median } from '../src/engine/bots/statistics.js';
import { range } from '../src/util/lists.js';
import { must } from '../src/util/result.js';
import { checkout } from './builds.js';
import { report, timed } from './figures.js';
import { type Rig, withRig } from './rig.js';
import { endlessTurns, hasButton, nextTurn, playTurn, startTable, type Turn } from './tables.js';

const BURST = 200;
const TURNS = 5000;
const MEMORY = { most: 600 };
/** So that the workers are in use: every so many turns, somebody asks for these. */
const EVERY = { suggestion: 20, animation: 500 };

export async function measureBurst(games: readonly string[]): Promise<void> {
  await withRig(await checkout(), async (rig) => {
    const turns: Turn[] = [];
    while (turns.length < BURST)
      turns.push(must(await nextTurn(rig, await startTable(rig, must(games[turns.length % games.length])))));
    let slowest = 0;
    const ms = await timed(async () => {
      const played = await Promise.all(turns.map((turn) => playTurn(rig, turn)));
      slowest = Math.max(...played.map(({ acknowledgedInMs }) => acknowledgedInMs));
    });
    report('burst of 200: slowest acknowledgement', slowest, 'ms', { most: 3000 });
    report('burst of 200: all posted after', ms / 1000, 's');
    report('burst of 200: peak memory', rig.megabytes('VmHWM'), 'MB', MEMORY);
  });
}

async function useWorkers({ user, channel }: Turn, number: number): Promise<void> {
  if (number % EVERY.animation === 0) await user.slash('replay', { animate: true }, { channel });
  if (number % EVERY.suggestion !== 0) return;
  const panel = must((await user.slash('turn', {}, { channel })).message);
  if (hasButton(panel, /Suggest/)) await user.click(panel, /Suggest/);
}

/** Each kind of game is played again and again, all at once and each for its share of the turns. */
async function playOn(rig: Rig, games: readonly string[]): Promise<number[]> {
  const megabytes: number[] = [];
  const tables = games.map((game) => endlessTurns(rig, game));
  let number = 0;
  while (number < TURNS) {
    await Promise.all(
      tables.map(async (turns) => {
        const { value: turn } = await turns.next();
        await useWorkers(turn, ++number);
        await playTurn(rig, turn);
        megabytes.push(rig.megabytes());
      }),
    );
  }
  return megabytes;
}

export async function measureMemory(games: readonly string[]): Promise<void> {
  await withRig(await checkout(), async (rig) => {
    const started = rig.processorMs();
    const megabytes = await playOn(rig, games);
    const fifths = range(5).map((index) => median(megabytes.slice((index * TURNS) / 5, ((index + 1) * TURNS) / 5)));
    report('5,000 turns: peak memory', rig.megabytes('VmHWM'), 'MB', MEMORY);
    const medians = `medians ${fifths.map(Math.round).join(', ')} MB`;
    report('5,000 turns: last thousand against second', must(fifths[4]) / must(fifths[1]), medians, { most: 1.1 });
    const rate = (1000 * TURNS) / (rig.processorMs() - started);
    report('turns a second on one core', rate, 'by the processor time of all the bot’s threads');
  });
}
