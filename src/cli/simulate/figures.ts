import { access, constants, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Figures, TrialResult } from '../../engine/bots/figures.js';
import { lineUpFor } from '../../engine/bots/simulation.js';
import { tallyOf } from '../../engine/bots/tally.js';
import type { Game } from '../../engine/game.js';
import type { OptionValues } from '../../engine/options.js';
import { must } from '../../util/result.js';
import { counted } from '../../util/words.js';
import { CliError, orFail } from '../error.js';
import { showProgress } from './progress.js';
import { playBatches, type Threads } from './threads.js';

async function measure(game: Game, threads?: Threads): Promise<Figures> {
  const batches = game.balance.trials.map((trial) => ({ ...trial, lineUp: orFail(lineUpFor(game, trial)) }));
  const records = await playBatches(game, batches, showProgress, threads);
  const results = batches.map(({ lineUp: { setUp }, ...trial }, index): TrialResult => {
    const { wins, draws, endings, medianRounds, medianTurns } = tallyOf(setUp.seats, must(records[index]));
    return { ...trial, allOptions: setUp.options as OptionValues, wins, draws, endings, medianRounds, medianTurns };
  });
  return { game: game.id, rulesVersion: game.rulesVersion, results };
}

/** Plays a game's trials, and writes their results over the file. */
export async function saveFigures(game: Game, path: string, threads?: Threads): Promise<void> {
  if (!/\.json$/i.test(path)) throw new CliError('--figures takes a file name that ends in .json.');
  if (game.balance.trials.length === 0) throw new CliError(`${game.title} declares no balance.trials to measure.`);
  // Measuring takes minutes, so a wrong folder is reported first.
  await access(dirname(path), constants.W_OK).catch((error: Error) => {
    throw new CliError(`The figures cannot be saved: ${error.message}`);
  });
  const figures = await measure(game, threads);
  await writeFile(path, `${JSON.stringify(figures, null, 2)}\n`);
  console.log(`Wrote the results of ${counted(figures.results.length, 'trial')} to ${path}.`);
}
