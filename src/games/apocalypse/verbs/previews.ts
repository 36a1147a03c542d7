import type { Square } from '../../../engine/board/grid.js';
import type { Mark } from '../../../engine/scene.js';
import type { Preview } from '../../../engine/verb.js';
import { boxAt, cellsOf, squareOf } from '../rules/board/cells.js';
import { centreOf, figureOf, isHorde, kindOf } from '../rules/board/units.js';
import type { Pace } from '../rules/movement/pace.js';
import type { Stride } from '../rules/movement/plan.js';
import { isEndangered } from '../rules/movement/travel.js';
import { zombieTurnsLeft } from '../rules/noise.js';
import type { State, Unit } from '../state.js';

export function movePreview(
  state: State,
  unit: Unit,
  strides: readonly Stride[],
  to: Square,
  lines: string[],
  ask: boolean,
): Preview {
  const squares = strides.flatMap(({ model, to: cell }) => cellsOf(boxAt(cell, kindOf(state, model)))).map(squareOf);
  return {
    text: lines.filter(Boolean).join(' '),
    marks: [
      { kind: 'area', squares, colour: 'white' },
      { kind: 'way', squares: [squareOf(centreOf(state, unit)), to], style: 'planned' },
    ],
    ask: ask ? 'panel' : undefined,
  };
}

export function lineOfFire(state: State, unit: Unit, target: Unit): Mark {
  return { kind: 'attack', from: figureOf(state, unit).at, to: figureOf(state, target).at };
}

export function dangerText(unit: Unit, strides: readonly Stride[], terrain: Pace['terrain']): string {
  const risky = !isHorde(unit) && strides.some((stride) => isEndangered(terrain, stride));
  return risky ? 'Dangerous terrain: a 1 wounds a model or immobilises a vehicle, and can kill either.' : '';
}

export function noiseText(state: State, grunts: number): string {
  if (grunts === 0) return 'No noise.';
  if (zombieTurnsLeft(state) === 0) return 'Noise no longer matters.';
  return `Noise draws about ${grunts.toFixed(1)} grunts.`;
}
