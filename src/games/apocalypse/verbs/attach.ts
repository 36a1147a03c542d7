import type { Position } from '../events.js';
import { verb } from '../events.js';
import { join, whyNeverJoined } from '../rules/attachments.js';
import { figureOf, named, unitGap } from '../rules/board/units.js';
import { whyFighting, whyImmobile, whyTooLate } from '../rules/readiness.js';
import type { Unit } from '../state.js';
import { choiceOf, onlySurvivors, otherUnit, ownUnit } from './arguments.js';

const REACH = 2;

function whyCannotJoin(position: Position, unit: Unit, host: Unit): string | undefined {
  const apart = unitGap(position.view, unit, host);
  const hinders =
    unit.did.step && !host.did.step && host.seat !== unit.seat && position.view.awaited.includes(host.seat);
  return (
    whyNeverJoined(position.view, unit, host) ??
    whyImmobile(position.view, host) ??
    whyFighting(position, host) ??
    (hinders
      ? `${named(unit)} has moved, so joining now would cost ${host.name} its move. Let its player go first.`
      : undefined) ??
    (apart > REACH ? `${named(host)} is ${Math.ceil(apart)}″ away: move within ${REACH}″ first.` : undefined)
  );
}

export const attach = verb({
  name: 'attach',
  aside: true,
  summary: 'Join a unit within 2″, which can then shield your characters',
  rule: 'Working together',
  refuse: onlySurvivors,
})
  .arg(
    'unit',
    ownUnit(
      'Who joins?',
      (position, unit) => whyTooLate(unit, 'cast') ?? whyImmobile(position.view, unit) ?? whyFighting(position, unit),
    ),
  )
  .arg(
    'target',
    otherUnit(
      'Join whom?',
      ({ view }, unit) =>
        view.units.filter((host) => host !== unit && host.seat === unit.seat).map((host) => choiceOf(view, host)),
      whyCannotJoin,
    ),
  )
  .does({
    preview({ seat }, { target: host }) {
      return host.seat === seat
        ? undefined
        : { text: `The player of ${named(host)} will command them until you detach.`, ask: 'panel' };
    },
    effect(play, { unit, target: host }) {
      const { state } = play;
      play.emit(
        { type: 'joined', unit: figureOf(state, unit), host: figureOf(state, host), how: 'attached' },
        { affects: [host.seat] },
      );
      join(state, unit, host);
    },
  });
