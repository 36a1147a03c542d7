import type { Play, Tally } from '../../events.js';
import { type Model, nextTurnOf, type PowerName, rollerOf, type Unit } from '../../state.js';
import { Barrage, hazard } from '../attack/barrage.js';
import { coverFrom, nearestSeen } from '../board/sight.js';
import { occupants, placeOf } from '../board/units.js';

export interface Power {
  /** The dice of 4 or more that it needs. */
  readonly cost: number;
  readonly range: number;
  readonly on: 'friend' | 'enemy';
  readonly summary: string;
  work(play: Play, casters: Unit, psyker: Model, target: Unit): Tally | undefined;
}

const SCORCH_RANGE = 18;
const SCORCH = hazard(6, 4);

export const POWERS: Readonly<Record<PowerName, Power>> = {
  scorch: {
    cost: 1,
    range: SCORCH_RANGE,
    on: 'enemy',
    summary: 'D6 hits at Strength 6, AP 4, without noise',
    work(play, casters, psyker, target) {
      const { state } = play;
      const [from, cells] = [placeOf(state, casters, psyker), occupants(state)];
      const barrage = new Barrage(play, target);
      for (let hits = play.dice.d6(rollerOf(state, casters.seat)); hits > 0; hits--) {
        const victim = nearestSeen(state, from, target, SCORCH_RANGE);
        if (victim) barrage.attack({ ...SCORCH, facing: 1 }, victim, coverFrom(state, cells, from, target, victim));
      }
      return barrage.tally;
    },
  },
  ward: {
    cost: 1,
    range: 12,
    on: 'friend',
    summary: 'A 4+ invulnerable save until your next turn',
    work({ state }, _casters, _psyker, target) {
      target.until.warded = state.turn + 1;
      return undefined;
    },
  },
  mire: {
    cost: 2,
    range: 24,
    on: 'enemy',
    summary: 'Halves its moves and charges in its next turn',
    work({ state }, _casters, _psyker, target) {
      target.until.mired = nextTurnOf(state, target);
      return undefined;
    },
  },
};
