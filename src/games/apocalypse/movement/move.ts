import type { Square } from '../../../engine/board/grid.js';
import { isInContact, ownUnit, whyRooted, whyTooLate } from '../actors.js';
import { clearUp } from '../attack/clear-up.js';
import { type Position, verb } from '../events.js';
import type { State, Unit } from '../state.js';
import { boxAt, cellOf } from '../table/cells.js';
import { contactsIn } from '../table/contact.js';
import { boxesOf, gapTo, isHorde, leadKind, unitNamed } from '../table/units.js';
import { noiseText } from '../zombies/noise.js';
import { destination, type Going } from './destinations.js';
import { dangerText, going, type Journey, previewOf, stridesTo, travel, wayTo } from './journey.js';
import { expectedMovementNoise } from './noise.js';
import { allowanceOf, fastAttackBonus, type Pace, paceOf, typeOf, WALK } from './pace.js';
import { furthest } from './plan.js';
import { planThroughTerrain, testDanger } from './travel.js';

/** Jump troops walk where walking will do, which keeps their packs for the charge. */
function terrainFor(state: State, unit: Unit, to: Square): Pace['terrain'] {
  const near = gapTo(boxAt(cellOf(to)), boxesOf(state, unit)) <= WALK / 2 + fastAttackBonus(state, unit);
  return typeOf(state, unit) === 'jump' && near && !contactsIn(state).has(unit) ? 'slows' : paceOf(state, unit).terrain;
}

export function moveGoing(position: Position, unit: Unit): Going {
  return going(position, unit, allowanceOf(position.view, unit, leadKind(position.view, unit)));
}

export function whyCannotMove(position: Position, unit: Unit): string | undefined {
  return whyTooLate(unit, 'move') ?? whyRooted(position.view, unit);
}

export const move = verb<Journey>({
  name: 'move',
  summary: 'Take a unit to a square, or out of a fight',
  rule: 'Moving',
  args: { unit: ownUnit('Who moves?', whyCannotMove), to: destination('move', 'Move where?', moveGoing) },
  preview(position, { unit: name, to }) {
    const { view } = position;
    const unit = unitNamed(view, name);
    const terrain = terrainFor(view, unit, to);
    const strides = stridesTo(view, unit, to, moveGoing(position, unit).inches, terrain);
    const stuck = isInContact(position, unit) && strides.some((stride) => stride.stuck);
    const slowed = terrain === 'slows' && strides.some(({ rough }) => rough);
    const noise = isHorde(unit) ? 0 : expectedMovementNoise(view, unit, { moved: furthest(strides) });
    const danger = dangerText(unit, strides, terrain);
    const lines = [
      stuck
        ? 'Not every model can get clear, so the unit would stay in the fight.'
        : `${Math.round(furthest(strides))}″.`,
      slowed ? 'Difficult terrain: it goes no further than the higher of two dice.' : '',
      danger,
      isHorde(unit) ? '' : noiseText(view, noise),
    ];
    return previewOf(view, unit, strides, to, lines, stuck || noise > 0 || danger !== '');
  },
  effect(play, { unit: name, to }) {
    const { state } = play;
    const unit = unitNamed(state, name);
    const terrain = terrainFor(state, unit, to);
    const { strides, dice } = planThroughTerrain(play, unit, wayTo(state, unit, to, terrain), terrain);
    const moved = travel(play, unit, strides, 'moved', dice);
    unit.did.step = 'move';
    if (moved === 0) return;
    Object.assign(unit.did, { moved, jumped: terrain === 'leaps' });
    testDanger(play, unit, strides, terrain);
    clearUp(play);
  },
});
