import { saveFigures } from './figures.js';
import type { SimulateFlags } from './flags.js';
import { loadoutsOf } from './loadouts.js';
import { showProgress } from './progress.js';
import { findingsOf, jsonOf, textOf } from './report.js';
import { gameNamed, requestOf } from './request.js';
import { chartOf, saveChart } from './sweep-chart.js';
import { playBatches } from './threads.js';

export async function simulateCommand(gameName: string, flags: SimulateFlags): Promise<void> {
  const game = gameNamed(gameName);
  if (flags.figures !== undefined) return saveFigures(game, flags.figures);
  const request = requestOf(game, flags, await loadoutsOf(game, flags));
  const batches = request.runs.map(({ lineUp }) => ({ lineUp, games: request.games, seed: request.seed }));
  const findings = findingsOf(request, await playBatches(game, batches, showProgress));
  console.log(flags.json ? JSON.stringify(jsonOf(request, findings)) : textOf(request, findings));
  if (flags.chart) await saveChart(flags.chart, chartOf(request, findings));
}
