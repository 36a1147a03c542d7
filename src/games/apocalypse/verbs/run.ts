import { sum } from '../../../util/lists.js';
import type { Position } from '../events.js';
import { verb } from '../events.js';
import { clearUp } from '../rules/attack/clear-up.js';
import { leadKind, named } from '../rules/board/units.js';
import { expectedMovementNoise } from '../rules/movement/noise.js';
import type { Pace } from '../rules/movement/pace.js';
import { paceOf, whenMired } from '../rules/movement/pace.js';
import { furthest } from '../rules/movement/plan.js';
import { limitsOf } from '../rules/movement/reach.js';
import { stridesTo, testDanger, travel } from '../rules/movement/travel.js';
import { whyFighting, whyImmobile, whyTooLate } from '../rules/readiness.js';
import { whyMustShoot } from '../rules/shooting/targets.js';
import { allHave, anyHas } from '../rules/traits.js';
import type { State, Unit } from '../state.js';
import { onlySurvivors, ownUnit } from './arguments.js';
import { destination } from './destination.js';
import { dangerText, movePreview, noiseText } from './previews.js';

/** Fleet rolls a run again below this. */
const GOOD_RUN = 4;

/** A run is on foot and terrain does not shorten it. A boost meets terrain as a move does. */
function runTerrain(state: State, unit: Unit): Pace['terrain'] {
  const { boost, terrain } = paceOf(state, unit);
  return boost ? terrain : 'nothing';
}

function whyCannotRun(position: Position, unit: Unit): string | undefined {
  if (anyHas(position.view, unit, 'slow-and-purposeful'))
    return `${named(unit)} is Slow and Purposeful, and cannot run.`;
  if (unit.did.regrouped) return `${named(unit)} has only just regrouped.`;
  if (unit.did.changedOver && leadKind(position.view, unit).capacity > 0)
    return `${named(unit)} has stopped for its passengers this turn.`;
  return (
    whyTooLate(unit, 'shoot') ??
    whyImmobile(position.view, unit) ??
    whyFighting(position, unit) ??
    whyMustShoot(position, unit)
  );
}

function longestRun(state: State, unit: Unit): number {
  return whenMired(state, unit, paceOf(state, unit).boost ?? 6);
}

export const run = verb({
  name: 'run',
  summary: 'Run D6, boost or go flat out, in place of shooting and charging',
  rule: 'Moving',
  refuse: onlySurvivors,
})
  .arg('unit', ownUnit('Who runs?', whyCannotRun))
  .arg(
    'to',
    destination('run', 'Run where?', (position, unit) =>
      limitsOf(position, unit, longestRun(position.view, unit), runTerrain(position.view, unit)),
    ),
  )
  .does({
    preview({ view }, { unit, to }) {
      const terrain = runTerrain(view, unit);
      const strides = stridesTo(view, unit, to, longestRun(view, unit), terrain);
      const noise = expectedMovementNoise(view, unit, { ...unit.did, ran: furthest(strides) });
      const lines = [
        `${Math.round(furthest(strides))}″${paceOf(view, unit).boost ? '' : ' if the die allows'}, with no shot or charge.`,
        dangerText(unit, strides, terrain),
        noiseText(view, noise),
      ];
      return movePreview(view, unit, strides, to, lines, true);
    },
    effect(play, { unit, to }) {
      const { state } = play;
      const { boost } = paceOf(state, unit);
      const dice = boost ? [] : [play.dice.d6()];
      if (!boost && sum(dice) < GOOD_RUN && allHave(state, unit, 'fleet')) dice.push(play.dice.d6());
      const terrain = runTerrain(state, unit);
      const strides = stridesTo(state, unit, to, whenMired(state, unit, boost ?? dice.at(-1) ?? 0), terrain);
      const ran = travel(play, unit, strides, 'ran', dice);
      Object.assign(unit.did, { step: 'shoot', ran, noCharge: 'it ran' });
      if (ran > 0) testDanger(play, unit, strides, terrain);
      clearUp(play);
    },
  });
