import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, CommanderError } from 'commander';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { CliError } from '../../src/cli/error.js';
import { saveFigures } from '../../src/cli/simulate/figures.js';
import { withSimulateFlags } from '../../src/cli/simulate/flags.js';
import { loadoutsOf } from '../../src/cli/simulate/loadouts.js';
import { findingsOf, jsonOf, textOf } from '../../src/cli/simulate/report.js';
import { gameNamed, requestOf } from '../../src/cli/simulate/request.js';
import { chartOf, saveChart } from '../../src/cli/simulate/sweep-chart.js';
import { playBatches } from '../../src/cli/simulate/threads.js';
import { simulateGame } from '../../src/engine/bots/simulation.js';
import { apocalypse } from '../../src/games/apocalypse/game.js';
import { games } from '../../src/games/list.js';
import { stomp } from '../../src/games/stomp/game.js';
import { range } from '../../src/util/lists.js';
import { spawnShamble } from '../support/process.js';
import { scratchFolder } from '../support/services.js';

afterEach(() => vi.restoreAllMocks());

/** A thread cannot load TypeScript, so it runs the build. */
const threads = (count: number) => ({ threads: count, script: new URL('../../dist/workers/jobs.js', import.meta.url) });

function requestFor(line: string, ...more: string[]) {
  const command = withSimulateFlags(new Command())
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .parse([...line.split(' ').filter(Boolean), ...more], { from: 'user' });
  return requestOf(gameNamed(command.args[0]!), command.opts());
}

function inOneThread(line: string) {
  const request = requestFor(line);
  const { game, games, seed, runs } = request;
  const records = runs.map(({ lineUp }) => range(games).map((index) => simulateGame(game, lineUp, seed, index)));
  return { request, records, findings: findingsOf(request, records) };
}

test('a sweep prints one line of JSON, shows progress apart from it, and saves its chart', async () => {
  const folder = scratchFolder();
  const line = 'simulate stomp --games 10 --sweep stamina=3,7 --json --chart out.png';
  const { code, stdout, stderr } = await spawnShamble(line.split(' '), {}, folder).ended;

  expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringMatching(/^.+\n$/) });
  const { option, runs } = JSON.parse(stdout);
  expect({ option, runs }).toMatchObject({ option: 'stamina', runs: [{ value: 3, games: 10 }, { value: 7 }] });
  expect(runs[1].wins['survivor-1']).toBeGreaterThan(runs[0].wins['survivor-1']);
  expect(stderr).toMatch(/Played 10 of 20 games/);
  expect(readFileSync(join(folder, 'out.png')).subarray(1, 4).toString()).toBe('PNG');
});

test('threads play the same games as one, and another seed plays others', async () => {
  const line = 'stomp --games 7 --players 3 --compare zombies=random,normal';
  const { request, records } = inOneThread(line);
  const batches = request.runs.map(({ lineUp }) => ({ lineUp, games: 7, seed: 1 }));
  expect(await playBatches(stomp, batches, () => {}, threads(3))).toEqual(records);
  expect(inOneThread(`${line} --seed 2`).records).not.toEqual(records);
});

test('a game that fails in a thread is named', async () => {
  const lineUp = { ...requestFor('stomp').runs[0]!.lineUp, levels: {} };
  const playing = playBatches(stomp, [{ lineUp, games: 1, seed: 5 }], () => {}, threads(1));
  await expect(playing).rejects.toThrow('Game 0 of seed 5 failed');
});

test('the figures hold each trial with its settings, and the counts that its flags would give', async () => {
  vi.spyOn(console, 'log').mockReturnValue();
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const trials = [
    { preset: 'balanced', players: 2, games: 9, seed: 4 },
    { preset: 'original', players: 3, options: { bites: 2 }, games: 5, seed: 7 },
  ];
  const lines = [
    'stomp --preset balanced --games 9 --seed 4',
    'stomp --players 3 --options bites=2 --games 5 --seed 7',
  ];
  const path = join(scratchFolder(), 'figures.json');
  await saveFigures({ ...stomp, balance: { ...stomp.balance, trials } }, path, threads(1));

  const results = lines.map((line, index) => {
    const { lineUp, tally } = inOneThread(line).findings.runs[0]!;
    const { shares, fewestRounds, mostRounds, ...counts } = tally;
    return { ...trials[index], allOptions: lineUp.setUp.options, ...counts };
  });
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({ game: 'stomp', rulesVersion: stomp.rulesVersion, results });
});

test.each([
  ['balance.ts', stomp.balance.trials, 'ends in .json'],
  ['missing/figures.json', stomp.balance.trials, 'cannot be saved'],
  ['figures.json', [], 'declares no balance.trials'],
])('figures for %s are refused before any game is played', async (name, trials, reason) => {
  const path = join(scratchFolder(), name);
  await expect(saveFigures({ ...stomp, balance: { ...stomp.balance, trials } }, path)).rejects.toThrow(reason);
  expect(existsSync(path)).toBe(false);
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
  const { runs } = requestFor('stomp --preset balanced --options', 'stamina: 3, bites: 2');
  expect(runs[0]!.lineUp.setUp.options).toMatchObject({ stamina: 3, bites: 2 });
});

