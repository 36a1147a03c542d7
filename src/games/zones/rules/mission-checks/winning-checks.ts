// Goals that lie beyond the survivors' reach, which reach.ts works out.

import type { Square } from '../../../../engine/board/grid.js';
import { waysFrom } from '../../../../engine/board/ways.js';
import { attempt } from '../../../../engine/scenarios/sense.js';
import { sum } from '../../../../util/lists.js';
import { oncePer } from '../../../../util/memo.js';
import { counted, listOf } from '../../../../util/words.js';
import { isSupply, weaponOf } from '../../content/cards.js';
import { zombieOf } from '../../content/zombies.js';
import { FEWEST_SURVIVORS } from '../../options.js';
import { isZombies, lastRoundOf, piecesOf, type Scenario, type WrittenMission } from '../../scenario.js';
import { namesOf } from '../board.js';
import { PASSENGERS, streetsFrom } from '../cars.js';
import { copiesOf, HANDS, RESERVE } from '../inventory.js';
import { joined, waysOn } from '../map.js';
import { type GoalCheck, ofGoal, zonesNeeded } from './goal-checks.js';
import { arrivesInTime, hasZombies, type Reach, reachOf, type Traveller, zombiesToCome } from './reach.js';

const reachIn = oncePer(reachOf);

/** Names a shut door at the edge of the reach, beyond which the zone lies. */
function whyShutOff({ map, zones }: Reach, zone: Square): string {
  const doors = map.doors.filter(
    ({ between, state }) => state !== 'open' && between.some((side) => zones.includes(side)),
  );
  const leadsThere = doors.find(({ between }) => between.some((side) => waysOn(map, zone).has(side)));
  const door = leadsThere ?? doors[0];
  if (!door) return `no way leads to ${zone}`;
  const cause = door.state === 'locked' ? 'what unlocks it is out of reach' : 'nobody can get a tool to open it';
  return `${zone} lies beyond the door between ${listOf(door.between)}, and ${cause}`;
}

const checkZones: GoalCheck = (goal, problem, file, mission) => {
  const reach = reachIn(file);
  const rounds = lastRoundOf(mission);
  for (const part of ['objectives', 'spawns', 'exit'] as const) {
    for (const zone of attempt(() => zonesNeeded(file, goal, part)) ?? []) {
      // A molotov is thrown from the zone beside.
      const stands = part === 'spawns' ? joined(reach.map, zone) : [zone];
      const isInTime = (survivor: Traveller): boolean =>
        stands.some((stand) => arrivesInTime(file, reach, survivor, stand, rounds));
      if (!reach.zones.includes(zone)) problem(whyShutOff(reach, zone), part);
      else if (stands.length === 0) problem(`there is no zone from which to throw a molotov into ${zone}`, part);
      else if (!reach.party.some(isInTime)) problem(`nobody can get to ${zone} by the end of round ${rounds}`, part);
    }
  }
};

/** The smallest party that could play, and how many of it may die. Only zombies can kill without losing the mission. */
function stakesOf(file: Scenario, { start, losses }: WrittenMission): { party: readonly Traveller[]; mayDie: number } {
  const reach = reachIn(file);
  const party = start ? reach.party.slice(0, FEWEST_SURVIVORS) : reach.party;
  return { party, mayDie: hasZombies(file, reach) ? (losses ?? party.length) : 0 };
}

const checkEveryoneLeaves: GoalCheck = ({ exit }, problem, file, mission) => {
  if (!exit) return;
  const reach = reachIn(file);
  const arrives = (survivor: Traveller): boolean => arrivesInTime(file, reach, survivor, exit, lastRoundOf(mission));
  const { party, mayDie } = stakesOf(file, mission);
  const stranded = party.filter((survivor) => !arrives(survivor));
  if (reach.party.some(arrives) && stranded.length > mayDie) {
    problem(`${listOf(namesOf(stranded))} cannot get to ${exit} before the mission ends`, 'exit');
  }
};

const checkRoads: GoalCheck = ({ exit, byCar }, problem, file, mission) => {
  if (!exit || !byCar) return;
  const reach = reachIn(file);
  const roads = waysFrom([exit], (zone) => streetsFrom(reach, zone));
  const cars = piecesOf(file, 'car').filter(({ at }) => roads.has(at) && reach.zones.includes(at));
  const { party, mayDie } = stakesOf(file, mission);
  if (!reach.zones.includes(exit)) return;
  if (cars.length === 0) problem(`no road leads from a car to ${exit}`, 'byCar');
  else if (cars.length * (1 + PASSENGERS) < party.length - mayDie)
    problem(`too few cars have a road to ${exit}`, 'byCar');
};

const checkSupplies: GoalCheck = ({ supplies }, problem, file) => {
  if (supplies === 0) return;
  const { party, cards, finds } = reachIn(file);
  const found = cards.filter(isSupply).length;
  const slots = party.length * (HANDS + RESERVE) - sum(piecesOf(file, 'survivor').map(({ wounds }) => wounds));
  if (found < supplies && !finds.some(isSupply)) {
    problem(`there is no room to search, and only ${found} can be had without one`, 'supplies');
  } else if (slots < supplies) {
    problem(`the survivors can carry only ${slots} cards`, 'supplies');
  }
};

const checkMolotovs: GoalCheck = (goal, problem, file) => {
  const needed = zonesNeeded(file, goal, 'spawns').length;
  const { cards, finds } = reachIn(file);
  const made = copiesOf(cards, 'molotov') + Math.min(copiesOf(cards, 'bottle'), copiesOf(cards, 'fuel'));
  if (made < needed && !finds.includes('fuel')) {
    problem(`it takes ${counted(needed, 'molotov')}, and with no room to search only ${made} can be had`, 'spawns');
  }
};

const checkKills: GoalCheck = ({ kills }, problem, file) => {
  if (!kills) return;
  const reach = reachIn(file);
  const weapons = [...reach.cards, ...reach.finds].flatMap((card) => weaponOf(file, card) ?? []);
  // The skill `strong` adds one to a melee weapon's.
  const damage = Math.max(0, ...weapons.map((weapon) => weapon.damage + Number(!weapon.range)));
  const prey = file.pieces
    .filter(isZombies)
    .filter(({ kind, at }) => reach.zones.includes(at) && zombieOf(file, kind).toughness <= damage);
  const most = sum(prey.map(({ count }) => count)) + zombiesToCome(file, reach);
  if (damage === 0) problem('nobody can get a weapon', 'kills');
  else if (most < kills)
    problem(`only ${counted(most, 'zombie')} can be killed, as no more come within reach`, 'kills');
};

export const WINNING_CHECKS = [
  checkZones,
  checkEveryoneLeaves,
  checkRoads,
  checkSupplies,
  checkMolotovs,
  checkKills,
].map(ofGoal);
