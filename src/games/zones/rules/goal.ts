import type { Square } from '../../../engine/board/grid.js';
import type { Outcome } from '../../../engine/game.js';
import { capitalised, counted, listOf } from '../../../util/words.js';
import type { Car, State, Survivor } from '../state.js';
import { namesOf, zombiesAt } from './board.js';
import { carOf } from './cars.js';
import { suppliesCarried } from './inventory.js';

interface Task {
  readonly text: string;
  readonly done: boolean;
}

/** The parts of the goal, which must all hold at once. */
function tasksOf(state: State): Task[] {
  const { goal } = state.mission;
  if (!goal) return [];
  const { objectives, spawns, survivors } = state;
  const tasks: Task[] = [];
  if (goal.objectives) {
    const text = objectives.length > 0 ? `take ${counted(objectives.length, 'objective')}` : 'take the objectives';
    tasks.push({ text, done: objectives.length === 0 });
  }
  if (goal.supplies > 0) {
    const found = suppliesCarried(state);
    tasks.push({ text: `carry supplies (${found} of ${goal.supplies})`, done: found >= goal.supplies });
  }
  if (goal.spawns) {
    tasks.push({ text: `burn ${counted(spawns.length, 'spawn zone')} with molotovs`, done: spawns.length === 0 });
  }
  const { kills, survive, exit, byCar } = goal;
  if (kills) tasks.push({ text: `kill zombies (${state.kills} of ${kills})`, done: state.kills >= kills });
  if (survive) tasks.push({ text: `hold out until round ${survive} ends`, done: state.round > survive });
  if (exit) {
    const isOut = (survivor: Survivor): boolean => survivor.at === exit && (!byCar || !!carOf(state, survivor));
    tasks.push({
      text: byCar ? `drive everyone to ${exit}` : `get everyone to ${exit} and clear it`,
      done: survivors.every(isOut) && (byCar || zombiesAt(state, exit) === 0),
    });
  }
  return tasks;
}

/** "Take 2 objectives, then get everyone to e2 and clear it." */
export function whatRemains(state: State): string {
  const tasks = tasksOf(state).filter(({ done }) => !done);
  return tasks.length > 0 ? `${capitalised(tasks.map(({ text }) => text).join(', then '))}.` : 'Survive while you can.';
}

export function endingOf(state: State): State['ending'] {
  const { goal, losses = Number.POSITIVE_INFINITY } = state.mission;
  if (goal && state.dead.some(({ friendly }) => friendly)) return 'friendly-fire';
  if (state.survivors.length === 0) return 'all-dead';
  if (state.dead.length > losses) return 'losses';
  // A shot hits friends before the zombies that it clears. The last car to reach an exit has won before it hits anyone.
  if (!goal?.byCar && state.agenda.some((step) => 'friendly' in step && step.friendly)) return null;
  return goal && tasksOf(state).every(({ done }) => done) ? 'won' : null;
}

/** Whether the mission is won the moment that a car gets to a zone. */
export function winsByDriving(state: State, car: Car, to: Square): boolean {
  const survivors = state.survivors.map((each) => (carOf(state, each) === car ? { ...each, at: to } : each));
  return !!state.mission.goal?.byCar && endingOf({ ...state, survivors }) === 'won';
}

export function outcomeOf({ ending, seats, survivors, dead, mission }: State): Outcome | null {
  const fallen = listOf(namesOf(dead));
  switch (ending) {
    case 'won':
      return {
        winners: seats.toSorted(),
        ending: 'the goal was met',
        summary: `${listOf(namesOf(survivors))} completed the mission.${fallen && ` ${fallen} did not make it.`}`,
      };
    case 'all-dead':
      return { winners: [], ending: 'everyone died', summary: 'The last survivor has fallen.' };
    case 'losses':
      return { winners: [], ending: 'too many died', summary: `The mission cannot go on without ${fallen}.` };
    case 'friendly-fire':
      return {
        winners: [],
        ending: 'a friend was killed',
        summary: `The survivors killed ${listOf(namesOf(dead.filter(({ friendly }) => friendly)))}, and the mission is lost.`,
      };
    case 'time':
      return {
        winners: [],
        ending: 'time ran out',
        summary: `Time ran out after ${counted(mission.rounds, 'round')}.`,
      };
    case null:
      return null;
  }
}
