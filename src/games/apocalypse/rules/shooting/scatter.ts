// A blast stays put one time in three, or drifts 2D6 less the shooter's skill.

import type { Cell } from '../../../../engine/board/cells.js';
import { chanceOfFace, chancesOf } from '../../../../engine/chance/odds.js';
import { range, sum } from '../../../../util/lists.js';
import { has, type Weapon } from '../../army/profile.js';
import type { Play } from '../../events.js';
import type { Blow } from '../attack/barrage.js';
import { xOf, yOf } from '../board/cells.js';
import { blastCells } from './areas.js';

const ON_TARGET = 5;
const BEARINGS = range(16).map((step) => (step * Math.PI) / 8);
const TOTALS = [...chancesOf((die) => die() + die())];

function rerollsDrift({ by, weapon }: Blow): boolean {
  return has(weapon, 'twin-linked') || has(by, 'reroll-hits');
}

function driftedCells(weapon: Weapon, aim: Cell, inches: number, bearing: number): Cell[] {
  return blastCells(
    weapon,
    Math.round(xOf(aim) + inches * Math.cos(bearing)),
    Math.round(yOf(aim) + inches * Math.sin(bearing)),
  );
}

export function rollBlast({ dice }: Play, blow: Blow, aim: Cell): Cell[] {
  const { by, weapon } = blow;
  const drift = (): number => (dice.d6(by.seat) >= ON_TARGET ? 0 : Math.max(0, sum(dice.d6s(2, null)) - by.bs));
  const first = drift();
  const inches = first > 0 && rerollsDrift(blow) ? drift() : first;
  return driftedCells(weapon, aim, inches, inches > 0 ? dice.pick(BEARINGS) : 0);
}

/** Everywhere that a blast could land, with its chance. */
export function landingsOf(blow: Blow, aim: Cell): { cells: Cell[]; chance: number }[] {
  const drifts = TOTALS.filter(([total]) => total > blow.by.bs).map(([total, chance]) => ({
    inches: total - blow.by.bs,
    chance: chance * (1 - chanceOfFace(ON_TARGET)),
  }));
  const astray = sum(drifts.map(({ chance }) => chance));
  const stands = rerollsDrift(blow) ? astray : 1;
  return [
    { cells: driftedCells(blow.weapon, aim, 0, 0), chance: 1 - astray * stands },
    ...drifts.flatMap(({ inches, chance }) =>
      BEARINGS.map((bearing) => ({
        cells: driftedCells(blow.weapon, aim, inches, bearing),
        chance: (chance * stands) / BEARINGS.length,
      })),
    ),
  ];
}
