import type { Outcome, Status } from '../../../engine/game.js';
import { listOf } from '../../../util/words.js';
import type { Play } from '../events.js';
import { campInTurn, type Player, ROUNDS, roundOf, type State, ZOMBIES } from '../state.js';
import { gap } from './board/cells.js';
import { zoneOf } from './board/terrain.js';
import { placeOf, warlordOf } from './board/units.js';

/** It is enough that the warlord, or its transport, is partly in the zone. */
export function isInZone(state: State, seat: string): boolean {
  const warlord = warlordOf(state, seat);
  return warlord !== undefined && gap(placeOf(state, warlord.unit, warlord.model), zoneOf(state)) === 0;
}

export function extracted(state: State): Player[] {
  return state.players.filter(({ seat }) => isInZone(state, seat));
}

export function anyWarlordLives(state: State): boolean {
  return state.players.some(({ seat }) => warlordOf(state, seat));
}

/** The game ends at once when the last warlord falls, even in the middle of a sitting. */
export function endIfLeaderless({ state }: Play): void {
  if (!anyWarlordLives(state)) state.awaited = [];
}

function outcomeOf(state: State): Outcome {
  const saved = extracted(state);
  if (saved.length > 0) {
    return {
      winners: saved.map(({ seat }) => seat),
      ending: 'somebody was extracted',
      summary: `${listOf(saved.map(({ army }) => army))} held out for ${ROUNDS} rounds, and got away.`,
    };
  }
  const winners = state.zombiePlayer ? [ZOMBIES] : [];
  return anyWarlordLives(state)
    ? { winners, ending: 'nobody was in the zone', summary: 'The rescue came, and found no warlord in the zone.' }
    : { winners, ending: 'every warlord fell', summary: `The last warlord fell in round ${roundOf(state)}.` };
}

export function status(state: State): Status {
  const round = roundOf(state);
  const task = campInTurn(state) === 'zombies' ? 'steer the hordes' : 'hold the extraction zone';
  const awaited = state.awaited.map((seat) => ({ seat, turn: String(round), task }));
  return { round, awaited, outcome: awaited.length === 0 ? outcomeOf(state) : null };
}
