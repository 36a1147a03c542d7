import type { Trial } from '../game.js';
import type { OptionValues } from '../options.js';

/** By seat or by ending. What never happened may be missing. */
type Counts = Readonly<Record<string, number | undefined>>;

/** A trial, and how its games went. */
export interface TrialResult extends Trial {
  /** Every option as it was played, the preset's and the defaults included. */
  readonly allOptions: OptionValues;
  readonly wins: Counts;
  readonly draws: number;
  readonly endings: Counts;
  readonly medianRounds: number;
  readonly medianTurns: Counts;
}

/** The file that `shamble simulate --figures` writes. The lobby's sentences and the docs' tables are made from it. */
export interface Figures {
  readonly game: string;
  readonly rulesVersion: number;
  readonly results: readonly TrialResult[];
}

/** To the nearest whole number. */
export function percentWonBy(seat: string, { wins, games }: TrialResult): number {
  return Math.round((100 * (wins[seat] ?? 0)) / games);
}

/** To the nearest whole number. */
export function percentEnding(ending: string, { endings, games }: TrialResult): number {
  return Math.round((100 * (endings[ending] ?? 0)) / games);
}
