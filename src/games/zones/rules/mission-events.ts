import type { Square } from '../../../engine/board/grid.js';
import { must } from '../../../util/result.js';
import type { Play } from '../events.js';
import type { MissionEvent, State, Step, StepOf } from '../state.js';
import { addNoise, objectivesAt } from './board.js';
import { openDoor } from './doors.js';
import { bringOn, spawnsAt } from './spawning.js';

function stepsFor({ mission }: State, isDue: (event: MissionEvent) => boolean): Step[] {
  return mission.events.flatMap((event, index): Step[] => (isDue(event) ? [{ do: 'event', index }] : []));
}

/** Those that happen as a round begins. */
export function eventsOfRound(state: State, now: number): Step[] {
  return stepsFor(
    state,
    ({ round, every }) => !!round && now >= round && (every ? (now - round) % every : now - round) === 0,
  );
}

/** Those that taking an objective in this zone would set off. Where there are several, the last does. */
export function eventsOfObjective(state: State, zone: Square): Step[] {
  return objectivesAt(state, zone).length === 1 ? stepsFor(state, ({ objective }) => objective === zone) : [];
}

export function happen(play: Play, { index }: StepOf<'event'>): Step[] {
  const { state } = play;
  const { text, at, zombies = {}, noise, spawns, opens } = must(state.mission.events[index]);
  play.dice.reveal();
  play.emit({ type: 'happened', text, opens });
  const woken = opens ? spawnsAt(openDoor(state, ...opens)) : [];
  if (!at) return woken;
  if (noise) addNoise(state, at, 'a noise', noise);
  if (spawns && !state.spawns.includes(at)) state.spawns.push(at);
  return [...bringOn(play, [{ zone: at, wanted: zombies, manhole: false }]), ...woken];
}