test('a chart has a line for each seat, and says why it cannot be saved', async () => {
  const { request, findings } = inOneThread('stomp --games 5 --sweep setup=random,manual');
  const chart = chartOf(request, findings);
  expect(chart.series.map(({ name, points }) => [name, ...points.map(({ x }) => x)])).toEqual([
    ['zombies', 'random', 'manual'],
    ['survivor-1', 'random', 'manual'],
  ]);
  await expect(saveChart(join(scratchFolder(), 'missing', 'out.png'), chart)).rejects.toThrow(CliError);
});

test.each([
  ['stmop', 'Did you mean stomp?'],
  ['stomp --games 0', '--games takes a whole number from 1 to 1000000, not "0"'],
  ['stomp --seed 1.5', '--seed takes a whole number'],
  ['stomp --players 5', '--players takes a whole number from 2 to 4'],
  ['stomp --preset easy', '"easy" is no preset'],
  ['stomp --options bites=9', 'Option bites'],
  ['stomp --level clever', 'Try random, normal, hard'],
  ['stomp --level survivor-2=hard', '"survivor-2" is no seat at this table'],
  ['stomp --sweep bites', 'two or more values'],
  ['stomp --sweep bits=1,2', 'Did you mean bites?'],
  ['stomp --sweep :=:,:', 'two or more values'],
  ['stomp --chart out.png', 'add --sweep'],
  ['stomp --sweep bites=1,2 --chart out.jpg', 'ends in .png'],
])('"%s" is a mistake', (line, reason) => {
  expect(() => requestFor(line)).toThrow(CliError);
  expect(() => requestFor(line)).toThrow(reason);
});

test.each([
  ['', "missing required argument 'GAME'"],
  ['stomp --game 5', 'Did you mean --games?'],
  ['stomp --games', "'--games <N>' argument missing"],
  ['stomp --options bites: 2', 'too many arguments'],
  ['stomp --sweep bites=1,2 --compare zombies=random,normal', "cannot be used with option '--sweep"],
  ['stomp --figures out.json --games 5', "cannot be used with option '--games"],
])('"%s" is refused before the game is looked at', (line, reason) => {
  expect(() => requestFor(line)).toThrow(CommanderError);
  expect(() => requestFor(line)).toThrow(reason);
});

test.each(games)('an idle seat plays $title to its end', (game) => {
  const { records } = inOneThread(`${game.id} --games 1 --level idle`);
  expect(records[0]![0]!.ending).not.toBe('');
});

test('an idle survivor never escapes', () => {
  const { findings } = inOneThread('stomp --games 12 --options stamina:7 --compare survivor-1=idle,normal');
  const [idle, normal] = findings.runs.map(({ tally }) => tally.wins['survivor-1']);
  expect(idle).toBe(0);
  expect(normal).toBeGreaterThan(0);
});

test('a trick is a level, played only by the seats that it suits', () => {
  const tried = new Set<string>();
  const think = (position, dice) => {
    tried.add(position.seat);
    return stomp.bots.normal(position, dice);
  };
  const tricks = { watched: { summary: '', suits: (seat) => seat === 'zombies', think } };
  const game = { ...stomp, balance: { ...stomp.balance, tricks } };
  const { runs } = requestOf(game, { games: '1', seed: '1', preset: 'original', level: ['watched'] });
  simulateGame(game, runs[0]!.lineUp, 1, 0);
  expect([...tried]).toEqual(['zombies']);
});

describe('--army', () => {
  const rules = apocalypse.extras.loadout!;
  const { loadout } = rules.readyMade[1]!;

  async function requestWith(game, typed: string, army = loadout) {
    const file = join(scratchFolder(), 'army.yaml');
    writeFileSync(file, rules.write(army));
    const flags = { games: '1', seed: '1', preset: 'original', army: [typed.replace('FILE', file)] };
    return requestOf(game, flags, await loadoutsOf(game, flags));
  }

  test('gives a seat its army', async () => {
    const { runs } = await requestWith(apocalypse, 'Player-1=FILE');
    expect(runs[0]!.lineUp.setUp.loadouts).toEqual({ 'player-1': loadout });
  });

  test.each([
    [apocalypse, 'FILE', /takes a seat and a file/],
    [apocalypse, 'player-3=FILE', /"player-3" brings no army\. Try player-1/],
    [stomp, 'zombies=FILE', /has no army to bring/],
  ])('refuses a mistake, %#', (game, typed, reason) => expect(requestWith(game, typed)).rejects.toThrow(reason));

  test('refuses a list that is not legal', async () => {
    const twice = { ...loadout, units: [...loadout.units, ...loadout.units] };
    await expect(requestWith(apocalypse, 'player-1=FILE', twice)).rejects.toThrow(/army of player-1 is not legal/);
  });
});
