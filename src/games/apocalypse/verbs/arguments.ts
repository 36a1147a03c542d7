import { ownPieceFor } from '../../../engine/orders/arguments.js';
import type { Argument, Choice } from '../../../engine/verb.js';
import type { Result } from '../../../util/result.js';
import { ok, refused } from '../../../util/result.js';
import type { Position } from '../events.js';
import { squareOf } from '../rules/board/cells.js';
import { centreOf, findUnit, isBarricade, named, strengthOf, unitsOf } from '../rules/board/units.js';
import type { State, Unit } from '../state.js';
import { ZOMBIES } from '../state.js';

export function choiceOf(state: State, unit: Unit, detail?: string): Choice {
  const isCounted = unit.models.length > 1 && !isBarricade(unit);
  return {
    value: unit.name,
    label: isCounted ? `${named(unit)} (${unit.models.length})` : named(unit),
    detail: detail ?? (isCounted ? undefined : strengthOf(state, unit)),
    at: squareOf(centreOf(state, unit)),
    id: unit.name,
  };
}

export function onlySurvivors({ seat }: Position): string | undefined {
  return seat === ZOMBIES ? 'Zombies cannot do that. They can move, hunt, hold and cast.' : undefined;
}

export function onlyZombies({ seat }: Position): string | undefined {
  return seat === ZOMBIES ? undefined : 'Only the zombie player can do that.';
}

export function whyNotAHorde(target: Unit): string | undefined {
  return isBarricade(target) ? `To attack ${target.name}, use demolish.` : undefined;
}

export function readUnit({ view }: Position, name: string): Result<Unit> {
  const unit = findUnit(view, name);
  return unit ? ok(unit) : refused(`There is no unit named ${name}.`);
}

export const ownUnit = ownPieceFor<State, Unit>({
  form: 'name',
  candidates: ({ view, seat }) =>
    unitsOf(view, seat).map((unit) => ({
      ...choiceOf(view, unit),
      done: unit.did.prey !== undefined || unit.did.held,
    })),
  names: ({ view, seat }) => unitsOf(view, seat).map(({ name }) => name),
  read({ view, seat }, name) {
    const unit = findUnit(view, name);
    return unit?.seat === seat ? ok(unit) : refused(`You have no unit named ${name}.`);
  },
});

/** Names a second unit. After the `likely` ones, any can be typed, so that a refusal can say what is wrong with it. */
export function otherUnit(
  prompt: string,
  likely: (position: Position, unit: Unit) => Iterable<Choice>,
  whyNot: (position: Position, unit: Unit, target: Unit) => string | undefined,
): Argument<State, { unit: Unit }, Unit> {
  return {
    form: 'name',
    option: 'target',
    prompt,
    *candidates(position, { unit }) {
      const listed = new Set([unit.name]);
      for (const choice of likely(position, unit)) {
        listed.add(choice.value);
        yield choice;
      }
      const { view } = position;
      const all = position.remember('every unit', () => view.units.map((other) => choiceOf(view, other)));
      yield* all.filter(({ value }) => !listed.has(value));
    },
    names: ({ view }) => view.units.map(({ name }) => name),
    read: readUnit,
    refuse: (position, target, { unit }) =>
      target === unit ? `Name a unit other than ${unit.name} itself.` : whyNot(position, unit, target),
  };
}
