import type { z } from 'zod';
import type { Square } from '../../../../engine/board/grid.js';
import type { Problem } from '../../../../engine/scenarios/mistakes.js';
import type { Play } from '../../events.js';
import type { Options } from '../../options.js';
import { ZOMBIES } from '../../rules/sides.js';
import type { positionSchema, Scenario } from '../../scenario.js';
import type { Hero, State } from '../../state.js';
import type { ItemId } from '../items.js';
import type { Aim } from './aims.js';

export type Outcome = NonNullable<State['outcome']>;

/** What bots think these are worth, in steps towards an aim. */
export interface Stakes {
  readonly wound: number;
  readonly death: number;
  readonly kill: number;
}

/** All that differs from one mission to another. A new one is a file in this folder, named in list.ts. */
export interface Mission {
  readonly title: string;
  /** To follow "Your turn to". */
  readonly task: string;
  /** What a team must do, to follow "You must". `dawn` is "dawn, after round 12". */
  goal(state: State, dawn: string): string;
  /** How it stands, in short lines. */
  standings(state: State): string[];

  /** How a new game is laid out, in the keys of a scenario file. */
  readonly scenario: Omit<z.input<typeof positionSchema>, 'mission'>;
  /** Reports what a scenario lacks for this mission. */
  checkScenario?(scenario: Scenario, problem: Problem): void;
  /** The teams are friends: they may share spaces, never fight, and one is enough for a game. */
  readonly cooperative?: boolean;
  /** The heroes of each team, if not two. */
  teamSize?(teams: number): number;
  /** Added to the heroes' deck. */
  extraCards?(options: Options): ItemId[];

  /** Homes are part of the goal, so players are shown and told where they are. */
  readonly showsHomes?: boolean;
  /** Takes from the acting hero the goods that are wanted where it stands. */
  deliver?(play: Play, hero: Hero): void;
  /** `null` while it is neither won nor lost. */
  outcome(state: State): Outcome | null;
  outcomeAtDawn(state: State): Outcome;

  readonly aim: (state: State, hero: Hero) => Aim;
  /** Where they are not the usual ones. */
  readonly stakes?: Stakes;
  /** The zombies' bot hinders whichever team has most crates, instead of hunting the nearest hero. */
  readonly zombiesSpoil?: boolean;
  /** Where the zombies' bot sends zombies, if it does not send them all after the nearest hero. */
  zombiesPosts?(state: State): Square[] | undefined;
}

export function zombiesWin(ending: string, summary: string): Outcome {
  return { winners: [ZOMBIES], ending, summary };
}
