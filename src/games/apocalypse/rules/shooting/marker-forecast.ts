// What blasts and templates may do. A marker strikes each model under it once, so each model has a toll of its own.

import type { Cell } from '../../../../engine/board/cells.js';
import { sum } from '../../../../util/lists.js';
import type { Kind, State, Unit } from '../../state.js';
import { attackOf, defenceOf } from '../attack/barrage.js';
import type { Attack } from '../attack/terms.js';
import { afterAttacks, chanceOfWipeOut, noToll, oneOf } from '../attack/toll.js';
import { cellsOf } from '../board/cells.js';
import { boxOf, occupants } from '../board/units.js';
import { bestAim, templateCells } from './areas.js';
import type { Gun } from './gun.js';
import { landingsOf } from './scatter.js';

/** A later marker is taken to be aimed only at a model that is less likely than this to be dead. */
const AS_GOOD_AS_DEAD = 0.5;

function placesOf(state: State, { from, blow }: Gun, aim: Cell): { cells: Cell[]; chance: number }[] {
  return blow.weapon.area === 'template'
    ? [{ cells: templateCells(state, from, aim), chance: 1 }]
    : landingsOf(blow, aim);
}

/** For each model of the target, the chance that the guns' markers kill it. */
export function chancesUnderMarkers(state: State, target: Unit, guns: readonly Gun[]): number[] {
  const markers = guns.flatMap((gun) => (gun.aim ? { gun, first: gun.aim } : []));
  if (markers.length === 0) return [];
  const [defence, standing] = [defenceOf(state, target), occupants(state)];
  const victims = target.models.map((model) => ({
    model,
    under: cellsOf(boxOf(state, model)),
    toll: noToll(state, target, [model]),
  }));
  for (const { gun, first } of markers) {
    const attackOn = (kind: Kind): Attack => attackOf(gun.blow, kind, defence, state.options, gun.cover);
    for (let shot = 0; shot < gun.shots; shot++) {
      const alive = victims.flatMap(({ model, toll }) => (chanceOfWipeOut(toll) < AS_GOOD_AS_DEAD ? model : []));
      const { at } = bestAim(state, standing, gun.from, gun.blow.weapon, target, alive) ?? first;
      const places = placesOf(state, gun, at);
      for (const victim of victims) {
        const { under, toll } = victim;
        const struck = sum(
          places.map(({ cells, chance }) => (under.some((cell) => cells.includes(cell)) ? chance : 0)),
        );
        victim.toll = oneOf([
          [afterAttacks(toll, 1, attackOn), struck],
          [toll, 1 - struck],
        ]);
      }
    }
  }
  return victims.map(({ toll }) => chanceOfWipeOut(toll));
}
