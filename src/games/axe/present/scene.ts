import type { Cell } from '../../../engine/board/cells.js';
import { NOWHERE } from '../../../engine/board/cells.js';
import { SIDES, type Side } from '../../../engine/board/grid.js';
import type { Card, Colour, Edge, Faction, Ground, Place, Scene, Token } from '../../../engine/scene.js';
import { range } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { capitalised, counted } from '../../../util/words.js';
import type { Piece } from '../rules/board.js';
import {
  BOARD,
  CELLS,
  cellsIn,
  cellsInRow,
  middleOf,
  OUTSIDE,
  RIM,
  ROOMS,
  type Room,
  roomName,
  roomOf,
  squareOf,
} from '../rules/house.js';
import { KIND_NAMES, TEAM_NAMES } from '../rules/names.js';
import { isOriginalWall } from '../rules/walls.js';
import { isOverrun, type World, worldOf } from '../rules/world.js';
import { type Kind, type State, TEAM_OF, type Team } from '../state.js';

export const COLOURS: Readonly<Record<Team, Colour>> = { zombies: 'green', campbells: 'blue', madmen: 'orange' };

const ICONS: Readonly<Record<Kind, string>> = {
  zombie: 'shambling-zombie',
  pack: 'raise-zombie',
  campbell: 'farmer',
  madman: 'battered-axe',
};

const FACTIONS: Readonly<Record<Kind, Faction>> = {
  zombie: { colour: COLOURS.zombies, shape: 'hexagon' },
  pack: { colour: 'purple', shape: 'square' },
  campbell: { colour: COLOURS.campbells, shape: 'circle' },
  madman: { colour: COLOURS.madmen, shape: 'diamond' },
};

/** A capital letter is the same ground in an overrun room. */
const GROUNDS: Readonly<Record<string, Ground>> = {
  w: { look: 'wood' },
  t: { look: 'tile' },
  g: { look: 'grass' },
  r: { look: 'paving', name: 'rim' },
  W: { look: 'wood', tint: 'red', name: 'overrun' },
  T: { look: 'tile', tint: 'red', name: 'overrun' },
  G: { look: 'grass', tint: 'red', name: 'overrun' },
  R: { look: 'paving', tint: 'red', name: 'rim, overrun' },
};

const ORIGINAL_WALLS = CELLS.flatMap((cell) =>
  [0, 1].flatMap((heading): Edge[] =>
    isOriginalWall(cell, heading) ? [{ at: squareOf(cell), side: SIDES[heading] as Side, kind: 'wall' }] : [],
  ),
);

function groundOf(world: World, cell: Cell): string {
  const room = roomOf(cell);
  if (room === NOWHERE) return ' ';
  const key = room === OUTSIDE ? (RIM.has(cell) ? 'r' : 'g') : room % 2 === 0 ? 'w' : 't';
  return isOverrun(world, room) ? key.toUpperCase() : key;
}

function edgesOf({ walls }: State): Edge[] {
  const changed = walls.map(
    ({ at, side, change }): Edge => ({ at, side, kind: change === 'built' ? change : 'broken' }),
  );
  const isIntact = (wall: Edge): boolean => !changed.some(({ at, side }) => at === wall.at && side === wall.side);
  return [...ORIGINAL_WALLS.filter(isIntact), ...changed];
}

function placeOf(world: World, room: Room): Place {
  const cells = cellsIn(room);
  return {
    name: capitalised(roomName(room)),
    from: room === OUTSIDE ? 'a1' : squareOf(must(cells[0])),
    to: room === OUTSIDE ? 'ao41' : squareOf(must(cells.at(-1))),
    captionAt: middleOf(room),
    note: `${world.board.crowdIn(room)}/${world.options.threshold}`,
    alert: isOverrun(world, room),
  };
}

function tokenOf({ turn, ending, steps }: World, { kind, name, cell, acted }: Piece): Token {
  const isDone = !ending && TEAM_OF[kind] === turn && acted;
  const mayStep = kind === 'campbell' && steps > 0;
  return {
    at: squareOf(cell),
    name: name ? `${KIND_NAMES[kind]} ${name}` : KIND_NAMES[kind],
    icon: ICONS[kind],
    faction: kind,
    code: name,
    spent: isDone && !mayStep,
    badges: isDone && mayStep ? [{ icon: 'shotgun-rounds', name: 'deed done' }] : undefined,
  };
}

function cardsOf({ board, turn, ending, steps, escaped, options, victims, allied }: World): Card[] {
  const toll = (dead: number): string | false => options.victims > 0 && `${dead} of ${options.victims} victims`;
  const card = (kind: Kind, ...lines: (string | false)[]): Card => ({
    title: capitalised(TEAM_NAMES[TEAM_OF[kind]]),
    icon: ICONS[kind],
    faction: kind,
    lines: lines.filter((line) => line !== false),
    active: !ending && turn === TEAM_OF[kind],
  });
  const count = (kind: Kind): number => board.all(kind).length;
  return [
    card('zombie', counted(count('zombie'), 'zombie'), counted(count('pack'), 'pack'), toll(victims.zombies)),
    card(
      'campbell',
      `${count('campbell')} left`,
      escaped > 0 && `${escaped} escaped`,
      !ending && turn === 'campbells' && counted(steps, 'step'),
    ),
    card('madman', `${count('madman')} left`, !allied && toll(victims.madmen)),
  ];
}

export function scene(state: State): Scene {
  const world = worldOf(state);
  const rowOf = (y: number): string =>
    cellsInRow(y)
      .map((cell) => groundOf(world, cell))
      .join('');
  return {
    ...BOARD,
    title: '668 Axe Avenue',
    status: state.ending ? 'Game over' : `Round ${state.round} of ${state.options.rounds}`,
    terrain: range(BOARD.rows).reverse().map(rowOf),
    grounds: GROUNDS,
    edges: edgesOf(state),
    places: ROOMS.map((room) => placeOf(world, room)),
    factions: FACTIONS,
    tokens: world.board.pieces().map((piece) => tokenOf(world, piece)),
    marks: [],
    cards: cardsOf(world),
    legend: [
      { name: 'Pack', icon: ICONS.pack, faction: 'pack' },
      { name: 'Wall', edge: 'wall' },
      { name: 'Built', edge: 'built' },
      { name: 'Chopped', edge: 'broken' },
      { name: 'Overrun', ground: 'W' },
      { name: 'Rim', ground: 'r' },
    ],
  };
}
