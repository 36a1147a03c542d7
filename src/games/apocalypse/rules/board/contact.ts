import type { State, Unit } from '../../state.js';
import { WIDTH } from './cells.js';
import { boxOf, isHorde, isSurvivor, leadKind, occupants, onTable } from './units.js';

export type Contacts = Map<Unit, Set<Unit>>;

export function link(contacts: Contacts, a: Unit, b: Unit): void {
  contacts.set(a, (contacts.get(a) ?? new Set<Unit>()).add(b));
  contacts.set(b, (contacts.get(b) ?? new Set<Unit>()).add(a));
}

/** The enemies that each unit touches. */
export function contactsIn(state: State): Contacts {
  const contacts: Contacts = new Map();
  const cells = occupants(state, state.units.filter(isHorde));
  for (const unit of onTable(state).filter(isSurvivor)) {
    for (const model of unit.models) {
      // Plain loops, since this is asked after nearly every step of a turn.
      const { x, y, columns, rows } = boxOf(state, model);
      for (let row = Math.max(0, y - 1); row <= Math.min(WIDTH - 1, y + rows); row++) {
        for (let column = Math.max(0, x - 1); column <= Math.min(WIDTH - 1, x + columns); column++) {
          const horde = cells[row * WIDTH + column];
          if (horde && !contacts.get(unit)?.has(horde)) link(contacts, unit, horde);
        }
      }
    }
  }
  return contacts;
}

/** Vehicles and barricades are never locked, and lock nobody. */
export function canLock(state: State, unit: Unit): boolean {
  return leadKind(state, unit).type !== 'vehicle';
}

export function lockedUnits(state: State): Set<Unit> {
  const locked = [...contactsIn(state)].filter(
    ([unit, foes]) => canLock(state, unit) && [...foes].some((foe) => canLock(state, foe)),
  );
  return new Set(locked.map(([unit]) => unit));
}
