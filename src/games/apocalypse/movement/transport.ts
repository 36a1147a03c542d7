import type { Square } from '../../../engine/board/grid.js';
import { sum } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { choiceOf, named, onlySurvivors, otherUnit, ownUnit, whyFighting, whyRooted, whyTooLate } from '../actors.js';
import { has } from '../army/profile.js';
import { landingFor } from '../attack/clear-up.js';
import { type Position, verb } from '../events.js';
import type { Kind, State, Unit } from '../state.js';
import { boxAt, cellOf, cellsOf, gap, squareOf } from '../table/cells.js';
import { groundOf, isDifficult } from '../table/terrain.js';
import {
  areBrothers,
  boxesOf,
  centreOf,
  figureOf,
  isSurvivor,
  kindOf,
  leadKind,
  passengersOf,
  unitNamed,
} from '../table/units.js';
import { destination } from './destinations.js';
import { travel } from './journey.js';
import { allowanceOf, countedInches, WALK } from './pace.js';
import { towardsContact } from './plan.js';
import { planThroughTerrain, rollForTerrain } from './travel.js';

const DOORSTEP = 2;

function bulkOf(kind: Kind): number {
  if (has(kind, 'extremely-bulky')) return 5;
  if (has(kind, 'very-bulky')) return 3;
  return has(kind, 'bulky') ? 2 : 1;
}

function isSquad(state: State, unit: Unit): boolean {
  return unit.models.some((model) => !has(kindOf(state, model), 'independent-character'));
}

/** Why a unit could never ride in a transport as it is loaded now. */
export function whyNoSeat(state: State, unit: Unit, transport: Unit): string | undefined {
  const { capacity } = leadKind(state, transport);
  if (!isSurvivor(transport) || capacity === 0) return `${named(transport)} is no transport.`;
  if (!areBrothers(state, unit.seat, transport.seat)) return 'Only Battle Brothers share transports.';
  if (unit.models.some((model) => kindOf(state, model).type !== 'infantry')) return 'Only infantry on foot can ride.';
  const riders = [...passengersOf(state, transport), unit];
  if (riders.filter((rider) => isSquad(state, rider)).length > 1) return `${named(transport)} already carries a unit.`;
  const bulk = sum(riders.flatMap(({ models }) => models.map((model) => bulkOf(kindOf(state, model)))));
  return bulk > capacity ? `${named(transport)} has room for ${capacity}, and this would make ${bulk}.` : undefined;
}

function whyCannotBoard(position: Position, unit: Unit): string | undefined {
  if (unit.did.changedOver) return `${named(unit)} has only just got out.`;
  return whyTooLate(unit, 'cast') ?? whyRooted(position.view, unit) ?? whyFighting(position, unit);
}

function whyTooFar({ view }: Position, unit: Unit, transport: Unit): string | undefined {
  const walk = unit.did.step ? 0 : allowanceOf(view, unit, leadKind(view, unit));
  const hull = must(boxesOf(view, transport)[0]);
  const inches = Math.max(...boxesOf(view, unit).map((box) => gap(box, hull)));
  if (inches <= walk + DOORSTEP) return undefined;
  return `Every model must get within ${DOORSTEP}″ of ${transport.name}, and one is ${Math.ceil(inches)}″ away.`;
}

export const embark = verb<{ unit: string; target: string }>({
  name: 'embark',
  summary: 'Walk to a transport and get in',
  rule: 'Transports',
  refuse: onlySurvivors,
  args: {
    unit: ownUnit('Who gets in?', whyCannotBoard),
    target: otherUnit(
      'Into what?',
      ({ view }) => view.units.filter((unit) => leadKind(view, unit).capacity > 0).map((unit) => choiceOf(view, unit)),
      (position, unit, transport) => whyNoSeat(position.view, unit, transport) ?? whyTooFar(position, unit, transport),
    ),
  },
  effect(play, { unit: name, target }) {
    const { state } = play;
    const [unit, transport] = [unitNamed(state, name), unitNamed(state, target)];
    const hull = must(boxesOf(state, transport)[0]);
    const furthestOff = Math.max(...boxesOf(state, unit).map((box) => gap(box, hull)));
    unit.did.step ??= 'move';
    if (furthestOff > DOORSTEP) {
      const { strides, dice } = planThroughTerrain(play, unit, {
        goal: towardsContact(state, unit, [transport], {}),
        manner: {},
      });
      const walk = allowanceOf(state, unit, leadKind(state, unit), dice.length > 0 ? Math.max(...dice) : undefined);
      // Those who get in make room at the door, so it is enough that each could reach it.
      const allReach = strides.every(
        ({ model, to }) => gap(boxAt(to), hull) <= DOORSTEP || gap(boxAt(model.at), hull) <= walk + DOORSTEP,
      );
      unit.did.moved = travel(play, unit, strides, 'moved', dice);
      if (!allReach) return;
    }
    play.emit({ type: 'joined', unit: figureOf(state, unit), host: figureOf(state, transport), how: 'embarked' });
    unit.aboard = target;
    unit.did.moved ??= 0;
    if (transport.did.moved) transport.did.changedOver = true;
  },
});

function whyCannotAlight({ view }: Position, unit: Unit): string | undefined {
  if (!unit.aboard) return `${named(unit)} is not aboard anything.`;
  const transport = unitNamed(view, unit.aboard);
  if (countedInches(view, transport) > WALK || transport.did.ran) return `${named(transport)} went too fast this turn.`;
  const hull = must(boxesOf(view, unit)[0]);
  const room = landingFor(view, unit, hull, WALK, centreOf(view, unit)).size === unit.models.length;
  return whyTooLate(unit, 'move') ?? (room ? undefined : `There is no room round ${transport.name} to get out.`);
}

export const disembark = verb<{ unit: string; to: Square }>({
  name: 'disembark',
  summary: 'Get out of a transport, up to 6″ from it',
  rule: 'Transports',
  refuse: onlySurvivors,
  args: {
    unit: ownUnit('Who gets out?', whyCannotAlight),
    to: destination('disembark', 'Get out where?', ({ view }, unit) => ({
      inches: WALK,
      manner: { leaving: true },
      from: boxesOf(view, unit).flatMap(cellsOf),
    })),
  },
  effect(play, { unit: name, to }) {
    const { state } = play;
    const unit = unitNamed(state, name);
    const transport = unitNamed(state, must(unit.aboard));
    const figure = figureOf(state, unit);
    const landing = (inches: number): ReturnType<typeof landingFor> =>
      landingFor(state, unit, must(boxesOf(state, transport)[0]), inches, cellOf(to));
    const rough = [...landing(WALK).values()].some((cell) => isDifficult(groundOf(state)[cell]));
    const dice = rough ? rollForTerrain(play, unit) : [];
    const inches = rough ? Math.max(...dice) : WALK;
    const places = landing(inches);
    unit.did.step = 'move';
    if (places.size < unit.models.length) return play.emit({ type: 'stuck', unit: figure, dice });

    for (const [model, cell] of places) model.at = cell;
    delete unit.aboard;
    const kind = leadKind(state, transport);
    Object.assign(unit.did, { moved: inches, changedOver: true });
    if (!has(kind, 'assault-vehicle') && !has(kind, 'open-topped'))
      unit.did.noCharge = `it got out of ${transport.name}`;
    if (transport.did.moved) transport.did.changedOver = true;
    play.emit({ type: 'moved', unit: figure, gait: 'got out', to: squareOf(centreOf(state, unit)), inches, dice });
  },
});
