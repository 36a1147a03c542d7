import type { Position } from '../events.js';
import { verb } from '../events.js';
import { boxAt, gap } from '../rules/board/cells.js';
import { boxesOf, figureOf, hullOf, leadKind, named } from '../rules/board/units.js';
import { allowanceOf } from '../rules/movement/pace.js';
import { towardsContact } from '../rules/movement/plan.js';
import { planThroughTerrain, travel } from '../rules/movement/travel.js';
import { whyFighting, whyImmobile, whyTooLate } from '../rules/readiness.js';
import { whyCannotRide } from '../rules/transports.js';
import type { Unit } from '../state.js';
import { choiceOf, onlySurvivors, otherUnit, ownUnit } from './arguments.js';

const DOORSTEP = 2;

function whyCannotBoard(position: Position, unit: Unit): string | undefined {
  if (unit.did.changedOver) return `${named(unit)} has only just got out.`;
  return whyTooLate(unit, 'cast') ?? whyImmobile(position.view, unit) ?? whyFighting(position, unit);
}

function whyTooFar({ view }: Position, unit: Unit, transport: Unit): string | undefined {
  const walk = unit.did.step ? 0 : allowanceOf(view, unit, leadKind(view, unit));
  const hull = hullOf(view, transport);
  const inches = Math.max(...boxesOf(view, unit).map((box) => gap(box, hull)));
  if (inches <= walk + DOORSTEP) return undefined;
  return `Every model must get within ${DOORSTEP}″ of ${transport.name}, and one is ${Math.ceil(inches)}″ away.`;
}

export const embark = verb({
  name: 'embark',
  summary: 'Walk to a transport and get in',
  rule: 'Transports',
  refuse: onlySurvivors,
})
  .arg('unit', ownUnit('Who gets in?', whyCannotBoard))
  .arg(
    'target',
    otherUnit(
      'Into what?',
      ({ view }) => view.units.filter((unit) => leadKind(view, unit).capacity > 0).map((unit) => choiceOf(view, unit)),
      (position, unit, transport) =>
        whyCannotRide(position.view, unit, transport) ?? whyTooFar(position, unit, transport),
    ),
  )
  .does({
    effect(play, { unit, target: transport }) {
      const { state } = play;
      const hull = hullOf(state, transport);
      const furthestOff = Math.max(...boxesOf(state, unit).map((box) => gap(box, hull)));
      unit.did.step ??= 'move';
      if (furthestOff > DOORSTEP) {
        const { strides, dice } = planThroughTerrain(play, unit, towardsContact(state, unit, [transport], {}));
        const walk = allowanceOf(state, unit, leadKind(state, unit), dice.length > 0 ? Math.max(...dice) : undefined);
        // Those who get in make room at the door, so it is enough that each could reach it.
        const allReach = strides.every(
          ({ model, to }) => gap(boxAt(to), hull) <= DOORSTEP || gap(boxAt(model.at), hull) <= walk + DOORSTEP,
        );
        unit.did.moved = travel(play, unit, strides, 'moved', dice);
        if (!allReach) return;
      }
      play.emit({ type: 'joined', unit: figureOf(state, unit), host: figureOf(state, transport), how: 'embarked' });
      unit.aboard = transport.name;
      unit.did.moved ??= 0;
      if (transport.did.moved) transport.did.changedOver = true;
    },
  });
