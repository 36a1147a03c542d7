import type { z } from 'zod';
import { type Problem, withSense } from '../../../../engine/scenarios/mistakes.js';
import { fileSchema, type Scenario, seatsNamed } from '../../scenario.js';
import { SEATS } from '../../state.js';
import { checkGoal } from './goal-checks.js';
import { type Draft, draftSchema, hasIllegiblePiece, survivorsAmong } from './lenient-file.js';
import { checkMap, whyOffMap } from './map-checks.js';
import { checkPieces } from './piece-checks.js';

function checkParty(draft: Draft, problem: Problem): void {
  const { mission, turn } = draft;
  const survivors = survivorsAmong(draft.pieces);
  for (const reason of whyOffMap(draft, mission?.start)) problem(reason, 'mission', 'start');
  if (survivors.length > 0 && mission?.start) {
    problem('expected either this or survivors among the pieces', 'mission', 'start');
  }
  if (hasIllegiblePiece(draft)) return;
  if (survivors.length === 0 && mission?.start === undefined) {
    problem('expected a survivor, or a start zone in the mission', 'pieces');
  }
  const wishes = survivors.map(({ seat }) => seat).filter((seat) => seat !== null);
  const seats = seatsNamed(wishes);
  if (turn && wishes.length === survivors.length && !(seats.length > 0 ? seats : [SEATS[0]]).includes(turn)) {
    problem(`no survivor has ${turn}`, 'turn');
  }
}

export const scenarioSchema: z.ZodType<Scenario> = withSense(fileSchema, (written, problem) => {
  const draft = draftSchema.parse(written);
  const { mission, round } = draft;
  checkMap(draft, problem);
  checkPieces(draft, problem);
  checkParty(draft, problem);
  if (!mission) return;
  if (round && mission.rounds && round > mission.rounds) {
    problem(`expected at most ${mission.rounds}, the last round`, 'round');
  }
  checkGoal(draft, mission, (message, ...path) => problem(message, 'mission', 'goal', ...path));
});
