// The option `newcomers`: a seat whose last survivor has died gets another, and the team pays for it in zombies.

import { leastBy } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { figureOf, type Play } from '../events.js';
import type { Car, State, Step, Survivor } from '../state.js';
import { namesOf, survivorsOf, zombiesAt } from './board.js';
import { carOf, PASSENGERS } from './cars.js';
import { readyToPlay, recruited } from './party.js';
import { spawnsAt } from './spawning.js';

/** The seats that will get a newcomer as the next round begins. */
export function seatsOwedNewcomer(state: State): string[] {
  if (!state.options.newcomers || state.ending || state.round >= state.mission.rounds) return [];
  return state.seats.filter((seat) => survivorsOf(state, seat).length === 0);
}

/** For each newcomer, every spawn zone draws again. */
export function pursuit(play: Play): Step[] {
  const { state } = play;
  const steps = seatsOwedNewcomer(state).flatMap(() => spawnsAt(state.spawns));
  if (steps.length > 0) play.emit({ type: 'pursued', cards: steps.length });
  return steps;
}

function carWithRoom(state: State, friend: Survivor): Car | undefined {
  const car = carOf(state, friend);
  return car && car.passengers.length < PASSENGERS ? car : undefined;
}

/**
 * The friend whom a newcomer joins: one with the fewest zombies round them, and of those one who will not drive off
 * without the newcomer.
 */
function hostIn(state: State): Survivor {
  const isFull = (friend: Survivor): boolean => !!carOf(state, friend) && !carWithRoom(state, friend);
  return must(leastBy(state.survivors, (friend) => 2 * zombiesAt(state, friend.at) + Number(isFull(friend))));
}

export function welcomeNewcomer(play: Play, seat: string): void {
  const { state } = play;
  const host = hostIn(state);
  const taken = [...state.fallenBefore, ...namesOf([...state.dead, ...state.survivors])];
  const newcomer = readyToPlay({ ...recruited(taken), at: host.at, wounds: 0 }, seat);
  carWithRoom(state, host)?.passengers.push(newcomer.name);
  state.survivors.push(newcomer);
  play.emit({ type: 'joined', who: figureOf(newcomer) }, { affects: [seat] });
}
