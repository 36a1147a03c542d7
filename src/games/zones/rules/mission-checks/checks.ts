import type { z } from 'zod';
import { checkRound, type Problem, withSense } from '../../../../engine/scenarios/mistakes.js';
import { fileSchema, type Scenario, seatsNamed } from '../../scenario.js';
import { SEATS } from '../../state.js';
import { checkGoal } from './goal-checks.js';
import { hasUnknownPiece, type LenientFile, lenientFileSchema, survivorsAmong } from './lenient-file.js';
import { checkMap, whyOffMap } from './map-checks.js';
import { checkPieces } from './piece-checks.js';

/** The survivors are either listed or start together, and the seat whose `turn` it is must have one. */
function checkParty(file: LenientFile, problem: Problem): void {
  const { mission, turn } = file;
  const survivors = survivorsAmong(file.pieces);
  for (const reason of whyOffMap(file, mission?.start)) problem(reason, 'mission', 'start');
  if (survivors.length > 0 && mission?.start) {
    problem('expected either this or survivors among the pieces', 'mission', 'start');
  }
  if (hasUnknownPiece(file)) return;
  if (survivors.length === 0 && mission?.start === undefined) {
    problem('expected a survivor, or a start zone in the mission', 'pieces');
  }
  const wishes = survivors.map(({ seat }) => seat).filter((seat) => seat !== null);
  const seats = seatsNamed(wishes);
  if (turn && wishes.length === survivors.length && !(seats.length > 0 ? seats : [SEATS[0]]).includes(turn)) {
    problem(`no survivor has ${turn}`, 'turn');
  }
}

/** A mission file, with its mistakes of form and of sense reported together. lenient-file.ts says how. */
export const scenarioSchema: z.ZodType<Scenario> = withSense(fileSchema, (written, problem) => {
  const file = lenientFileSchema.parse(written);
  const { mission, round } = file;
  checkMap(file, problem);
  checkPieces(file, problem);
  checkParty(file, problem);
  if (!mission) return;
  if (round && mission.rounds) checkRound(round, mission.rounds, problem);
  checkGoal(file, mission, (message, ...path) => problem(message, 'mission', 'goal', ...path));
});
