import { median } from '../src/engine/bots/statistics.js';
import { sum } from '../src/util/lists.js';
import { must } from '../src/util/result.js';
import { checkout, release } from './builds.js';
import { report } from './figures.js';
import { type Rig, withRig } from './rig.js';
import { endlessTurns, playTurn, type Turn } from './tables.js';

/** Turns of each game that are played before any is measured, while V8 compiles and the caches fill. */
const WARM_UP = 20;
/** The games take turns in rounds, so that what the bot does only now and then, such as a round-up, meets them alike. */
const ROUNDS = 8;
const TURNS_A_ROUND = 10;

interface Sample {
  readonly processorMs: number;
  /** The size of each picture, in KB. */
  readonly pictures: readonly number[];
}

/** Opens the panel and gives the orders, until the board is posted. */
async function wholeTurn(rig: Rig, turn: Turn): Promise<Sample> {
  const before = rig.processorMs();
  const { message: panel } = await turn.user.slash('turn', {}, { channel: turn.channel });
  const { messages } = await playTurn(rig, turn);
  const pictures = [must(panel), ...messages].flatMap(({ attachments }) => attachments.map(({ size }) => size / 1000));
  return { processorMs: rig.processorMs() - before, pictures };
}

/** Gives a function that plays on in a game. The rigs alternate, so that whatever else the machine does meets them alike. */
function playerOf(rigs: readonly Rig[], game: string): (count: number) => Promise<Sample[][]> {
  const sides = rigs.map((rig) => ({ rig, turns: endlessTurns(rig, game) }));
  return async (count) => {
    const samples = sides.map((): Sample[] => []);
    for (let turn = 0; turn < count; turn++) {
      for (const [index, { rig, turns }] of sides.entries())
        samples[index]?.push(await wholeTurn(rig, (await turns.next()).value));
    }
    return samples;
  };
}

function meanTime(samples: readonly Sample[]): number {
  return sum(samples.map(({ processorMs }) => processorMs)) / samples.length;
}

export async function measureTurns(games: readonly string[]): Promise<void> {
  await withRig(await release(), async (old) =>
    withRig(await checkout(), async (rig) => {
      const players = games.map((game) => ({ game, play: playerOf([rig, old], game), rounds: [] as Sample[][][] }));
      for (const { play } of players) await play(WARM_UP);
      for (let round = 0; round < ROUNDS; round++)
        for (const { play, rounds } of players) rounds.push(await play(TURNS_A_ROUND));
      for (const { game, rounds } of players) {
        const [now = [], before = []] = [0, 1].map((side) => rounds.flatMap((round) => must(round[side])));
        const [time, oldTime] = [meanTime(now), meanTime(before)];
        const times = `${time.toFixed(0)} ms against ${oldTime.toFixed(0)} ms`;
        report(`${game}: a turn’s processor time against ${old.build.name}`, time / oldTime, times, { most: 0.6 });
        const [sizes = [], oldSizes = []] = [now, before].map((samples) => samples.flatMap(({ pictures }) => pictures));
        report(`${game}: median picture`, median(sizes), `KB against ${median(oldSizes).toFixed(0)}`, { most: 250 });
        const largest = `KB against ${Math.max(...oldSizes).toFixed(0)}`;
        report(`${game}: largest picture`, Math.max(...sizes), largest, { most: 300 });
      }
    }),
  );
}
