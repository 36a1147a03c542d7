import type { Outcome, Status } from '../../../engine/game.js';
import { unique } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { listOf } from '../../../util/words.js';
import type { Play } from '../events.js';
import { fullPoints, NAMES, type State, SURVIVOR_SEATS, ZOMBIES } from '../state.js';
import { allOfKind, piecesOf } from './board.js';

export function seatAfter(state: State, seat: string): string {
  return must(state.seats[(state.seats.indexOf(seat) + 1) % state.seats.length]);
}

export function beginTurn(state: State, seat: string): void {
  state.turn = seat;
  state.turnNumber++;
  state.added = [];
  for (const piece of state.pieces) {
    piece.points = state.stage === 'play' && piece.seat === seat ? fullPoints(state, piece.kind) : 0;
  }
}

export function endTurn(play: Play): void {
  const { state } = play;
  for (const piece of piecesOf(state, state.turn)) {
    piece.stun = Math.max(0, piece.stun - 1);
    piece.heldBy = [];
  }
  let next = state.turn;
  do {
    next = seatAfter(state, next);
    if (next === state.opener && state.round >= state.options.rounds) {
      state.stage = 'over';
      play.emit({ type: 'helicopter-left' });
      return;
    }
    if (next === state.opener) state.round++;
  } while (next !== ZOMBIES && piecesOf(state, next).length === 0);
  beginTurn(state, next);
}

export function endIfNoSurvivors(state: State): void {
  if (allOfKind(state, 'survivor').length === 0) state.stage = 'over';
}

export function hasSurvivor(state: State, seat: string): boolean {
  return piecesOf(state, seat).some(({ kind }) => kind === 'survivor');
}

function resultOf(state: State): Outcome {
  if (state.escaped.length > 0) {
    return {
      winners: unique(state.escaped.map(({ seat }) => seat)),
      ending: 'somebody escaped',
      summary: `${listOf(state.escaped.map(({ name }) => name))} reached the helicopter.`,
    };
  }
  return allOfKind(state, 'survivor').length > 0
    ? { winners: [ZOMBIES], ending: 'the helicopter left', summary: 'The helicopter left empty.' }
    : { winners: [ZOMBIES], ending: 'everyone turned', summary: 'Nobody made it out of the forest.' };
}

function outcomeOf(state: State): Outcome {
  const result = resultOf(state);
  const names = NAMES.filter((_, index) => state.honoured.includes(must(SURVIVOR_SEATS[index])));
  if (names.length === 0) return result;
  return { ...result, summary: `${result.summary} Honours to ${listOf(names)}, who turned and then drew blood.` };
}

function taskOf(state: State): string {
  if (state.stage === 'trees') return 'lay a tree';
  if (state.stage === 'placing') return 'place your pieces';
  if (state.turn === ZOMBIES) return 'hunt the survivors';
  return hasSurvivor(state, state.turn) ? 'run for the helicopter' : 'hunt the survivors, now that you are a zombie';
}

export function status(state: State): Status {
  const { round, turn: seat, turnNumber } = state;
  if (state.stage === 'over') return { round, awaited: [], outcome: outcomeOf(state) };
  return { round, awaited: [{ seat, turn: String(turnNumber), task: taskOf(state) }], outcome: null };
}
