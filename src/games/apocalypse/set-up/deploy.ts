import type { Cell } from '../../../engine/board/cells.js';
import { range, sortedBy } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { type Army, type Command, freeName } from '../army/army.js';
import { type Mustered, muster } from '../army/muster.js';
import { has, isMachine, revoke, widthOf } from '../army/profile.js';
import { improveArmourValues } from '../army/upgrades.js';
import { join, whyNeverJoined } from '../movement/attach.js';
import { whyNoSeat } from '../movement/transport.js';
import type { Options } from '../options.js';
import { type Kind, type Model, PLAYER_SEATS, type State, type Unit } from '../state.js';
import { boxAt, CELLS, cellAt, cellOf, cellsOf, distance, gap, middleOf } from '../table/cells.js';
import { STANDARD_KINDS } from '../table/kinds.js';
import { claim, takenCells } from '../table/placing.js';
import { zoneOf } from '../table/terrain.js';
import { boxOf, findUnit, gapTo, hasWarlord, kindOf, leadKind, newUnit, warlordFirst } from '../table/units.js';

const TROOPS_PER_BARRICADE = 4;

export function emptyTable(options: Options, zombiePlayer: boolean): State {
  return {
    options,
    players: [],
    zombiePlayer,
    spawning: true,
    first: 'survivors',
    turn: 0,
    awaited: [],
    terrain: [],
    kinds: [...STANDARD_KINDS],
    units: [],
    coming: { north: 0, east: 0, south: 0, west: 0 },
    warpDice: { survivors: 0, zombies: 0 },
    hordesNamed: 0,
    barricadesNamed: 0,
    firstZombieToCome: options.firstZombie,
  };
}

/** A model as it takes the field: only a warlord keeps Fearless, and psykers need a zombie player. */
export function kindFor(state: State, seat: string, home: string, mustered: Mustered, warlord: boolean): Kind {
  const { profile, tenacity, group } = mustered;
  const { count, as, ...outfit } = group;
  const width = widthOf(profile);
  const kind: Kind = { ...profile, nature: 'survivor', seat, columns: width, rows: width, home, outfit };
  if (!warlord) revoke(kind, 'fearless');
  if (!state.zombiePlayer) kind.mastery = 0;
  return { ...kind, ...(warlord && { warlord }), ...(tenacity && { tenacity }) };
}

/** Once a seat's models are on the table. */
export function addPlayer(state: State, seat: string, army: string, { alliance, trait, elites }: Command): void {
  const kinds = state.kinds.filter((kind) => kind.seat === seat);
  const leader = kinds.find(({ warlord }) => warlord);
  const kept = leader?.slot === 'hq' ? trait : undefined;
  if (leader && kept === 'master-of-defence' && has(leader, 'repairer'))
    for (const kind of kinds) improveArmourValues(kind);
  const troops = state.units
    .flatMap(({ models }) => models.map((model) => kindOf(state, model)))
    .filter((kind) => kind.seat === seat && kind.slot === 'troops');
  const barricades = Math.floor(troops.length / TROOPS_PER_BARRICADE);
  state.players.push({ seat, army, alliance, elites, ...(kept && { trait: kept }), barricades, quarters: 0 });
}

/** A unit that is not yet in its place. */
interface Recruit {
  readonly unit: Unit;
  readonly listed: Army['units'][number];
}

/** Each vehicle, walker and monster is a unit of its own. */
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
    const reason = gone ?? (rides ? whyNoSeat : whyNeverJoined)(state, unit, host);
    if (reason) return `${unit.name} cannot start with ${host.name}. ${reason}`;
    if (rides) unit.aboard = host.name;
    else join(state, unit, host);
    return [];
  });
}

/** What would go wrong with a list's attachments and passengers. */
export function rehearse(army: Army, options: Options): string[] {
  const state = emptyTable(options, false);
  return pairUp(state, enlist(state, PLAYER_SEATS[0], army));
}

/** Inside the zone while there is room, and each model beside those of its unit that are already down. */
function place(state: State, taken: Uint8Array, unit: Unit, post: Cell): void {
  const zone = zoneOf(state);
  const crowded =
    cellsOf(zone).filter((cell) => !taken[cell]).length < unit.models.length || leadKind(state, unit).columns > 1;
  const placed: Model[] = [];
  for (const model of warlordFirst(state, unit)) {
    const kind = kindOf(state, model);
    const mates = placed.map((mate) => boxOf(state, mate));
    const near = range(CELLS).filter((cell) => !taken[cell] && (crowded || gap(boxAt(cell), zone) === 0));
    const cells = sortedBy(near, (cell) => {
      const box = boxAt(cell, kind);
      const outside = cellsOf(box).some((each) => gap(boxAt(each), zone) > 0);
      return (
        (outside ? 1000 : 0) + (mates.length > 0 && gapTo(box, mates) > 2 ? 100 : 0) + distance(middleOf(box), post)
      );
    });
    model.at = must(claim(taken, cells, kind), 'room to deploy');
    placed.push(model);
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
