import { sum } from '../../../util/lists.js';
import { named, onlySurvivors, ownUnit, whyFighting, whyRooted, whyTooLate } from '../actors.js';
import { clearUp } from '../attack/clear-up.js';
import { type Position, verb } from '../events.js';
import { whyMustShoot } from '../shooting/priority.js';
import type { State, Unit } from '../state.js';
import { allHave, anyHas } from '../table/traits.js';
import { leadKind, unitNamed } from '../table/units.js';
import { noiseText } from '../zombies/noise.js';
import { destination } from './destinations.js';
import { dangerText, going, type Journey, previewOf, stridesTo, travel } from './journey.js';
import { expectedMovementNoise } from './noise.js';
import { type Pace, paceOf, typeOf, whenMired } from './pace.js';
import { furthest } from './plan.js';
import { testDanger } from './travel.js';

const THRUST = 12;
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
    whyRooted(position.view, unit) ??
    whyFighting(position, unit) ??
    whyMustShoot(position, unit)
  );
}

function longestRun(state: State, unit: Unit): number {
  return whenMired(state, unit, paceOf(state, unit).boost ?? 6);
}

export const run = verb<Journey>({
  name: 'run',
  summary: 'Run D6, boost or go flat out, in place of shooting and charging',
  rule: 'Moving',
  refuse: onlySurvivors,
  args: {
    unit: ownUnit('Who runs?', whyCannotRun),
    to: destination('run', 'Run where?', (position, unit) =>
      going(position, unit, longestRun(position.view, unit), runTerrain(position.view, unit)),
    ),
  },
  preview({ view }, { unit: name, to }) {
    const unit = unitNamed(view, name);
    const terrain = runTerrain(view, unit);
    const strides = stridesTo(view, unit, to, longestRun(view, unit), terrain);
    const noise = expectedMovementNoise(view, unit, { ...unit.did, ran: furthest(strides) });
    const lines = [
      `${Math.round(furthest(strides))}″${paceOf(view, unit).boost ? '' : ' if the die allows'}, with no shot or charge.`,
      dangerText(unit, strides, terrain),
      noiseText(view, noise),
    ];
    return previewOf(view, unit, strides, to, lines, true);
  },
  effect(play, { unit: name, to }) {
    const { state } = play;
    const unit = unitNamed(state, name);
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

function whyCannotThrust(position: Position, unit: Unit): string | undefined {
  if (typeOf(position.view, unit) !== 'jet-pack') return `${named(unit)} has no jet packs.`;
  return (
    whyTooLate(unit, 'charge') ??
    whyRooted(position.view, unit) ??
    whyFighting(position, unit) ??
    whyMustShoot(position, unit)
  );
}

export const thrust = verb<Journey>({
  name: 'thrust',
  summary: 'Move a jet pack unit 2D6 in place of a charge',
  rule: 'Unit types',
  refuse: onlySurvivors,
  args: {
    unit: ownUnit('Who thrusts?', whyCannotThrust),
    to: destination('thrust', 'Thrust where?', (position, unit) =>
      going(position, unit, whenMired(position.view, unit, THRUST)),
    ),
  },
  preview({ view }, { unit: name, to }) {
    const unit = unitNamed(view, name);
    const strides = stridesTo(view, unit, to, whenMired(view, unit, THRUST), 'leaps');
    const danger = dangerText(unit, strides, 'leaps');
    return previewOf(
      view,
      unit,
      strides,
      to,
      [`${Math.round(furthest(strides))}″ if the dice allow.`, danger],
      danger !== '',
    );
  },
  effect(play, { unit: name, to }) {
    const unit = unitNamed(play.state, name);
    const dice = play.dice.d6s(2);
    const strides = stridesTo(play.state, unit, to, whenMired(play.state, unit, sum(dice)), 'leaps');
    travel(play, unit, strides, 'thrust', dice);
    unit.did.step = 'charge';
    testDanger(play, unit, strides, 'leaps');
    clearUp(play);
  },
});
