import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { CliError } from '../../src/cli/error.js';
import { simulateCommand } from '../../src/cli/simulate/command.js';
import { playRuns } from '../../src/cli/simulate/pool.js';
import { findingsOf, jsonOf, textOf } from '../../src/cli/simulate/report.js';
import { requestOf } from '../../src/cli/simulate/request.js';
import { chartOf, saveChart } from '../../src/cli/simulate/sweep-chart.js';
import { simulateGame } from '../../src/engine/bots/simulation.js';
import { range } from '../../src/util/lists.js';

afterEach(() => vi.restoreAllMocks());

const requestFor = (line: string) => requestOf(line.split(' ').filter(Boolean));

function inOneThread(line: string) {
  const request = requestFor(line);
  const { game, games, seed, runs } = request;
  const records = runs.map(({ lineUp }) => range(games).map((index) => simulateGame(game, lineUp, seed, index)));
  return { request, records, findings: findingsOf(request, records) };
}

async function scratchFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'shamble-simulate-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

test('a sweep prints one line of JSON, shows progress apart from it, and saves its chart', async () => {
  const log = vi.spyOn(console, 'log').mockReturnValue();
  const progress = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const chart = join(await scratchFolder(), 'out.png');
  await simulateCommand(['stomp', '--games', '10', '--sweep', 'stamina=3,7', '--json', '--chart', chart]);

  expect(log).toHaveBeenCalledOnce();
  const { option, runs } = JSON.parse(log.mock.calls[0]![0]);
  expect({ option, runs }).toMatchObject({ option: 'stamina', runs: [{ value: 3, games: 10 }, { value: 7 }] });
  expect(runs[1].wins['survivor-1']).toBeGreaterThan(runs[0].wins['survivor-1']);
  expect(progress.mock.calls.join()).toMatch(/Played 10 of 20 games/);
  expect((await readFile(chart)).subarray(1, 4).toString()).toBe('PNG');
});

test('threads play the same games as one, and another seed plays others', async () => {
  const line = 'stomp --games 7 --players 3 --compare zombies=random,normal';
  const { request, records } = inOneThread(line);
  expect(await playRuns(request, 3, () => {})).toEqual(records);
  expect(inOneThread(`${line} --seed 2`).records).not.toEqual(records);
});

test('a game that fails in a thread is named', async () => {
  const request = requestFor('stomp --games 1 --seed 5');
  const runs = [{ lineUp: { ...request.runs[0]!.lineUp, levels: {} } }];
  await expect(playRuns({ ...request, runs }, 1, () => {})).rejects.toThrow('Game 0 of seed 5 failed');
});

test('the tally counts wins, draws, lengths and endings', () => {
  const request = requestFor('stomp --games 4 --level survivor-1=random');
  const record = (winners: string[], ending: string, rounds: number) => ({
    winners,
    ending,
    rounds,
    turns: { zombies: rounds, 'survivor-1': rounds - 1 },
  });
  const records = [record([], 'fog', 9), ...[2, 3, 4].map((rounds) => record(['zombies'], 'eaten', rounds))];
  const findings = findingsOf(request, [records]);
  expect(jsonOf(request, findings)).toMatchObject({
    games: 4,
    wins: { zombies: 3, 'survivor-1': 0 },
    draws: 1,
    medianRounds: 3.5,
  });
  expect(textOf(request, findings).split('\n').slice(3)).toEqual([
    'Wins',
    '  zombies (normal)          3   75.0%  (30.1 to 95.4)',
    '  survivor-1 (random)       0    0.0%  (0.0 to 49.0)',
    '  nobody                    1   25.0%  (4.6 to 69.9)',
    'Endings',
    '  eaten                     3   75.0%  (30.1 to 95.4)',
    '  fog                       1   25.0%  (4.6 to 69.9)',
    'Rounds: median 3.5, from 2 to 9',
    'Median turns: zombies 3.5, survivor-1 2.5',
  ]);
});

test('a comparison gives the later level’s wins less the earlier one’s', () => {
  const { request, findings } = inOneThread('stomp --games 20 --compare zombies=random,normal');
  const [random, normal] = findings.runs.map(({ tally }) => tally.wins.zombies!);
  expect(jsonOf(request, findings)).toMatchObject({
    seat: 'zombies',
    differences: [{ from: 'random', to: 'normal', value: (normal! - random!) / 20 }],
  });
  expect(textOf(request, findings)).toMatch(
    /zombies wins, normal less random: \+[\d.]+ points \(\+[\d.]+ to \+[\d.]+\)$/,
  );
});

test('a seat’s level beats the level for all, and options beat the preset', () => {
  const [run] = requestFor('stomp --players 3 --level survivor-2=hard --level random --preset balanced').runs;
  expect(run!.lineUp).toMatchObject({
    levels: { zombies: 'random', 'survivor-1': 'random', 'survivor-2': 'hard' },
    setUp: { options: { stamina: 5 } },
  });
  const { runs } = requestOf(['stomp', '--preset', 'balanced', '--options', 'stamina: 3, bites: 2']);
  expect(runs[0]!.lineUp.setUp.options).toMatchObject({ stamina: 3, bites: 2 });
});

test('a chart has a line for each seat, and says why it cannot be saved', async () => {
  const { request, findings } = inOneThread('stomp --games 5 --sweep setup=random,manual');
  const chart = chartOf(request, findings);
  expect(chart.series.map(({ name, points }) => [name, ...points.map(({ x }) => x)])).toEqual([
    ['zombies', 'random', 'manual'],
    ['survivor-1', 'random', 'manual'],
  ]);
  await expect(saveChart(join(await scratchFolder(), 'missing', 'out.png'), chart)).rejects.toThrow(CliError);
});

test.each([
  ['', 'Say which game'],
  ['stmop', 'Did you mean stomp?'],
  ['stomp --game 5', "Unknown option '--game'. The flags are --games,"],
  ['stomp --games', '--games <value>'],
  ['stomp --games 0', '--games takes a whole number from 1 to 1000000, not "0"'],
  ['stomp --seed 1.5', '--seed takes a whole number'],
  ['stomp --players 5', '--players takes a whole number from 2 to 4'],
  ['stomp --preset easy', '"easy" is no preset'],
  ['stomp --options bites: 2', '"2" is one word too many'],
  ['stomp --options bites=9', 'Option bites'],
  ['stomp --level clever', 'Try random, normal or hard'],
  ['stomp --level survivor-2=hard', '"survivor-2" is no seat at this table'],
  ['stomp --sweep bites', 'two or more values'],
  ['stomp --sweep bits=1,2', 'Did you mean bites?'],
  ['stomp --sweep :=:,:', 'two or more values'],
  ['stomp --sweep bites=1,2 --compare zombies=random,normal', 'not both'],
  ['stomp --chart out.png', 'add --sweep'],
  ['stomp --sweep bites=1,2 --chart out.jpg', 'ends in .png'],
])('"%s" is a mistake', (line, reason) => {
  expect(() => requestFor(line)).toThrow(CliError);
  expect(() => requestFor(line)).toThrow(reason);
});
