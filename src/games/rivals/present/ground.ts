import { pointOf, type Square, squareAt } from '../../../engine/board/grid.js';
import type { Ground, Scene } from '../../../engine/scene.js';
import { range } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { missionOf } from '../content/missions/list.js';
import { isCursed } from '../rules/board.js';
import { layoutOf } from '../rules/layout.js';
import { colourOf } from '../rules/sides.js';
import type { State } from '../state.js';

const FLOORS = ['carpet', 'tile', 'wood'] as const;
/** The rings of squares round the edge of town that are green. */
const VERGE = 2;
const KEYS = 'abcdefghijklmnopqrstuvwxyz';

/** Pieces hide the sign of the truck or a home, so its ground is marked too. */
function landmarkAt({ mission, teams, truck }: State, square: Square): Pick<Ground, 'tint'> {
  const owner = missionOf({ mission }).showsHomes ? teams.find(({ home }) => home === square) : undefined;
  return owner ? { tint: colourOf(owner.seat) } : square === truck ? { tint: 'yellow' } : {};
}

function groundAt(state: State, square: Square): Ground {
  const { buildings, columns, rows } = state.map;
  const building = layoutOf(state).buildingAt(square);
  if (!building) {
    const { x, y } = pointOf(square);
    const outskirts = Math.min(x, y, columns - 1 - x, rows - 1 - y) < VERGE && buildings.length > 1;
    return {
      look: state.pits.includes(square) ? 'dirt' : outskirts ? 'grass' : 'paving',
      ...landmarkAt(state, square),
    };
  }
  const [dark, seized] = [isCursed(state, square, 'dark'), isCursed(state, square, 'seized')];
  return {
    look: must(FLOORS[buildings.findIndex(({ name }) => name === building.name) % FLOORS.length]),
    name: [dark && 'dark', seized && 'seized'].filter(Boolean).join(' and ') || 'indoors',
    ...(dark && { dark }),
    ...(seized && { tint: 'green' }),
  };
}

/** Buildings under a card are captioned as such, so the ground needs no legend. */
export function groundOf(state: State): Pick<Scene, 'terrain' | 'grounds'> {
  const { columns, rows } = state.map;
  const keys = new Map<string, string>();
  const grounds: Record<string, Ground> = {};
  const keyOf = (ground: Ground): string => {
    const kind = `${ground.look} ${ground.name} ${ground.tint}`;
    const key = keys.get(kind) ?? KEYS.charAt(keys.size);
    keys.set(kind, key);
    grounds[key] = ground;
    return key;
  };
  const rowOf = (y: number): string =>
    range(columns)
      .map((x) => keyOf(groundAt(state, squareAt(x, y))))
      .join('');
  return { terrain: range(rows).reverse().map(rowOf), grounds };
}
