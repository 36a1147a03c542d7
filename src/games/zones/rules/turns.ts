import type { Awaited, Status } from '../../../engine/game.js';
import { listOf } from '../../../util/words.js';
import type { Play } from '../events.js';
import { type Question, type State, type Step } from '../state.js';
import { namesOf, survivorsOf } from './board.js';
import { endingOf, outcomeOf } from './goal.js';
import { eventsOfRound } from './mission-events.js';
import { seatsOwedNewcomer, welcomeNewcomer } from './newcomers.js';
import { requestBy, requestTo, taskOfRequest } from './trading.js';

export function seatsToAct(state: State): string[] {
  const seats = state.seats.filter((seat) => survivorsOf(state, seat).some(({ done }) => !done));
  return state.options.order === 'strict' ? seats.slice(0, 1) : seats;
}

export function newRound(play: Play): Step[] {
  const { state } = play;
  state.noise = [];
  // A goal to survive is met as its round ends, even if that is the last.
  state.ending =
    endingOf({ ...state, round: state.round + 1 }) ?? (state.round >= state.mission.rounds ? 'time' : null);
  if (state.ending) return [];
  const emptySeats = seatsOwedNewcomer(state);
  state.round++;
  state.seats.push(...state.seats.splice(0, 1));
  for (const survivor of state.survivors) Object.assign(survivor, { spent: 0, used: [], done: false });
  for (const survivor of state.survivors) delete survivor.hasAsked;
  play.emit({ type: 'round-began', round: state.round, of: state.mission.rounds });
  for (const seat of emptySeats) welcomeNewcomer(play, seat);
  return eventsOfRound(state, state.round);
}

/** To follow "Your turn to". */
function taskOf({ step }: Question): string {
  if (step.do === 'march') return `choose where the odd zombies on ${step.from} go`;
  return step.do === 'hits' ? 'choose who is wounded' : `choose the card that ${step.name} loses`;
}

/** What a seat must choose before it does anything else, to follow "Your turn to". */
export function choiceFor(state: State, seat: string): string | undefined {
  if (state.question) return taskOf(state.question);
  const request = requestTo(state, seat);
  return request && taskOfRequest(request);
}

function awaitedIn(state: State): Awaited[] {
  const { ending, question, round } = state;
  if (ending) return [];
  const toAct = seatsToAct(state);
  const choice = { offTurn: true, unfinished: toAct };
  if (question) return [{ seat: question.seat, turn: `${round} choice`, task: taskOf(question), ...choice }];
  return state.seats.flatMap((seat) => {
    const request = requestTo(state, seat);
    if (request)
      return {
        seat,
        turn: `${round} asked by ${request.name}`,
        task: taskOfRequest(request),
        ...choice,
        isRequest: true,
      };
    if (!toAct.includes(seat) || requestBy(state, seat)) return [];
    return { seat, turn: String(round), task: `play ${listOf(namesOf(survivorsOf(state, seat)))}` };
  });
}

export function status(state: State): Status {
  return { round: state.round, awaited: awaitedIn(state), outcome: outcomeOf(state) };
}
