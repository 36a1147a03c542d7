import { SIDES, type Square, squareAt, stepFrom } from '../../../engine/board/grid.js';
import type { Edge, Ground, LegendEntry, Scene, Token } from '../../../engine/scene.js';
import { range } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { LEVELS } from '../content/levels.js';
import { dangerRank } from '../rules/experience.js';
import { doorBetween, groundAt, isRoom, isWater, isZone, joined, sizeOfMap, zonesOf } from '../rules/map.js';
import { seatsToAct } from '../rules/turns.js';
import { isShown } from '../secrets.js';
import type { Door, State, ZoneMap } from '../state.js';
import { carTokens, factionsOf, survivorCards, survivorTokens, zombieTokens } from './figures.js';
import { forecastOf } from './forecast.js';

const FLOORS = ['wood', 'tile', 'carpet'] as const;
const DOORS: Readonly<Record<Door['state'], Edge['kind']>> = {
  open: 'open-door',
  closed: 'door',
  unlocked: 'door',
  locked: 'locked-door',
};

function groundOf(state: State, zone: Square): Ground {
  if (isWater(state.map, zone)) return { look: 'water', name: 'water' };
  if (!isZone(state.map, zone)) return { look: 'roof', name: 'solid block' };
  const floor = must(FLOORS[groundAt(state.map, zone).charCodeAt(0) % FLOORS.length]);
  const room = isRoom(state.map, zone);
  const [exit, spawn, dark] = [state.mission.goal?.exit === zone, state.spawns.includes(zone), !isShown(state, zone)];
  return {
    look: room ? floor : 'street',
    name: `${dark ? 'unseen ' : ''}${room ? 'room' : 'street'}`,
    tint: spawn ? 'red' : exit ? 'green' : undefined,
    dark,
  };
}

function terrainOf(state: State): Pick<Scene, 'terrain' | 'grounds'> {
  const { columns, rows } = sizeOfMap(state.map);
  const keys = new Map<string, string>();
  const grounds: Record<string, Ground> = {};
  const keyOf = (zone: Square): string => {
    const ground = groundOf(state, zone);
    const key = keys.get(JSON.stringify(ground)) ?? keys.size.toString(36);
    keys.set(JSON.stringify(ground), key);
    grounds[key] = ground;
    return key;
  };
  const terrain = range(rows).map((row) =>
    range(columns)
      .map((column) => keyOf(squareAt(column, rows - 1 - row)))
      .join(''),
  );
  return { terrain, grounds };
}

/** Every wall and door borders a room, so only rooms are looked at. An edge between two rooms is given once. */
function edgesOf(map: ZoneMap): Edge[] {
  return zonesOf(map)
    .filter((zone) => isRoom(map, zone))
    .flatMap((at) =>
      SIDES.flatMap((side): Edge[] => {
        const next = stepFrom(sizeOfMap(map), at, side);
        if (!next) return [{ at, side, kind: 'wall' }];
        if (isRoom(map, next) && (side === 'south' || side === 'west')) return [];
        const door = doorBetween(map, at, next);
        if (door) return [{ at, side, kind: DOORS[door.state] }];
        return joined(map, at).includes(next) ? [] : [{ at, side, kind: 'wall' }];
      }),
    );
}

function sceneryOf(state: State): Token[] {
  const { mission, spawns, manholes, objectives, noise } = state;
  const exit = mission.goal?.exit;
  return [
    ...(exit ? [{ at: exit, name: 'exit', icon: 'exit-door', colour: 'white' } as const] : []),
    ...spawns.map((at): Token => ({ at, name: 'spawn zone', icon: 'biohazard', colour: 'red' })),
    ...manholes.map((at): Token => ({ at, name: 'manhole', icon: 'hole-ladder', colour: 'grey' })),
    ...objectives.map(({ at, unlocks, gives }): Token => {
      if (unlocks) return { at, name: 'key', icon: 'key', colour: 'yellow' };
      return gives
        ? { at, name: `crate (${gives})`, icon: 'wooden-crate', colour: 'yellow' }
        : { at, name: 'objective', icon: 'flying-flag', colour: 'yellow' };
    }),
    ...carTokens(state),
    ...noise.map(({ at, count }): Token => ({ at, name: 'noise', icon: 'sound-waves', colour: 'orange', count })),
  ];
}

function legendOf(tokens: readonly Token[], edges: readonly Edge[]): LegendEntry[] {
  const entries = tokens.map(({ name, icon, faction, colour }) => ({
    name: name.replace(/ \(.*/, ''),
    icon,
    faction,
    colour,
  }));
  const icons = [...new Map(entries.map((entry) => [entry.name, entry])).values()];
  const locked = edges.some(({ kind }) => kind === 'locked-door');
  return locked ? [...icons, { name: 'locked', edge: 'locked-door' }] : icons;
}

/** A seat that has yet to end its turn is shown where the zombies would go. */
export function scene(view: State, seat: string | null): Scene {
  const { mission, round, ending, question } = view;
  const others = [...zombieTokens(view), ...sceneryOf(view)];
  const edges = edgesOf(view.map);
  const planning = seat !== null && !ending && !question && seatsToAct(view).includes(seat);
  const danger = must(LEVELS[dangerRank(view)]).colour;
  return {
    ...sizeOfMap(view.map),
    title: mission.title,
    status: ending ? `Mission ${ending === 'won' ? 'won' : 'lost'}` : `Round ${round} of ${mission.rounds} · ${danger}`,
    ...terrainOf(view),
    edges,
    places: [],
    factions: factionsOf(view),
    tokens: [...survivorTokens(view), ...others],
    marks: planning ? forecastOf(view).marks : [],
    cards: survivorCards(view),
    legend: legendOf(others, edges),
  };
}
