import { pointOf, squareAt } from '../../../engine/board/grid.js';
import type { Seat } from '../../../engine/events.js';
import type { Faction, LegendEntry, Place, Scene, Token } from '../../../engine/scene.js';
import { groupedBy, unique } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { capitalised } from '../../../util/words.js';
import { ITEMS, isGoods } from '../content/items.js';
import { missionOf } from '../content/missions/list.js';
import { isDown } from '../rules/board.js';
import { goodsOf } from '../rules/carrying.js';
import { layoutOf } from '../rules/layout.js';
import type { Building } from '../rules/map.js';
import { colourOf, sideName, ZOMBIES } from '../rules/sides.js';
import { type Hero, type State } from '../state.js';
import { groundOf } from './ground.js';
import { iconOf, panelsOf } from './panels.js';

const FACTIONS: Readonly<Record<string, Faction>> = Object.fromEntries(
  Object.entries({ zombies: 'hexagon', 'team-1': 'circle', 'team-2': 'square', 'team-3': 'shield' } as const).map(
    ([seat, shape]) => [seat, { colour: colourOf(seat), shape, ...(seat !== ZOMBIES && { name: sideName(seat) }) }],
  ),
);
const DOWN = { icon: 'star-swirl', name: 'down' };
const PIT = { name: 'pit', icon: 'hasty-grave', colour: 'grey' } as const;
const TRUCK = { name: 'truck', icon: 'truck', colour: 'yellow' } as const;
const ZOMBIE_ICON = 'shambling-zombie';
const CODE_LENGTH = 4;
const HOME = 'house';
const DEAD_HERO = 'raise-zombie';

function codeOf(name: string): string {
  return [...name].slice(0, CODE_LENGTH).join('');
}

function placeOf(state: State, building: Building): Place {
  const kinds = state.curses.filter((curse) => curse.building === building.name).map(({ kind }) => kind);
  const [from, to] = [pointOf(building.from), pointOf(building.to)];
  const captionAt = squareAt(Math.floor((from.x + to.x) / 2), Math.max(from.y, to.y));
  return { ...building, captionAt, ...(kinds.length > 0 && { note: kinds.join(', '), alert: true }) };
}

function heroToken(state: State, hero: Hero): Token {
  const { name, at, seat, wounds, health } = hero;
  const goods = goodsOf(hero).map((item) => ({ icon: ITEMS[item].icon, name: item }));
  const steps = state.go?.hero === name ? state.go.steps : 0;
  return {
    at,
    name,
    icon: iconOf(hero),
    faction: seat,
    code: codeOf(name),
    harm: { name: 'wounds', value: wounds, of: health },
    energy: steps > 0 ? { name: 'steps', value: steps, of: steps } : undefined,
    badges: [...(isDown(state, hero) ? [DOWN] : []), ...goods],
    spent: !state.outcome && state.gone.includes(name),
  };
}

function zombieTokens(state: State): Token[] {
  return Array.from(groupedBy(state.zombies, ({ name, at }) => name ?? at).values(), (like): Token => {
    const { at, name, wounds, health } = must(like[0]);
    if (!name) return { at, name: 'zombie', icon: ZOMBIE_ICON, faction: ZOMBIES, count: like.length };
    const harm = { name: 'wounds', value: wounds, of: health };
    return { at, name: `zombie ${name}`, icon: DEAD_HERO, faction: ZOMBIES, code: codeOf(name), harm };
  });
}

function scenery(state: State): Token[] {
  const homes = missionOf(state).showsHomes ? state.teams : [];
  const loot = Array.from(groupedBy(state.loot, ({ at, item }) => at + item).values(), (like): Token => {
    const { at, item } = must(like[0]);
    return { at, name: item, icon: ITEMS[item].icon, colour: isGoods(item) ? 'yellow' : 'white', count: like.length };
  });
  return [
    ...state.pits.map((at) => ({ at, ...PIT })),
    ...homes.map(({ home, seat }) => ({
      at: home,
      name: `${sideName(seat)}’s home`,
      icon: HOME,
      colour: colourOf(seat),
    })),
    ...(state.truck ? [{ at: state.truck, ...TRUCK }] : []),
    ...loot,
  ];
}

/** Only what is on the board now. */
function legendOf(state: State): LegendEntry[] {
  const entries: [boolean | undefined, LegendEntry][] = [
    [layoutOf(state).edges.some(({ kind }) => kind === 'door'), { name: 'Door', edge: 'open-door' }],
    [state.pits.length > 0, { ...PIT, name: 'Pit' }],
    [missionOf(state).showsHomes, { name: 'Home', icon: HOME }],
    [state.truck !== null, { ...TRUCK, name: 'Truck' }],
    [state.heroes.some((hero) => isDown(state, hero)), { ...DOWN, name: 'Down' }],
    [state.zombies.some(({ name }) => name), { name: 'Dead hero', icon: DEAD_HERO, faction: ZOMBIES }],
  ];
  const goods = unique(state.loot.map(({ item }) => item)).filter(isGoods);
  return [
    ...entries.flatMap(([shown, entry]) => (shown ? [entry] : [])),
    ...goods.map((item): LegendEntry => ({ name: capitalised(item), icon: ITEMS[item].icon, colour: 'yellow' })),
  ];
}

export function scene(state: State, seat: Seat | null): Scene {
  const { columns, rows, buildings } = state.map;
  return {
    columns,
    rows,
    title: missionOf(state).title,
    status: state.outcome ? 'Game over' : `Round ${state.round} of ${state.options.rounds}`,
    ...groundOf(state),
    edges: layoutOf(state).edges.map((edge) => (edge.kind === 'door' ? { ...edge, kind: 'open-door' } : edge)),
    places: buildings.map((building) => placeOf(state, building)),
    factions: FACTIONS,
    tokens: [...state.heroes.map((hero) => heroToken(state, hero)), ...zombieTokens(state), ...scenery(state)],
    marks: [],
    cards: panelsOf(state, seat),
    legend: legendOf(state),
  };
}
