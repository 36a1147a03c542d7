import { recordOf, unique } from '../../util/lists.js';
import { must, ok, type Result, refused } from '../../util/result.js';
import { listOf, quoted } from '../../util/words.js';
import { committedValue } from '../chance/committed-dice.js';
import { seededDice, seededSource } from '../chance/dice.js';
import type { Seat } from '../events.js';
import type { Awaited, Game, Outcome, SetUp } from '../game.js';
import { type OptionValues, optionsWith } from '../options.js';
import { startGame } from '../play.js';
import { botTurn, type SimulatedLevel } from './bots.js';
import { seatsFor } from './seating.js';

/** Far more turns than any game lasts. */
const LONGEST_GAME = 20_000;

/** A table of bots. Plain JSON, so that it can be sent to a thread. */
export interface LineUp {
  readonly setUp: SetUp;
  readonly levels: Readonly<Record<Seat, SimulatedLevel>>;
}

export interface TableChoice {
  readonly players: number;
  readonly preset?: string;
  readonly options?: OptionValues;
  readonly loadouts?: SetUp['loadouts'];
}

export interface GameRecord extends Pick<Outcome, 'winners' | 'ending'> {
  readonly rounds: number;
  /** By seat, leaving out choices made in another seat's turn. */
  readonly turns: Readonly<Record<Seat, number>>;
}

interface PlayedOut {
  readonly record: GameRecord;
  readonly state: unknown;
}

/** With a bot of one level in every seat. */
export function lineUpFor(game: Game, table: TableChoice, level: SimulatedLevel = 'normal'): Result<LineUp> {
  const { players, preset, options: chosen = {}, loadouts } = table;
  const { least, most } = game.players;
  if (players < least || players > most) return refused(`${game.title} is for ${least} to ${most} players.`);
  const options = optionsWith(game, chosen, preset, players);
  if (!options.ok) return options;
  const seats = seatsFor(game.seats({ options: options.value }), players);
  const setUp = { options: options.value, seats, ...(loadouts && { loadouts }) };
  const [problem] = Object.keys(loadouts ?? {}).flatMap((seat) => loadoutProblems(game, setUp, seat));
  return problem ? refused(problem) : ok({ setUp, levels: recordOf(seats, () => level) });
}

function loadoutProblems({ extras }: Game, setUp: SetUp, seat: Seat): string[] {
  const rules = must(extras.loadout);
  const bringers = setUp.seats.filter((each) => rules.broughtBy(each));
  if (!bringers.includes(seat)) return [`${quoted(seat)} brings no ${rules.name}. Try ${listOf(bringers, 'or')}.`];
  const { problems } = rules.review(setUp.loadouts?.[seat], { ...setUp, seat });
  return problems.map((problem) => `The ${rules.name} of ${seat} is not legal. ${problem}`);
}

export function withLevel(lineUp: LineUp, seat: Seat, level: SimulatedLevel): LineUp {
  return { ...lineUp, levels: { ...lineUp.levels, [seat]: level } };
}

/**
 * Plays game number `index` of a seed. The table's dice and each bot's are streams of their own, so two line-ups start
 * from the same board, and no two seeds share a game.
 */
export function playOut(game: Game, { setUp, levels }: LineUp, seed: number, index: number): PlayedOut {
  const seedOf = (stream: string): number => committedValue(`${seed} ${stream}`, index, 2 ** 31);
  const inputs = { chance: seededSource(seedOf('table')) };
  const bots = recordOf(setUp.seats, (seat) => ({ seat, level: must(levels[seat]), dice: seededDice(seedOf(seat)) }));
  const played: Awaited[] = [];
  let { state } = startGame(game, setUp, inputs);
  while (played.length < LONGEST_GAME) {
    const { awaited, outcome, round } = game.status(state);
    if (outcome) {
      const turns = recordOf(setUp.seats, (seat) => turnsOf(played, seat));
      return { state, record: { winners: outcome.winners, ending: outcome.ending, rounds: round, turns } };
    }
    const next = must(awaited[0]);
    played.push(next);
    for (const applied of botTurn(game, state, must(bots[next.seat]), inputs)) state = applied.state;
  }
  throw new Error(`Game ${index} of seed ${seed} did not end`);
}

export function simulateGame(game: Game, lineUp: LineUp, seed: number, index: number): GameRecord {
  return playOut(game, lineUp, seed, index).record;
}

function turnsOf(played: readonly Awaited[], seat: Seat): number {
  return unique(played.filter((each) => each.seat === seat && !each.offTurn).map(({ turn }) => turn)).length;
}
