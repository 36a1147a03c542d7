import type { Die } from '../../../engine/chance/odds.js';
import { meanOf } from '../../../engine/chance/odds.js';
import { sum } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import type { Noise, Play } from '../events.js';
import type { State, Unit } from '../state.js';
import { campInTurn, ROUNDS, roundOf } from '../state.js';
import { nearestEdge } from './board/cells.js';
import { centreOf, playerOf } from './board/units.js';
import { recordingDie } from './dice.js';

const QUARTERS = 4;

/** A gun or a move that makes noise. Its roll is the number of grunts that it draws. */
export interface NoiseSource {
  readonly roll: (die: Die) => number;
  readonly silenced: boolean;
}

export function expectedNoise(sources: readonly NoiseSource[]): number {
  return sum(sources.map(({ roll, silenced }) => meanOf(roll) / (silenced ? QUARTERS : 1)));
}

/** The grunts come with the next spawn, at the edge nearest to the unit. */
export function makeNoise({ state, dice }: Play, unit: Unit, sources: readonly NoiseSource[]): Noise {
  const { die, faces } = recordingDie(dice, null);
  const player = must(playerOf(state, unit.seat));
  const quarters = player.quarters + sum(sources.map(({ roll, silenced }) => roll(die) * (silenced ? 1 : QUARTERS)));
  const noise = { grunts: Math.floor(quarters / QUARTERS), side: nearestEdge(centreOf(state, unit)), dice: faces };
  player.quarters = quarters % QUARTERS;
  state.coming[noise.side] += noise.grunts;
  return noise;
}

/** How many more times the zombies will spawn and move. */
export function zombieTurnsLeft(state: State): number {
  const stillToCome = state.first === 'survivors' && campInTurn(state) === 'survivors';
  return ROUNDS - roundOf(state) + Number(stillToCome);
}
