import { leastBy } from '../../../../util/lists.js';
import type { Play } from '../../events.js';
import type { Model, State, Unit } from '../../state.js';
import { removeUnit } from '../attack/clear-up.js';
import { cellsOf, grown, squareOf } from '../board/cells.js';
import { contactsIn } from '../board/contact.js';
import { bruteOf } from '../board/kinds.js';
import { claim, nearestFirst, takenCells } from '../board/placing.js';
import { boxesOf, boxOf, gapTo, kindOf } from '../board/units.js';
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

function isLeader(state: State, model: Model): boolean {
  const { slot, armour } = kindOf(state, model);
  return slot === 'hq' && !armour;
}

/** Rolls for the survivors that were slain in a fight. Those that rise join the nearest of its hordes. */
export function spreadPlague(play: Play, fallen: readonly Model[], hordes: readonly Unit[]): void {
  const { state, dice } = play;
  const rolled: number[] = [];
  const rises = (model: Model): boolean => {
    if (isLeader(state, model)) return true;
    const roll = dice.d6(null);
    rolled.push(roll);
    return roll + (model.lost ?? 0) + (model.healed ?? 0) >= RISES_ON;
  };
  const risen = fallen.flatMap((model) => {
    const brute = rises(model) ? rise(state, model, hordes) : undefined;
    return brute ? [{ name: kindOf(state, model).name, at: squareOf(brute.at) }] : [];
  });
  if (fallen.length > 0) play.emit({ type: 'plague', dice: rolled, risen });
}

/** Of those that zombies kill other than by their blows, only the HQs rise. */
export function raiseLeaders(play: Play, fallen: readonly Model[], hordes: readonly Unit[] = []): void {
  spreadPlague(
    play,
    fallen.filter((model) => isLeader(play.state, model)),
    hordes,
  );
}

/** Destroys a unit that cannot get away. If zombies have hold of it, it is they who have slain it. */
export function overrun(
  play: Play,
  unit: Unit,
  how: 'run down' | 'trapped',
  hordes = contactsIn(play.state).get(unit),
): void {
  removeUnit(play, unit, how);
  if (hordes) raiseLeaders(play, unit.models, [...hordes]);
}
