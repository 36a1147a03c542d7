import type { State, Unit } from '../../state.js';
import { boundsOf, CONTACT, cellsOf, gap, grown } from './cells.js';
import { boxesOf, isHorde, isSurvivor, leadKind, occupants, onTable } from './units.js';

export type Contacts = Map<Unit, Set<Unit>>;

export function link(contacts: Contacts, a: Unit, b: Unit): void {
  contacts.set(a, (contacts.get(a) ?? new Set<Unit>()).add(b));
  contacts.set(b, (contacts.get(b) ?? new Set<Unit>()).add(a));
}

/** The enemies that each unit touches. */
export function contactsIn(state: State): Contacts {
  const contacts: Contacts = new Map();
  const hordes = state.units.filter(isHorde).map((horde) => boundsOf(boxesOf(state, horde)));
  let cells: (Unit | undefined)[] | undefined;
  for (const unit of onTable(state).filter(isSurvivor)) {
    for (const box of boxesOf(state, unit)) {
      if (!hordes.some((bounds) => gap(box, bounds) <= CONTACT)) continue;
      cells ??= occupants(state);
      for (const cell of cellsOf(grown(box, 1))) {
        const other = cells[cell];
        if (other && other !== unit && isHorde(other) && !contacts.get(unit)?.has(other)) link(contacts, unit, other);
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
