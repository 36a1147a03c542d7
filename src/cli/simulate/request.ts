import { type SimulatedLevel, simulatedLevelsOf } from '../../engine/bots/bots.js';
import { type LineUp, lineUpFor, withLevel } from '../../engine/bots/simulation.js';
import type { Seat } from '../../engine/events.js';
import type { Game, SetUp } from '../../engine/game.js';
import { type OptionValues, readOptions } from '../../engine/options.js';
import { games } from '../../games/list.js';
import { must } from '../../util/result.js';
import { didYouMean, listOf, quoted } from '../../util/words.js';
import { CliError, orFail } from '../error.js';
import type { SimulateFlags } from './flags.js';

const MOST_GAMES = 1_000_000;

/** One line-up, to be played `games` times. */
export interface Run {
  readonly lineUp: LineUp;
  /** What sets it apart from the other runs: an option's value, or a level. */
  readonly value?: unknown;
}

export interface Request {
  readonly game: Game;
  readonly games: number;
  readonly seed: number;
  readonly preset: string;
  readonly players: number;
  readonly runs: readonly Run[];
  /** The option that the runs vary. */
  readonly swept?: string;
  /** The seat whose level the runs vary. */
  readonly compared?: Seat;
}

export function wholeNumber(flag: string, typed: string, least: number, most: number): number {
  const number = /^\d+$/.test(typed) ? Number(typed) : Number.NaN;
  if (number >= least && number <= most) return number;
  throw new CliError(`--${flag} takes a whole number from ${least} to ${most}, not ${quoted(typed)}.`);
}

function oneOf<T extends string>(known: readonly T[], typed: string, what: string): T {
  const found = known.find((name) => name === typed.trim().toLowerCase());
  if (found) return found;
  throw new CliError(`${quoted(typed)} is no ${what}.${didYouMean(typed, known)} Try ${listOf(known, 'or')}.`);
}

export function gameNamed(typed: string): Game {
  const ids = games.map(({ id }) => id);
  return must(games[ids.indexOf(oneOf(ids, typed, 'game'))]);
}

/** Reads `NAME=a,b,c`. */
function variations(flag: string, typed: string, example: string): { name: string; values: string[] } {
  const [, name = '', list = ''] = /^\s*([\w-]+)\s*[=:](.*)$/.exec(typed) ?? [];
  const values = list.split(',').filter((value) => value.trim() !== '');
  if (values.length < 2) throw new CliError(`--${flag} takes a name and two or more values, as in ${example}.`);
  return { name, values };
}

function levelNamed(game: Game, typed: string): SimulatedLevel {
  return oneOf(simulatedLevelsOf(game), typed, `level of bot in ${game.title}`);
}

function seatNamed({ setUp }: LineUp, typed: string): Seat {
  return oneOf(setUp.seats, typed, 'seat at this table');
}

/** `--level SEAT=LEVEL` overrides `--level LEVEL`, in whichever order they are typed. */
function withLevels(game: Game, start: LineUp, typed: readonly string[]): LineUp {
  const forAll = typed.filter((each) => !each.includes('='));
  const bySeat = [
    ...forAll.flatMap((level) => start.setUp.seats.map((seat) => [seat, level])),
    ...typed.filter((each) => each.includes('=')).map((each) => each.split(/=(.*)/)),
  ];
  return bySeat.reduce(
    (lineUp, [seat = '', level = '']) => withLevel(lineUp, seatNamed(lineUp, seat), levelNamed(game, level)),
    start,
  );
}

/** Checks the flags against the game, and works out the runs that they ask for. */
export function requestOf(game: Game, flags: SimulateFlags, loadouts?: SetUp['loadouts']): Request {
  const { least, most } = game.players;
  const { preset, sweep, compare, chart } = flags;
  if (chart !== undefined && sweep === undefined)
    throw new CliError('--chart draws a sweep: add --sweep OPTION=1,2,3.');
  if (chart !== undefined && !/\.png$/i.test(chart)) throw new CliError('--chart takes a file name that ends in .png.');

  const players = wholeNumber('players', flags.players ?? String(least), least, most);
  const chosen = orFail(readOptions(game, (flags.options ?? []).join(',')));
  const lineUpWith = (more: OptionValues): LineUp =>
    withLevels(
      game,
      orFail(lineUpFor(game, { players, preset, loadouts, options: { ...chosen, ...more } })),
      flags.level ?? [],
    );
  const count = wholeNumber('games', flags.games, 1, MOST_GAMES);
  const seed = wholeNumber('seed', flags.seed, 0, Number.MAX_SAFE_INTEGER);
  const request = { game, games: count, seed, preset, players };

  if (sweep !== undefined) {
    const { name, values } = variations('sweep', sweep, 'OPTION=1,2,3');
    const settings = values.map((value) => orFail(readOptions(game, `${name}: ${value}`)));
    const swept = must(Object.keys(must(settings[0]))[0]);
    return { ...request, swept, runs: settings.map((one) => ({ lineUp: lineUpWith(one), value: one[swept] })) };
  }
  const lineUp = lineUpWith({});
  if (compare === undefined) return { ...request, runs: [{ lineUp }] };
  const { name, values } = variations('compare', compare, 'SEAT=random,normal');
  const compared = seatNamed(lineUp, name);
  const levels = values.map((value) => levelNamed(game, value));
  return { ...request, compared, runs: levels.map((value) => ({ lineUp: withLevel(lineUp, compared, value), value })) };
}
