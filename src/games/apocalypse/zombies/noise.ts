import type { Die } from '../../../engine/chance/odds.js';
import { meanOf } from '../../../engine/chance/odds.js';
import { sum } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import type { Noise, Play } from '../events.js';
import { campInTurn, ROUNDS, roundOf, type State, type Unit } from '../state.js';
import { nearestEdge } from '../table/cells.js';
import { centreOf, playerOf } from '../table/units.js';

const QUARTERS = 4;

/** Something that draws grunts. */
export interface Din {
  readonly roll: (die: Die) => number;
  readonly silenced: boolean;
}

export function expectedNoise(dins: readonly Din[]): number {
  return sum(dins.map(({ roll, silenced }) => meanOf(roll) / (silenced ? QUARTERS : 1)));
}

/** The grunts come with the next spawn, at the edge nearest to the unit. */
export function makeNoise({ state, dice }: Play, unit: Unit, dins: readonly Din[]): Noise {
  const faces: number[] = [];
  const die: Die = () => must(faces[faces.push(dice.d6(null)) - 1]);
  const player = must(playerOf(state, unit.seat));
  const quarters = player.quarters + sum(dins.map(({ roll, silenced }) => roll(die) * (silenced ? 1 : QUARTERS)));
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

/** For a preview. */
export function noiseText(state: State, grunts: number): string {
  if (grunts === 0) return 'No noise.';
  if (zombieTurnsLeft(state) === 0) return 'Noise no longer matters.';
  return `Noise draws about ${grunts.toFixed(1)} grunts.`;
}
