import { leastBy } from '../../../../util/lists.js';
import type { Play } from '../../events.js';
import type { Model, State, Unit } from '../../state.js';
import { cellsOf, grown, squareOf } from '../board/cells.js';
import { bruteOf } from '../board/kinds.js';
import { claim, nearestFirst, takenCells } from '../board/placing.js';
import { boxesOf, boxOf, gapTo, isHorde, isSurvivor, kindOf, woundsLeft } from '../board/units.js';
import { newHorde } from './hordes.js';

const RISES_ON = 6;

/** The index of the kind that a survivor of this kind becomes. */
function bruteKind(state: State, living: number): number {
  const known = state.kinds.findIndex(({ risenFrom }) => risenFrom === living);
  return known >= 0 ? known : state.kinds.push({ ...bruteOf(kindOf(state, { kind: living })), risenFrom: living }) - 1;
}

function rise(state: State, fallen: Model, hordes: readonly Unit[]): Model | undefined {
  const kind = kindOf(state, fallen);
  const box = boxOf(state, fallen);
  const at = claim(takenCells(state), nearestFirst(fallen.at, cellsOf(grown(box, 6))), kind);
  if (at === undefined) return undefined;
  const brute = { kind: bruteKind(state, fallen.kind), at, ...(kind.slot === 'hq' && { chargesIn: state.turn + 1 }) };
  const horde = leastBy(
    hordes.filter((unit) => state.units.includes(unit)),
    (unit) => gapTo(box, boxesOf(state, unit)),
  );
  if (horde) horde.models.push(brute);
  else state.units.push(newHorde(state, [brute]));
  return brute;
}

/** Call it before a fight's dead are removed. It returns a function that rolls for them to rise, once morale is settled. */
export function spreadPlague(play: Play, units: readonly Unit[]): () => void {
  const { state, dice } = play;
  const fallen = units
    .filter(isSurvivor)
    .flatMap(({ models }) => models.filter((model) => woundsLeft(state, model) === 0 && !kindOf(state, model).armour));
  return () => {
    const rolled: number[] = [];
    const risen = fallen.flatMap((model) => {
      const { slot, name } = kindOf(state, model);
      if (slot !== 'hq') rolled.push(dice.d6(null));
      const rises = slot === 'hq' || (rolled.at(-1) ?? 0) + (model.lost ?? 0) + (model.healed ?? 0) >= RISES_ON;
      const brute = rises ? rise(state, model, units.filter(isHorde)) : undefined;
      return brute ? [{ name, at: squareOf(brute.at) }] : [];
    });
    if (fallen.length > 0) play.emit({ type: 'plague', dice: rolled, risen });
  };
}
