import { seededDice } from '../../../engine/chance/dice.js';
import type { Mark } from '../../../engine/scene.js';
import { groupedBy, sum } from '../../../util/lists.js';
import { counted, listOf } from '../../../util/words.js';
import { describeMob, KINDS, sizeOf } from '../content/zombies.js';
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
  /** "2 wounds on b2" */
  readonly attacks: readonly string[];
  /** The survivors whom those wounds would kill. */
  readonly deaths: readonly string[];
}

export function forecastOf(view: State): Forecast {
  const events: Event[] = [];
  // The map is shared, for the sake of what is cached with it.
  const state: State = { ...structuredClone(view), map: view.map, agenda: activation(KINDS), question: null };
  state.options.reactions = 'standing';
  runAgenda({ state, dice: seededDice(0), emit: (event) => events.push(event), standing: () => '' });

  const steps = events.flatMap((event) =>
    event.type === 'marched'
      ? event.parts.filter(({ blocked }) => !blocked).map(({ to, mob }) => ({ from: event.from, to, mob }))
      : [],
  );
  const attacks = groupedBy(
    events.filter((event) => event.type === 'attacked'),
    ({ at }) => at,
  );
  return {
    marks: steps.map(({ from, to }) => ({ kind: 'way', squares: [from, to], colour: 'red', style: 'planned' })),
    moves: steps.map(({ from, to, mob }) => `${describeMob(mob)} ${from} → ${to}`),
    attacks: [...attacks].map(
      ([at, there]) => `${counted(sum(there.map(({ mob }) => sizeOf(mob))), 'wound')} on ${at}`,
    ),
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
