import { groupedBy, leastBy } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { choiceOf, named, onlySurvivors, otherUnit, ownUnit, whyFighting, whyRooted, whyTooLate } from '../actors.js';
import { has } from '../army/profile.js';
import { type Position, verb } from '../events.js';
import { type Model, STEPS, type State, type Unit } from '../state.js';
import {
  areBrothers,
  figureOf,
  findUnit,
  isSurvivor,
  kindOf,
  leadKind,
  newUnit,
  unitGap,
  unitNamed,
} from '../table/units.js';

const REACH = 2;

function standsAlone(state: State, unit: Unit): boolean {
  return unit.models.some((model) => kindOf(state, model).columns > 1 || has(kindOf(state, model), 'lone'));
}

/** Why two units could never be one. */
export function whyNeverJoined(state: State, unit: Unit, host: Unit): string | undefined {
  if (!isSurvivor(host) || !areBrothers(state, unit.seat, host.seat)) return 'Only Battle Brothers can be joined.';
  if (leadKind(state, unit).columns > 1) return 'Vehicles, walkers and monsters join no unit.';
  return standsAlone(state, host) ? `${named(host)} always stands alone.` : undefined;
}

/** The joined unit has done whatever either part has, so that nobody acts twice. */
export function join(state: State, unit: Unit, host: Unit): void {
  const steps = [unit.did.step, host.did.step].filter((step) => step !== undefined);
  const step = leastBy(steps, (each) => -STEPS.indexOf(each));
  const moves = [unit.did.moved, host.did.moved].filter((inches) => inches !== undefined);
  host.did = {
    ...unit.did,
    ...host.did,
    ...(step && { step }),
    ...(moves.length > 0 && { moved: Math.max(...moves) }),
  };
  host.models.push(...unit.models);
  host.size += unit.size;
  state.units = state.units.filter((other) => other !== unit);
}

function whyCannotJoin(position: Position, unit: Unit, host: Unit): string | undefined {
  const apart = unitGap(position.view, unit, host);
  const hinders =
    unit.did.step && !host.did.step && host.seat !== unit.seat && position.view.awaited.includes(host.seat);
  return (
    whyNeverJoined(position.view, unit, host) ??
    whyRooted(position.view, host) ??
    whyFighting(position, host) ??
    (hinders
      ? `${named(unit)} has moved, so joining now would cost ${host.name} its move. Let its player go first.`
      : undefined) ??
    (apart > REACH ? `${named(host)} is ${Math.ceil(apart)}″ away: move within ${REACH}″ first.` : undefined)
  );
}

export const attach = verb<{ unit: string; target: string }>({
  name: 'attach',
  aside: true,
  summary: 'Join a unit within 2″, which can then shield your characters',
  rule: 'Working together',
  refuse: onlySurvivors,
  args: {
    unit: ownUnit(
      'Who joins?',
      (position, unit) => whyTooLate(unit, 'cast') ?? whyRooted(position.view, unit) ?? whyFighting(position, unit),
    ),
    target: otherUnit(
      'Join whom?',
      ({ view }, unit) =>
        view.units.filter((host) => host !== unit && host.seat === unit.seat).map((host) => choiceOf(view, host)),
      whyCannotJoin,
    ),
  },
  preview({ view, seat }, { target }) {
    const host = unitNamed(view, target);
    return host.seat === seat ? undefined : { text: `${host.seat} will command them until you detach.`, ask: 'panel' };
  },
  effect(play, { unit: name, target }) {
    const { state } = play;
    const [unit, host] = [unitNamed(state, name), unitNamed(state, target)];
    play.emit(
      { type: 'joined', unit: figureOf(state, unit), host: figureOf(state, host), how: 'attached' },
      { affects: [host.seat] },
    );
    join(state, unit, host);
  },
});

/** A seat's attached parties, by the name that each would have again. */
export function guestsOf(state: State, seat: string): { name: string; host: Unit; models: Model[] }[] {
  return state.units.filter(isSurvivor).flatMap((host) => {
    const own = host.models.filter((model) => kindOf(state, model).seat === seat);
    return [...groupedBy(own, (model) => must(kindOf(state, model).home))]
      .filter(([name]) => !findUnit(state, name))
      .map(([name, models]) => ({ name, host, models }));
  });
}

export function part(state: State, seat: string, name: string): Unit {
  const { host, models } = must(guestsOf(state, seat).find((guest) => guest.name === name));
  const unit = { ...host, ...newUnit(name, seat, models), did: { ...host.did }, until: { ...host.until } };
  host.models = host.models.filter((model) => !models.includes(model));
  host.size -= models.length;
  state.units = [...state.units.filter((other) => other.models.length > 0), unit];
  return unit;
}

export const detach = verb<{ party: string }>({
  name: 'detach',
  aside: true,
  summary: 'Make attached models a unit of their own again',
  rule: 'Working together',
  refuse: (position) =>
    onlySurvivors(position) ??
    (guestsOf(position.view, position.seat).length > 0 ? undefined : 'None of your units is attached.'),
  args: {
    party: {
      form: 'name',
      option: 'target',
      prompt: 'Who leaves?',
      candidates: ({ view, seat }) =>
        guestsOf(view, seat).map(({ name, host }) => ({ value: name, detail: `with ${host.name}` })),
      refuse({ view, seat }, { party }) {
        const { host } = must(guestsOf(view, seat).find(({ name }) => name === party));
        if (host.aboard) return `${named(host)} is aboard ${host.aboard}: disembark first.`;
        if (host.fleeingTo) return `${named(host)} is falling back.`;
        return host.seat === seat ? whyTooLate(host, 'move') : undefined;
      },
    },
  },
  effect(play, { party }, seat) {
    const { state } = play;
    const host = figureOf(state, must(guestsOf(state, seat).find(({ name }) => name === party)).host);
    play.emit({ type: 'joined', unit: figureOf(state, part(state, seat, party)), host, how: 'detached' });
  },
});
