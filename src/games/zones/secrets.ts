import type { Square } from '../../engine/board/grid.js';
import { unique, without } from '../../util/lists.js';
import { partsOf, searchDeck } from './content/cards.js';
import type { Event, Play, Position } from './events.js';
import { carried } from './rules/inventory.js';
import { inSightOf } from './rules/map.js';
import type { State } from './state.js';

export function zonesInSight(state: State): Square[] {
  return unique(state.survivors.flatMap(({ at }) => inSightOf(state.map, at)));
}

/** Whether the players know what is in a zone. */
export function isShown(state: State, zone: Square): boolean {
  return !state.options.fog || state.survivors.some(({ at }) => inSightOf(state.map, at).includes(zone));
}

/** Emits an event that the players hear of only if they can see its zone. */
export function emitAt(play: Play, zone: Square, event: Event): void {
  play.emit(event, isShown(play.state, zone) ? undefined : { seenBy: [] });
}

/** The same for every seat: no decks, of events only what sets them off, and in fog nothing of the zombies that nobody sees. */
export function view(state: State): State {
  const events = state.mission.events.map(({ round, every, objective }) => ({ round, every, objective, text: '' }));
  const open: State = {
    ...state,
    mission: { ...state.mission, events },
    searchDeck: { stacked: [], finite: false, pile: [], discards: [] },
    spawnDeck: { stacked: [], finite: false, pile: [] },
  };
  if (!state.options.fog) return open;
  const zombies = Object.fromEntries(Object.entries(state.zombies).filter(([zone]) => isShown(state, zone)));
  return { ...open, zombies, agenda: [] };
}

/** Assumes the standard decks, less the cards that survivors carry, and no zombies in the fog. */
export function imagine({ view: known }: Position): State {
  const state = structuredClone(known);
  state.searchDeck.pile = without(searchDeck(state.mission), state.survivors.flatMap(carried).flatMap(partsOf));
  return state;
}
