import { type GameRecord } from '../../engine/bots/simulation.js';
import type { Estimate } from '../../engine/bots/statistics.js';
import type { Tally } from '../../engine/bots/tally.js';
import { gainOf, tallyOf } from '../../engine/bots/tally.js';
import { must } from '../../util/result.js';
import { counted } from '../../util/words.js';
import type { Request, Run } from './request.js';

export interface Findings {
  readonly runs: readonly (Run & { readonly tally: Tally })[];
  /** In a comparison: each level's wins less those of the level before it. */
  readonly differences: readonly (Estimate & { readonly from: unknown; readonly to: unknown })[];
}

export function findingsOf({ runs, compared }: Request, records: readonly GameRecord[][]): Findings {
  const played = runs.map((run, index) => ({ ...run, records: must(records[index]) }));
  return {
    runs: played.map(({ records: games, ...run }) => ({ ...run, tally: tallyOf(run.lineUp.setUp.seats, games) })),
    differences: played.flatMap((run, index) => {
      const before = played[index - 1];
      if (!compared || !before) return [];
      return { from: before.value, to: run.value, ...gainOf(compared, before.records, run.records) };
    }),
  };
}

export function jsonOf({ swept, compared }: Request, { runs, differences }: Findings): object {
  if (swept) return { option: swept, runs: runs.map(({ value, tally }) => ({ value, ...tally })) };
  if (compared)
    return { seat: compared, differences, runs: runs.map(({ value, tally }) => ({ level: value, ...tally })) };
  return must(runs[0]).tally;
}

function hundredths(share: number): string {
  return (100 * share).toFixed(1);
}

function signed(share: number): string {
  return `${share > 0 ? '+' : ''}${hundredths(share)}`;
}

function runLines({ lineUp, tally }: Findings['runs'][number]): string[] {
  const { shares } = tally;
  const wins = lineUp.setUp.seats.map((seat) => ({
    label: `${seat} (${lineUp.levels[seat]})`,
    count: must(tally.wins[seat]),
    share: must(shares.wins[seat]),
  }));
  if (tally.draws > 0) wins.push({ label: 'nobody', count: tally.draws, share: shares.draws });
  const endings = Object.entries(tally.endings).map(([label, count]) => ({
    label,
    count,
    share: must(shares.endings[label]),
  }));
  const width = Math.max(...[...wins, ...endings].map(({ label }) => label.length));
  const row = ({ label, count, share: { value, low, high } }: (typeof wins)[number]): string =>
    `  ${label.padEnd(width)} ${String(count).padStart(7)} ${hundredths(value).padStart(6)}%  (${hundredths(low)} to ${hundredths(high)})`;
  const turns = Object.entries(tally.medianTurns).map(([seat, count]) => `${seat} ${count}`);
  return [
    'Wins',
    ...wins.map(row),
    'Endings',
    ...endings.map(row),
    `Rounds: median ${tally.medianRounds}, from ${tally.fewestRounds} to ${tally.mostRounds}`,
    `Median turns: ${turns.join(', ')}`,
  ];
}

export function textOf(request: Request, { runs, differences }: Findings): string {
  const { game, games, seed, preset, players, swept, compared } = request;
  const options = Object.entries(must(runs[0]).lineUp.setUp.options as object)
    .filter(([name]) => name !== swept)
    .map(([name, value]) => `${name}: ${String(value)}`);
  const varied = swept ?? compared;
  const paragraphs = [
    [
      `${game.title} for ${counted(players, 'player')}, preset ${preset}${options.length > 0 ? ` (${options.join(', ')})` : ''}`,
      `${counted(games, 'game')}${varied ? ' each' : ''} from seed ${seed}, with 95% intervals in brackets`,
    ],
    ...runs.map((run) => [...(varied ? [`== ${varied}: ${String(run.value)} ==`] : []), ...runLines(run)]),
    differences.map(
      ({ from, to, value, low, high }) =>
        `${compared} wins, ${String(to)} less ${String(from)}: ${signed(value)} points (${signed(low)} to ${signed(high)})`,
    ),
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
}
