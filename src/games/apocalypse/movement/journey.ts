import type { Square } from '../../../engine/board/grid.js';
import type { Preview } from '../../../engine/verb.js';
import { isInContact } from '../actors.js';
import { type Gait, type Play, type Position } from '../events.js';
import type { State, Unit } from '../state.js';
import { boxAt, cellOf, cellsOf, squareOf } from '../table/cells.js';
import { contactsIn } from '../table/contact.js';
import { centreOf, figureOf, isHorde, kindOf } from '../table/units.js';
import { type Going } from './destinations.js';
import { type Pace, paceOf } from './pace.js';
import { furthest, planMove, type Route, type Stride, takeStrides, towardsCell } from './plan.js';
import { isEndangered, mannerOf } from './travel.js';

export type Journey = { unit: string; to: Square };

export function wayTo(state: State, unit: Unit, to: Square, terrain: Pace['terrain']): Omit<Route, 'allowance'> {
  const manner = mannerOf(state, unit, terrain, contactsIn(state).has(unit));
  return { manner, goal: towardsCell(state, unit, cellOf(to), manner) };
}

export function stridesTo(state: State, unit: Unit, to: Square, inches: number, terrain: Pace['terrain']): Stride[] {
  return planMove(state, unit, { ...wayTo(state, unit, to, terrain), allowance: () => inches });
}

/** Carries out a plan, unless it would leave a model in contact. Gives how far the unit went. */
export function travel(play: Play, unit: Unit, strides: readonly Stride[], gait: Gait, dice: number[]): number {
  const { state } = play;
  const figure = figureOf(state, unit);
  const leaving = contactsIn(state).has(unit);
  if (leaving && strides.some(({ stuck }) => stuck)) {
    play.emit({ type: 'stuck', unit: figure, dice });
    return 0;
  }
  takeStrides(strides);
  const inches = furthest(strides);
  const to = squareOf(centreOf(state, unit));
  play.emit({ type: 'moved', unit: figure, gait: leaving && gait === 'moved' ? 'disengaged' : gait, to, inches, dice });
  return inches;
}

export function previewOf(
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

export function dangerText(unit: Unit, strides: readonly Stride[], terrain: Pace['terrain']): string {
  const risky = !isHorde(unit) && strides.some((stride) => isEndangered(terrain, stride));
  return risky ? 'Dangerous terrain: a 1 wounds a model or immobilises a vehicle, and can kill either.' : '';
}

export function going(
  position: Position,
  unit: Unit,
  inches: number,
  terrain = paceOf(position.view, unit).terrain,
): Going {
  return { inches, manner: mannerOf(position.view, unit, terrain, isInContact(position, unit)) };
}
