import { leaseDueTables } from '../src/tables/clocks/scheduler.js';
import { tablesWithNotices } from '../src/tables/outbox/delivery.js';
import { checkout } from './builds.js';
import { copyGame } from './copies.js';
import { reportRatio, timed } from './figures.js';
import { type Rig, withRig } from './rig.js';
import { pass, startTable } from './tables.js';

const SAMPLES = 60;
const TICKS = 1000;

/** A game in which passing makes every turn alike, and which lasts for 600 of them. */
export async function startLongGame(rig: Rig, turns: number): Promise<string> {
  const channel = await startTable(rig, 'stomp', { options: 'rounds: 200, spawns: 0' });
  for (let turn = 0; turn < turns; turn++) await pass(rig, channel);
  return channel;
}

async function timePass(rig: Rig, channel: string): Promise<number> {
  return (await pass(rig, channel)).ms;
}

async function fill(rig: Rig, count: number): Promise<string> {
  const channel = await startLongGame(rig, 10);
  await copyGame(rig, channel, count - 1, 'others');
  return channel;
}

async function alternate(
  times: number,
  ...measures: readonly (() => Promise<number>)[]
): Promise<[number[], number[]]> {
  const results: [number[], number[]] = [[], []];
  for (let time = 0; time < times; time++) {
    for (const [index, measure] of measures.entries()) results[index]?.push(await measure());
  }
  return results;
}

function idleTick({ services }: Rig): Promise<number> {
  return timed(() => Promise.all([leaseDueTables(services), tablesWithNotices(services, 1)]));
}

export async function measureManyGames(): Promise<void> {
  const build = await checkout();
  await withRig(build, (many) =>
    withRig(build, async (few) => {
      const [crowded, roomy] = [await fill(many, 10_000), await fill(few, 100)];
      const turns = await alternate(
        SAMPLES,
        () => timePass(many, crowded),
        () => timePass(few, roomy),
      );
      reportRatio('a turn among 10,000 games against 100', ...turns, 1.2);
      const ticks = await alternate(
        TICKS,
        () => idleTick(many),
        () => idleTick(few),
      );
      reportRatio('an idle tick among 10,000 against 100', ...ticks, 1.2);
    }),
  );
}

/** Turns 485 to 514 of one game, each beside turn 5 of a new one. */
export async function measureLongGame(): Promise<void> {
  await withRig(await checkout(), async (rig) => {
    const old = await startLongGame(rig, 484);
    const fifthTurn = async (): Promise<number> => timePass(rig, await startLongGame(rig, 4));
    reportRatio('turn 500 against turn 5', ...(await alternate(30, () => timePass(rig, old), fifthTurn)), 1.2);
  });
}
