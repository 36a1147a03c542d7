import type { Square } from '../../../engine/board/grid.js';
import { seededDice } from '../../../engine/chance/dice.js';
import type { Mark } from '../../../engine/scene.js';
import { groupedBy, sum } from '../../../util/lists.js';
import { counted, listOf } from '../../../util/words.js';
import { describeMob, KINDS, type Mob, sizeOf } from '../content/zombies.js';
import type { Event } from '../events.js';
import { runAgenda } from '../rules/agenda.js';
import { namesOf } from '../rules/board.js';
import { activation } from '../rules/zombies.js';
import type { State } from '../state.js';

const MOST_MOVES = 6;

/** What the known zombies would do if the round ended now, before any spawn and with default standing orders. */
interface Forecast {
  readonly marks: readonly Mark[];
  /** "2 walkers c2 → b2" */
  readonly moves: readonly string[];
  /** "2 hits on b2". A vest or a skill may stop one from wounding. */
  readonly attacks: readonly string[];
  /** The survivors whom those hits would kill. */
  readonly deaths: readonly string[];
}

/** Some zombies, and the zones through which they go. */
interface Journey {
  readonly way: readonly Square[];
  readonly mob: Mob;
  /** They have taken their second step. */
  readonly isDone?: boolean;
}

function stepsIn(events: readonly Event[]): Journey[] {
  return events.flatMap((event) =>
    event.type === 'marched'
      ? event.parts.filter(({ blocked }) => !blocked).map(({ to, mob }) => ({ way: [event.from, to], mob }))
      : [],
  );
}

/** Adds a runners' second step to the journeys that brought them to its start, so that each runner is listed once. */
function withSecondStep(journeys: readonly Journey[], step: Journey): Journey[] {
  let runners = step.mob.runner ?? 0;
  const joined = journeys.flatMap(({ way, mob, isDone }): Journey[] => {
    const going = !isDone && way[1] === step.way[0] ? Math.min(runners, mob.runner ?? 0) : 0;
    runners -= going;
    return [
      { way, mob: { ...mob, runner: (mob.runner ?? 0) - going }, isDone },
      { way: [...way, ...step.way.slice(1)], mob: { runner: going }, isDone: true },
    ];
  });
  return [...joined, { way: step.way, mob: { runner: runners }, isDone: true }].filter(({ mob }) => sizeOf(mob) > 0);
}

export function forecastOf(view: State): Forecast {
  // The map is shared, for the sake of what is cached with it.
  const state: State = { ...structuredClone(view), map: view.map, question: null };
  state.options.reactions = 'standing';
  const [first = [], second = []] = activation(KINDS).map((step) => {
    const events: Event[] = [];
    state.agenda = [step];
    runAgenda({ state, dice: seededDice(0), emit: (event) => events.push(event), standing: () => '' });
    return events;
  });

  const events = [...first, ...second];
  const journeys = stepsIn(second).reduce(withSecondStep, stepsIn(first));
  const attacks = groupedBy(
    events.filter((event) => event.type === 'attacked'),
    ({ at }) => at,
  );
  return {
    marks: stepsIn(events).map(({ way }) => ({ kind: 'way', squares: way, colour: 'red', style: 'planned' })),
    moves: journeys.map(({ way, mob }) => `${describeMob(mob)} ${way.join(' → ')}`),
    attacks: [...attacks].map(([at, there]) => `${counted(sum(there.map(({ mob }) => sizeOf(mob))), 'hit')} on ${at}`),
    deaths: namesOf(state.dead.slice(view.dead.length)),
  };
}

export function forecastLines({ moves, attacks, deaths }: Forecast): string[] {
  const killing = deaths.length > 0 ? `, killing ${listOf(deaths)}` : '';
  const more = moves.length - MOST_MOVES;
  const shown = [...moves.slice(0, MOST_MOVES), ...(more > 0 ? [`and ${more} more`] : [])];
  return [
    ...(attacks.length > 0 ? [`As things stand, zombies would deal ${listOf(attacks)}${killing}.`] : []),
    ...(moves.length > 0 ? [`Zombies would move: ${shown.join('; ')}.`] : []),
  ];
}
