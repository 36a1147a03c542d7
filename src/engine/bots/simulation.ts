import { groupedBy, sortedBy, unique } from '../../util/lists.js';
import { must, ok, type Result, refused } from '../../util/result.js';
import { committedValue } from '../chance/committed-dice.js';
import { seededDice, seededSource } from '../chance/dice.js';
import type { Seat } from '../events.js';
import type { Awaited, Game, Outcome, SetUp } from '../game.js';
import { type OptionValues, optionsWith } from '../options.js';
import { startGame } from '../play.js';
import { botTurn, type Level } from './bots.js';
import { seatsFor } from './seating.js';
import { type Estimate, median, pairedDifference, shareOf } from './statistics.js';

/** Far more turns than any game lasts. */
const LONGEST_GAME = 20_000;

/** A table of bots. Plain JSON, so that it can be sent to a thread. */
export interface LineUp {
  readonly setUp: SetUp;
  readonly levels: Readonly<Record<Seat, Level>>;
}

export interface TableChoice {
  readonly players: number;
  readonly preset?: string;
  readonly options?: OptionValues;
}

export interface GameRecord extends Pick<Outcome, 'winners' | 'ending'> {
  readonly rounds: number;
  /** By seat, leaving out choices made in another seat's turn. */
  readonly turns: Readonly<Record<Seat, number>>;
}

export interface Tally {
  readonly games: number;
  readonly wins: Readonly<Record<Seat, number>>;
  /** Games that nobody won, a shared defeat included. */
  readonly draws: number;
  readonly medianRounds: number;
  readonly fewestRounds: number;
  readonly mostRounds: number;
  readonly medianTurns: Readonly<Record<Seat, number>>;
  /** Commonest first. */
  readonly endings: Readonly<Record<string, number>>;
  /** The same counts as shares of the games. */
  readonly shares: {
    readonly wins: Readonly<Record<Seat, Estimate>>;
    readonly draws: Estimate;
    readonly endings: Readonly<Record<string, Estimate>>;
  };
}

function recordOf<T>(keys: readonly string[], valueOf: (key: string) => T): Record<string, T> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)]));
}

/** With a bot of one level in every seat. */
export function lineUpFor(game: Game, table: TableChoice, level: Level = 'normal'): Result<LineUp> {
  const { players, preset, options: chosen = {} } = table;
  const { least, most } = game.players;
  if (players < least || players > most) return refused(`${game.title} is for ${least} to ${most} players.`);
  const options = optionsWith(game, chosen, preset, players);
  if (!options.ok) return options;
  const seats = seatsFor(game.seats({ options: options.value }), players);
  return ok({ setUp: { options: options.value, seats }, levels: recordOf(seats, () => level) });
}

export function withLevel(lineUp: LineUp, seat: Seat, level: Level): LineUp {
  return { ...lineUp, levels: { ...lineUp.levels, [seat]: level } };
}

/**
 * Plays game number `index` of a seed. The table's dice and each bot's are streams of their own, so two line-ups start
 * from the same board, and no two seeds share a game.
 */
export function simulateGame(game: Game, { setUp, levels }: LineUp, seed: number, index: number): GameRecord {
  const seedOf = (stream: string): number => committedValue(`${seed} ${stream}`, index, 2 ** 31);
  const inputs = { chance: seededSource(seedOf('table')) };
  const bots = recordOf(setUp.seats, (seat) => ({ seat, level: must(levels[seat]), dice: seededDice(seedOf(seat)) }));
  const played: Awaited[] = [];
  let { state } = startGame(game, setUp, inputs);
  while (played.length < LONGEST_GAME) {
    const { awaited, outcome, round } = game.status(state);
    if (outcome) {
      const turns = recordOf(setUp.seats, (seat) => turnsOf(played, seat));
      return { winners: outcome.winners, ending: outcome.ending, rounds: round, turns };
    }
    const next = must(awaited[0]);
    played.push(next);
    for (const applied of botTurn(game, state, must(bots[next.seat]), inputs)) state = applied.state;
  }
  throw new Error(`Game ${index} of seed ${seed} did not end`);
}

function turnsOf(played: readonly Awaited[], seat: Seat): number {
  return unique(played.filter((each) => each.seat === seat && !each.offTurn).map(({ turn }) => turn)).length;
}

export function tallyOf(seats: readonly Seat[], records: readonly GameRecord[]): Tally {
  const games = records.length;
  const wins = recordOf(seats, (seat) => records.filter(({ winners }) => winners.includes(seat)).length);
  const draws = records.filter(({ winners }) => winners.length === 0).length;
  const byEnding = [...groupedBy(records, ({ ending }) => ending)].map(([key, { length }]) => [key, length] as const);
  const endings = Object.fromEntries(sortedBy(byEnding, ([, count]) => -count));
  const rounds = records.map((record) => record.rounds);
  const sharesOf = (counts: Record<string, number>): Record<string, Estimate> =>
    recordOf(Object.keys(counts), (key) => shareOf(must(counts[key]), games));
  return {
    games,
    wins,
    draws,
    medianRounds: median(rounds),
    fewestRounds: rounds.reduce((a, b) => Math.min(a, b)),
    mostRounds: rounds.reduce((a, b) => Math.max(a, b)),
    medianTurns: recordOf(seats, (seat) => median(records.map(({ turns }) => must(turns[seat])))),
    endings,
    shares: { wins: sharesOf(wins), draws: shareOf(draws, games), endings: sharesOf(endings) },
  };
}

/** How much more often a seat won in the second of two runs of the same seed. */
export function gainOf(seat: Seat, first: readonly GameRecord[], second: readonly GameRecord[]): Estimate {
  const won = ({ winners }: GameRecord): boolean => winners.includes(seat);
  return pairedDifference(first.map(won), second.map(won));
}
