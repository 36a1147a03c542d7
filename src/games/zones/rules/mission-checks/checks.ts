// A mission file's mistakes of sense. engine/scenarios/sense.ts says how they are found beside those of form.

import type { z } from 'zod';
import { checkRound, type Problem } from '../../../../engine/scenarios/mistakes.js';
import { withSense } from '../../../../engine/scenarios/sense.js';
import { carrySchema, formOf, lastRoundOf, type Scenario } from '../../scenario.js';
import { CONTENT_CHECKS } from './content-checks.js';
import { checkWays, GOAL_CHECKS } from './goal-checks.js';
import { checkRows, MAP_CHECKS } from './map-checks.js';
import { PIECE_CHECKS } from './piece-checks.js';
import { WINNING_CHECKS } from './winning-checks.js';

function checkFirstRound({ mission, round }: Scenario, problem: Problem): void {
  if (mission) checkRound(round, lastRoundOf(mission), problem);
}

/** Zones are looked up only in sound rows, and ways found only once everything is in a proper place. */
const STAGES = [
  [checkRows],
  [...MAP_CHECKS, ...PIECE_CHECKS, ...CONTENT_CHECKS, ...GOAL_CHECKS, checkFirstRound],
  [checkWays],
];

export const scenarioSchema: z.ZodType<Scenario> = withSense(formOf, ...STAGES);
export const winnableSchema: z.ZodType<Scenario> = withSense(formOf, ...STAGES, WINNING_CHECKS);

function checkStart({ mission }: Scenario, problem: Problem): void {
  if (!mission?.start) problem('a mission of a campaign needs a start zone, for the survivors who arrive', 'mission');
}

export const campaignMissionSchema: z.ZodType<Scenario> = withSense<Scenario>(
  (written) => formOf(written).extend({ carry: carrySchema }),
  [checkStart],
  ...STAGES,
  WINNING_CHECKS,
);
