import { availableParallelism } from 'node:os';
import { playRuns } from './pool.js';
import { showProgress } from './progress.js';
import { findingsOf, jsonOf, textOf } from './report.js';
import { requestOf } from './request.js';
import { chartOf, saveChart } from './sweep-chart.js';

export async function simulateCommand(args: string[]): Promise<void> {
  const request = requestOf(args);
  const findings = findingsOf(request, await playRuns(request, availableParallelism(), showProgress));
  console.log(request.json ? JSON.stringify(jsonOf(request, findings)) : textOf(request, findings));
  if (request.chart) await saveChart(request.chart, chartOf(request, findings));
}
