import { median } from '../src/engine/bots/statistics.js';
import { games } from '../src/games/list.js';
import { must } from '../src/util/result.js';
import { report, timed } from './figures.js';
import { withRig } from './rig.js';
import { endlessTurns, nextTurn, playTurn, startTable, type Turn } from './tables.js';

const BURST = 200;
const TURNS = 5000;
const MOST_MEGABYTES = 400;

export async function measureBurst(): Promise<void> {
  await withRig(async (rig) => {
    const turns: Turn[] = [];
    while (turns.length < BURST)
      turns.push(must(await nextTurn(rig, await startTable(rig, must(games[turns.length % games.length])))));
    let acknowledgements: number[] = [];
    const ms = await timed(async () => {
      acknowledgements = (await Promise.all(turns.map((turn) => playTurn(rig, turn)))).map(
        ({ acknowledgedInMs }) => acknowledgedInMs,
      );
    });
    report('burst of 200: slowest acknowledgement', Math.max(...acknowledgements), 'ms', 3000);
    report('burst of 200: all posted after', ms / 1000, 's');
    report('burst of 200: peak memory', rig.megabytes('VmHWM'), 'MB', MOST_MEGABYTES);
  });
}

/** The five games take turns, one game after another in each. */
export async function measureMemory(): Promise<void> {
  await withRig(async (rig) => {
    const tables = games.map((game) => endlessTurns(rig, game));
    const megabytes: number[] = [];
    const started = rig.cpuSeconds();
    while (megabytes.length < TURNS) {
      await playTurn(rig, (await must(tables[megabytes.length % tables.length]).next()).value);
      megabytes.push(rig.megabytes());
    }
    const thousands = Array.from({ length: TURNS / 1000 }, (_, index) =>
      median(megabytes.slice(index * 1000, (index + 1) * 1000)),
    );
    report('5,000 turns: peak memory', rig.megabytes('VmHWM'), 'MB', MOST_MEGABYTES);
    report(
      '5,000 turns: last thousand against second',
      must(thousands.at(-1)) / must(thousands[1]),
      `medians ${thousands.map(Math.round).join(', ')} MB`,
      1.1,
    );
    report(
      'turns a second on one core',
      TURNS / (rig.cpuSeconds() - started),
      'by the CPU time of all the bot’s threads',
    );
  });
}
