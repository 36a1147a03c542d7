// How far a unit has got with its turn.

import { listOf } from '../../../util/words.js';
import type { Position } from '../events.js';
import { isHorde } from '../rules/board/units.js';
import { stepsLeft } from '../rules/steps-left.js';
import type { Unit } from '../state.js';

const DONE = 'done';

/** Of a survivors' unit, in a few words. Nothing if it has yet to act. */
export function progressOf(position: Position, unit: Unit): string | undefined {
  const { step } = unit.did;
  if (step === undefined || step === 'move' || step === 'cast') return step && { move: 'moved', cast: 'cast' }[step];
  const left = stepsLeft(position, unit);
  return left.length > 0 ? `can still ${listOf(left, 'or')}` : DONE;
}

/** A horde that has its orders, or a unit with no step left, while its side's turn lasts. */
export function isFinished(position: Position, unit: Unit): boolean {
  if (!position.view.awaited.includes(unit.seat)) return false;
  return isHorde(unit) ? Boolean(unit.did.prey ?? unit.did.held) : progressOf(position, unit) === DONE;
}
