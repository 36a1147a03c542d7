import { expect } from 'vitest';
import { type Level, type SimulatedLevel, simulatedLevelsOf } from '../../src/engine/bots/bots.js';
import { lineUpFor, simulateGame, type TableChoice, withLevel } from '../../src/engine/bots/simulation.js';
import { gainOf } from '../../src/engine/bots/tally.js';
import type { Game } from '../../src/engine/game.js';
import { range } from '../../src/util/lists.js';
import { valueOf } from './rules.js';

interface Contest extends TableChoice {
  seat: string;
  /** Weakest first. */
  levels: Level[];
  games: number;
  seed?: number;
  /** The level of the other seats; `normal` unless given. */
  others?: Level;
}

/** On paired seeds, each level wins the seat more games than the one before it, by more than the 95% interval. */
export function expectLevelsInOrder(game: Game, { seat, levels, games, seed = 1, others, ...table }: Contest) {
  const lineUp = valueOf(lineUpFor(game, table, others));
  const runs = levels.map((level) =>
    range(games).map((index) => simulateGame(game, withLevel(lineUp, seat, level), seed, index)),
  );
  for (let step = 1; step < levels.length; step++) {
    const gain = gainOf(seat, runs[step - 1]!, runs[step]!);
    expect(gain.low, `${seat}: ${levels[step]} less ${levels[step - 1]} is ${gain.value}`).toBeGreaterThan(0);
  }
}

interface Cheat extends Omit<TableChoice, 'preset'> {
  /** Those that try it together. The first one's wins are counted. */
  seats: string[];
  /** `idle`, or the names of tricks. */
  tricks: SimulatedLevel[];
  games: number;
  seed?: number;
}

/** Under `balanced`, on paired seeds, no trick wins its seat more games than `normal` does. */
export function expectNoTrickPays(game: Game, { seats, tricks, games, seed = 1, ...table }: Cheat) {
  const lineUp = valueOf(lineUpFor(game, { ...table, preset: 'balanced' }));
  const winsOf = (level: SimulatedLevel) => {
    const trying = seats.reduce((each, seat) => withLevel(each, seat, level), lineUp);
    return range(games).filter((index) => simulateGame(game, trying, seed, index).winners.includes(seats[0]!)).length;
  };
  const normal = winsOf('normal');
  expect(normal, 'too few games to show anything').toBeGreaterThan(0);
  for (const trick of tricks) {
    expect(simulatedLevelsOf(game)).toContain(trick);
    expect(winsOf(trick), `${seats[0]} playing ${trick}, of ${games}`).toBeLessThanOrEqual(normal);
  }
}
