import type { Seat } from '../../../engine/events.js';
import type { Card, Icon } from '../../../engine/scene.js';
import { range } from '../../../util/lists.js';
import { capitalised } from '../../../util/words.js';
import { CARDS } from '../content/cards.js';
import { ABILITIES } from '../content/heroes.js';
import { ITEMS } from '../content/items.js';
import { missionOf } from '../content/missions/list.js';
import { heroesOf } from '../rules/board.js';
import { slotsOf } from '../rules/carrying.js';
import { cardsOf } from '../rules/decks.js';
import { sideName, ZOMBIES } from '../rules/sides.js';
import { type Hero, type State } from '../state.js';

export function iconOf({ ability }: Hero): Icon {
  return ability ? ABILITIES[ability].icon : 'person';
}

function nightPanel(state: State): Card {
  const track = { name: 'round', value: state.round, of: state.options.rounds };
  return { title: 'Night', icon: 'moon', track, lines: missionOf(state).standings(state) };
}

/** The viewer's own cards by name, and how many each of the others holds. */
function handsPanel(state: State, viewer: Seat | null): Card {
  const own = viewer && state.hands[viewer] ? cardsOf(state, viewer) : [];
  const items = own.map((card) => ({ icon: CARDS[card].icon, name: CARDS[card].name }));
  const lines = Object.entries(state.hands).flatMap(([seat, { length }]) =>
    length > 0 && seat !== viewer ? `${seat === ZOMBIES ? 'Zombies' : sideName(seat)}: ${length}` : [],
  );
  return {
    title: 'Cards held',
    icon: 'poker-hand',
    slots: items.length > 0 ? [{ name: 'Yours', items }] : [],
    lines: items.length + lines.length > 0 ? lines : ['None'],
  };
}

function heroPanel(state: State, hero: Hero): Card {
  const { name, seat, ability, items, wounds, health } = hero;
  const slots = range(slotsOf(hero)).map((slot) => {
    const item = items[slot];
    return item ? { icon: ITEMS[item].icon, name: ITEMS[item].name } : null;
  });
  return {
    title: name,
    icon: iconOf(hero),
    faction: seat,
    lines: ability ? [capitalised(ABILITIES[ability].text)] : [],
    harm: { name: 'wounds', value: wounds, of: health },
    slots: state.mission || items.length > 0 ? [{ name: 'Items', items: slots }] : [],
    active: !state.outcome && (state.go ? state.go.hero === name : state.turn === seat && !state.gone.includes(name)),
  };
}

export function panelsOf(state: State, seat: Seat | null): Card[] {
  const heroes = state.teams.flatMap((team) => heroesOf(state, team.seat)).map((hero) => heroPanel(state, hero));
  return state.mission ? [...heroes, nightPanel(state), handsPanel(state, seat)] : heroes;
}
