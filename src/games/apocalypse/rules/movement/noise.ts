import { meanOf } from '../../../../engine/chance/odds.js';
import { range, sum } from '../../../../util/lists.js';
import type { UnitType } from '../../army/profile.js';
import type { Play } from '../../events.js';
import type { State, Unit } from '../../state.js';
import { figureOf } from '../board/units.js';
import { d3 } from '../dice.js';
import { makeNoise, type NoiseSource } from '../noise.js';
import { countedInches, typeOf, WALK } from './pace.js';

const ENGINE = { d3s: 2, plus: 1 };
const BIKE = { d3s: 3, plus: 2 };
const JUMP = { d3s: 2, plus: 0 };

/** Types that are not here make the noise of infantry. */
const LOUDNESS: Partial<Record<UnitType, { d3s: number; plus: number }>> = {
  bike: BIKE,
  jetbike: BIKE,
  vehicle: ENGINE,
  walker: ENGINE,
  jump: JUMP,
  'jet-pack': JUMP,
};

/** So many D3, plus a number. */
export function movementNoise(type: UnitType, models: number, inches: number): { d3s: number; plus: number } {
  if (inches <= WALK) return { d3s: 0, plus: 0 };
  const { d3s, plus } = LOUDNESS[type] ?? { d3s: 0, plus: Math.ceil(models / 2) };
  const bands = [inches > 12, inches >= 18, inches >= 24, inches >= 30].filter(Boolean).length;
  return { d3s: d3s + bands, plus: plus + 3 * bands };
}

function noiseAfter(state: State, unit: Unit, { moved, ran = 0 }: Unit['did']): { d3s: number; plus: number } {
  return movementNoise(typeOf(state, unit), unit.models.length, countedInches(state, unit, moved) + ran);
}

export function expectedMovementNoise(state: State, unit: Unit, did: Unit['did']): number {
  const { d3s, plus } = noiseAfter(state, unit, did);
  return d3s * meanOf(d3) + plus;
}

/** Rolled when the turn ends, since a move and a run count together. */
export function makeMovementNoise(play: Play, unit: Unit): void {
  const { d3s, plus } = noiseAfter(play.state, unit, unit.did);
  if (d3s + plus === 0) return;
  const source: NoiseSource = { roll: (die) => sum(range(d3s).map(() => d3(die))) + plus, silenced: false };
  const inches = Math.round((unit.did.moved ?? 0) + (unit.did.ran ?? 0));
  play.emit({ type: 'heard', unit: figureOf(play.state, unit), inches, noise: makeNoise(play, unit, [source]) });
}
