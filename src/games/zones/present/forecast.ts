import type { Square } from '../../../engine/board/grid.js';
import { seededDice } from '../../../engine/chance/dice.js';
import type { Mark } from '../../../engine/scene.js';
import { groupedBy, sum } from '../../../util/lists.js';
import { oncePer } from '../../../util/memo.js';
import { counted, listOf } from '../../../util/words.js';
import { describeMob, kindsOf, type Mob, mobWithout, recounted, sizeOf } from '../content/zombies.js';
import type { Event } from '../events.js';
import { runAgenda } from '../rules/agenda.js';
import { namesOf } from '../rules/board.js';
import { activation } from '../rules/zombies.js';
import { copyOf, type State } from '../state.js';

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
}

function stepsIn(events: readonly Event[]): Journey[] {
  return events.flatMap((event) =>
    event.type === 'marched'
      ? event.parts.filter(({ blocked }) => !blocked).map(({ to, mob }) => ({ way: [event.from, to], mob }))
      : [],
  );
}

/** Adds the steps of a later action to the journeys that led to them, so that each zombie is listed once. */
function withLaterSteps(journeys: readonly Journey[], steps: readonly Journey[]): Journey[] {
  const rest = steps.map((step) => ({ ...step }));
  const joined = journeys.flatMap(({ way, mob }) => {
    let staying = mob;
    const onward = rest
      .filter((step) => step.way[0] === way.at(-1))
      .map((step) => {
        const going = recounted(staying, (count, kind) => Math.min(count, step.mob[kind] ?? 0));
        [staying, step.mob] = [mobWithout(staying, going), mobWithout(step.mob, going)];
        return { way: [...way, ...step.way.slice(1)], mob: going };
      });
    return [{ way, mob: staying }, ...onward];
  });
  return [...joined, ...rest].filter(({ mob }) => sizeOf(mob) > 0);
}

function forecast(view: State): Forecast {
  const state: State = { ...copyOf(view), options: { ...view.options, reactions: 'standing' }, question: null };
  const actions = activation(state, kindsOf(state.mission)).map((step) => {
    const events: Event[] = [];
    state.agenda = [step];
    runAgenda({ state, dice: seededDice(0), emit: (event) => events.push(event), standing: () => '' });
    return events;
  });

  const events = actions.flat();
  const journeys = actions.map(stepsIn).reduce(withLaterSteps);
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

export const forecastOf = oncePer(forecast);

export function forecastLines({ moves, attacks, deaths }: Forecast): string[] {
  const killing = deaths.length > 0 ? `, killing ${listOf(deaths)}` : '';
  const more = moves.length - MOST_MOVES;
  const shown = [...moves.slice(0, MOST_MOVES), ...(more > 0 ? [`and ${more} more`] : [])];
  return [
    ...(attacks.length > 0 ? [`As things stand, zombies would deal ${listOf(attacks)}${killing}.`] : []),
    ...(moves.length > 0 ? [`Zombies would move: ${shown.join('; ')}.`] : []),
  ];
}
