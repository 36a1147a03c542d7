import type { Square } from '../../../engine/board/grid.js';
import { verb } from '../events.js';
import { clearUp } from '../rules/attack/clear-up.js';
import { boxAt, cellOf } from '../rules/board/cells.js';
import { contactsIn } from '../rules/board/contact.js';
import { boxesOf, gapTo, isHorde } from '../rules/board/units.js';
import { expectedMovementNoise } from '../rules/movement/noise.js';
import type { Pace } from '../rules/movement/pace.js';
import { fastAttackBonus, paceOf, typeOf, WALK } from '../rules/movement/pace.js';
import { furthest } from '../rules/movement/plan.js';
import { moveLimits, whyCannotMove } from '../rules/movement/reach.js';
import { planThroughTerrain, stridesTo, testDanger, travel, wayTo } from '../rules/movement/travel.js';
import { isInContact } from '../rules/readiness.js';
import type { State, Unit } from '../state.js';
import { ownUnit } from './arguments.js';
import { destination } from './destination.js';
import { dangerText, movePreview, noiseText } from './previews.js';

/** Jump troops walk where walking will do, which keeps their packs for the charge. */
function terrainFor(state: State, unit: Unit, to: Square): Pace['terrain'] {
  const near = gapTo(boxAt(cellOf(to)), boxesOf(state, unit)) <= WALK / 2 + fastAttackBonus(state, unit);
  return typeOf(state, unit) === 'jump' && near && !contactsIn(state).has(unit) ? 'slows' : paceOf(state, unit).terrain;
}

export const move = verb({
  name: 'move',
  summary: 'Take a unit to a square, or out of a fight',
  rule: 'Moving',
})
  .arg('unit', ownUnit('Who moves?', whyCannotMove))
  .arg('to', destination('move', 'Move where?', moveLimits))
  .does({
    preview(position, { unit, to }) {
      const { view } = position;
      const terrain = terrainFor(view, unit, to);
      const strides = stridesTo(view, unit, to, moveLimits(position, unit).inches, terrain);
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
      return movePreview(view, unit, strides, to, lines, stuck || noise > 0 || danger !== '');
    },
    effect(play, { unit, to }) {
      const { state } = play;
      const terrain = terrainFor(state, unit, to);
      const { strides, dice } = planThroughTerrain(play, unit, wayTo(state, unit, to, terrain), terrain);
      const moved = travel(play, unit, strides, 'moved', dice);
      unit.did.step = 'move';
      if (moved === 0) return;
      Object.assign(unit.did, { moved, jumped: terrain === 'leaps' });
      for (const stride of strides) if (stride.inches === 0) stride.model.stoodIn = state.turn;
      testDanger(play, unit, strides, terrain);
      clearUp(play);
    },
  });
