import type { Cell } from '../../../../engine/board/cells.js';
import { leastBy, range, sortedBy } from '../../../../util/lists.js';
import { must } from '../../../../util/result.js';
import type { Army } from '../../army/army.js';
import { freeName } from '../../army/army.js';
import { muster } from '../../army/muster.js';
import { isMachine, widthOf } from '../../army/profile.js';
import type { Options } from '../../options.js';
import type { State, Unit } from '../../state.js';
import { PLAYER_SEATS } from '../../state.js';
import { join, whyNeverJoined } from '../attachments.js';
import {
  type Box,
  boxAt,
  CELLS,
  cellAt,
  cellOf,
  cellsOf,
  distance,
  gap,
  middleOf,
  paint,
  someCell,
} from '../board/cells.js';
import { fits, takenCells } from '../board/placing.js';
import { zoneOf } from '../board/terrain.js';
import { boxOf, findUnit, gapTo, hasWarlord, kindOf, leadKind, newUnit, warlordFirst } from '../board/units.js';
import { whyCannotRide } from '../transports.js';
import { addPlayer, emptyTable, kindFor } from './table.js';

/** A unit that is not yet in its place. */
interface Recruit {
  readonly unit: Unit;
  readonly listed: Army['units'][number];
}

/** Adds an army's units and its player to the state, unplaced. Each vehicle, walker and monster is a unit of its own. */
function enlist(state: State, seat: string, army: Army): Recruit[] {
  const recruits: Recruit[] = [];
  for (const mustered of muster(army, state.options.ladders).groups) {
    const { unit: listed, group, profile } = mustered;
    for (const index of range(group.count)) {
      let unit = widthOf(profile) > 1 ? undefined : recruits.find((recruit) => recruit.listed === listed)?.unit;
      if (!unit) {
        unit = newUnit(
          freeName(listed.name, (name) => findUnit(state, name) !== undefined),
          seat,
          [],
        );
        recruits.push({ unit, listed });
        state.units.push(unit);
      }
      const fresh = index === 0 || unit.models.length === 0 || (index === 1 && mustered.warlord);
      if (fresh) state.kinds.push(kindFor(state, seat, unit.name, mustered, mustered.warlord && index === 0));
      unit.size = unit.models.push({ kind: state.kinds.length - 1, at: 0 });
    }
  }
  const namesake = state.players.some((player) => player.army === army.name);
  addPlayer(state, seat, namesake ? `${army.name} ${state.players.length + 1}` : army.name, army);
  return recruits;
}

/** Attaches or embarks the units whose list says so. Gives why any could not be. */
function pairUp(state: State, recruits: readonly Recruit[]): string[] {
  const pairs = recruits.flatMap(({ unit, listed }) => {
    const host = recruits.find((recruit) => recruit.listed.name === listed.with)?.unit;
    return host ? [{ unit, host, rides: isMachine(leadKind(state, host)) }] : [];
  });
  return sortedBy(pairs, ({ rides }) => Number(rides)).flatMap(({ unit, host, rides }) => {
    const gone = state.units.includes(host) ? undefined : `${host.name} has itself joined another unit.`;
    const reason = gone ?? (rides ? whyCannotRide : whyNeverJoined)(state, unit, host);
    if (reason) return `${unit.name} cannot start with ${host.name}. ${reason}`;
    if (rides) unit.aboard = host.name;
    else join(state, unit, host);
    return [];
  });
}

/** Tries a list's attachments and passengers on an empty table, and says which cannot be. */
export function pairingProblems(army: Army, options: Options): string[] {
  const state = emptyTable(options, false);
  return pairUp(state, enlist(state, PLAYER_SEATS[0], army));
}

/** Inside the zone while there is room, and each model beside those of its unit that are already down. */
function place(state: State, taken: Uint8Array, unit: Unit, post: Cell): void {
  const zone = zoneOf(state);
  const crowded =
    cellsOf(zone).filter((cell) => !taken[cell]).length < unit.models.length || leadKind(state, unit).columns > 1;
  const area = crowded ? range(CELLS) : cellsOf(zone);
  const mates: Box[] = [];
  for (const model of warlordFirst(state, unit)) {
    const { columns, rows } = kindOf(state, model);
    const size = { columns, rows };
    const at = leastBy(
      area.filter((cell) => !taken[cell] && fits(taken, cell, size)),
      (cell) => {
        const box = boxAt(cell, size);
        const outside = someCell(box, (each) => gap(boxAt(each), zone) > 0);
        return (
          (outside ? 1000 : 0) + (mates.length > 0 && gapTo(box, mates) > 2 ? 100 : 0) + distance(middleOf(box), post)
        );
      },
    );
    model.at = must(at, 'room to deploy');
    mates.push(boxOf(state, model));
    paint(taken, boxOf(state, model), 1);
  }
}

/** Warlords stand in the middle, and the rest in a ring round them, with each army on its own side. */
export function deploy(state: State, armies: ReadonlyMap<string, Army>): void {
  const byArmy = [...armies].map(([seat, army]) => enlist(state, seat, army));
  for (const recruits of byArmy) pairUp(state, recruits);
  const zone = zoneOf(state);
  const posts = byArmy.flatMap((recruits, armyIndex) => {
    const standing = recruits.filter(({ unit }) => state.units.includes(unit) && !unit.aboard);
    const outer = standing.filter(({ unit }) => !hasWarlord(state, unit));
    return standing.map((recruit) => {
      const { unit, listed } = recruit;
      const share = hasWarlord(state, unit) ? 0.5 : (outer.indexOf(recruit) + 0.5) / outer.length;
      const angle = (2 * Math.PI * (armyIndex + share)) / byArmy.length;
      const radius = hasWarlord(state, unit) ? 0.8 : zone.columns / (byArmy.length > 1 ? 3 : 4);
      const middle = zone.x + (zone.columns - 1) / 2;
      const post = listed.at
        ? cellOf(listed.at)
        : cellAt(Math.round(middle + radius * Math.sin(angle)), Math.round(middle + radius * Math.cos(angle)));
      return { unit, post, order: listed.at ? 0 : hasWarlord(state, unit) ? 1 : 5 - leadKind(state, unit).columns };
    });
  });
  const taken = takenCells({ ...state, units: state.units.filter((unit) => !armies.has(unit.seat)) });
  for (const { unit, post } of sortedBy(posts, ({ order }) => order)) place(state, taken, unit, post);
}
