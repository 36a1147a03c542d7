import { writeFile } from 'node:fs/promises';
import type { Chart } from '../../render/chart.js';
import { unique } from '../../util/lists.js';
import { counted } from '../../util/words.js';
import { CliError } from '../error.js';
import type { Findings } from './report.js';
import type { Request } from './request.js';

export function chartOf({ game, games, players, swept = '' }: Request, { runs }: Findings): Chart {
  const seats = unique(runs.flatMap(({ lineUp }) => lineUp.setUp.seats));
  return {
    title: `${game.title} for ${counted(players, 'player')}`,
    xLabel: swept,
    yLabel: `Wins in ${counted(games, 'game')}`,
    series: seats.map((seat) => ({
      name: seat,
      points: runs.flatMap(({ value, tally }) => {
        const share = tally.shares.wins[seat];
        return share ? { x: String(value), y: share.value, low: share.low, high: share.high } : [];
      }),
    })),
  };
}

export async function saveChart(path: string, chart: Chart): Promise<void> {
  // The renderer is slow to load.
  const { drawChart } = await import('../../render/chart.js');
  const picture = drawChart(chart);
  await writeFile(path, picture).catch((error: Error) => {
    throw new CliError(`The chart could not be saved: ${error.message}`);
  });
}
