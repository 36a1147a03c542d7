import type { Seat } from '../../../engine/events.js';
import { range } from '../../../engine/lists.js';
import type { Card, Icon } from '../../../engine/scene.js';
import { capitalised, counted } from '../../../engine/words.js';
import { heroesOf } from '../board.js';
import { slotsOf } from '../carrying.js';
import { CARDS } from '../content/cards.js';
import { ABILITIES } from '../content/heroes.js';
import { ITEMS } from '../content/items.js';
import { cardsOf, handOf } from '../decks.js';
import { DEATHS_THAT_LOSE } from '../goals.js';
import { sideName } from '../names.js';
import { type Hero, type State, ZOMBIES } from '../state.js';

export const ZOMBIE_ICON = 'shambling-zombie';

export function iconOf({ ability }: Hero): Icon {
  return ability ? ABILITIES[ability].icon : 'person';
}

/** How the mission stands, in a line. */
export function scoreOf({ mission, teams, kills, deaths, options }: State): string | undefined {
  if (mission === 'hold-out') return `Kills: ${kills} of ${options.kills}. Dead: ${deaths} of ${DEATHS_THAT_LOSE}`;
  if (mission !== 'supply-run') return undefined;
  return `Crates: ${teams.map(({ seat, crates }) => `${sideName(seat)} ${crates}`).join(', ')}`;
}

function nightPanel(state: State): Card {
  const { round, options, teams } = state;
  const hands = teams.map(({ seat }) => `${sideName(seat)} ${handOf(state, seat).length}`);
  return {
    title: 'Night',
    icon: 'moon',
    track: { name: 'rounds', value: round, of: options.rounds },
    lines: [scoreOf(state) ?? [], `Cards: ${hands.join(', ')}`].flat(),
  };
}

function zombiesPanel(state: State): Card {
  const cards = state.mission ? `, ${counted(handOf(state, ZOMBIES).length, 'card')}` : '';
  return {
    title: 'Zombies',
    icon: ZOMBIE_ICON,
    faction: ZOMBIES,
    lines: [`${state.zombies.length} on the board${cards}`],
    active: !state.outcome && state.turn === ZOMBIES,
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

function handPanel(state: State, seat: Seat): Card[] {
  const items = cardsOf(state, seat).map((card) => ({ icon: CARDS[card].icon, name: CARDS[card].name }));
  return items.length > 0 ? [{ title: 'Your hand', icon: 'poker-hand', slots: [{ name: 'Cards', items }] }] : [];
}

export function panelsOf(state: State, seat: Seat | null): Card[] {
  return [
    ...(state.mission ? [nightPanel(state)] : []),
    zombiesPanel(state),
    ...state.teams.flatMap((team) => heroesOf(state, team.seat)).map((hero) => heroPanel(state, hero)),
    ...(seat ? handPanel(state, seat) : []),
  ];
}
