import type { Card, Colour, Faction, Scene, Token } from '../../../engine/scene.js';
import { range } from '../../../util/lists.js';
import { counted } from '../../../util/words.js';
import { BOARD, EXITS, holdersOf, piecesOf } from '../rules/board.js';
import { fullPoints, type Piece, type State, ZOMBIES } from '../state.js';

const COLOURS: Readonly<Record<string, Colour>> = {
  'survivor-1': 'blue',
  'survivor-2': 'orange',
  'survivor-3': 'purple',
};
const ICONS = { survivor: 'run', zombie: 'shambling-zombie', tree: 'pine-tree' } as const;
const STUNNED = { icon: 'star-swirl', name: 'stunned' };
const HELD = { icon: 'hand', name: 'held' };

export function colourOf(seat: string): Colour {
  return COLOURS[seat] ?? 'green';
}

function factionOf({ kind, seat }: Pick<Piece, 'kind' | 'seat'>): string {
  return `${seat} ${kind}`;
}

function factionsOf(state: State): Record<string, Faction> {
  return Object.fromEntries(
    state.seats.flatMap((seat): [string, Faction][] => [
      [factionOf({ seat, kind: 'survivor' }), { colour: colourOf(seat), shape: 'circle' }],
      [factionOf({ seat, kind: 'zombie' }), { colour: colourOf(seat), shape: 'hexagon' }],
    ]),
  );
}

function tokenOf(state: State, piece: Piece): Token {
  const { kind, name, at, points } = piece;
  const inTurn = state.stage === 'play' && piece.seat === state.turn;
  return {
    at,
    name: name && kind === 'zombie' ? `zombie ${name}` : (name ?? kind),
    icon: ICONS[kind],
    faction: factionOf(piece),
    code: name?.slice(0, 3),
    harm: kind === 'survivor' ? { name: 'bites', value: piece.bites, of: state.options.bites } : undefined,
    energy: inTurn ? { name: 'action points', value: points, of: fullPoints(state, kind) } : undefined,
    badges: [...(piece.stun > 0 ? [STUNNED] : []), ...(piece.heldBy.length > 0 ? [HELD] : [])],
    spent: inTurn && points === 0,
  };
}

function cardsOf(state: State): Card[] {
  const isActive = (seat: string): boolean => state.stage !== 'over' && state.turn === seat;
  const horde: Card = {
    title: 'Zombies',
    icon: ICONS.zombie,
    faction: factionOf({ seat: ZOMBIES, kind: 'zombie' }),
    lines: [counted(piecesOf(state, ZOMBIES).length, 'zombie')],
    active: isActive(ZOMBIES),
  };
  const named = state.pieces.flatMap((piece): Card[] => {
    if (!piece.name) return [];
    const { icon, faction, harm } = tokenOf(state, piece);
    return [{ title: piece.name, icon, faction, harm, lines: harm ? [] : ['Turned'], active: isActive(piece.seat) }];
  });
  const safe = state.escaped.map(
    ({ seat, name }): Card => ({
      title: name,
      icon: 'helicopter',
      faction: factionOf({ seat, kind: 'survivor' }),
      lines: ['Escaped'],
    }),
  );
  return [horde, ...named, ...safe];
}

function statusOf({ stage, round, options }: State): string {
  if (stage === 'over') return 'Game over';
  return stage === 'play' ? `Round ${round} of ${options.rounds}` : 'Set-up';
}

export function scene(state: State): Scene {
  const trees = state.trees.map((at): Token => ({ at, name: 'tree', icon: ICONS.tree, colour: 'green' }));
  return {
    ...BOARD,
    title: 'Zombie Stomp',
    status: statusOf(state),
    terrain: range(BOARD.rows).map((row) => (row === 0 ? '^' : '.').repeat(BOARD.columns)),
    grounds: { '.': { look: 'grass' }, '^': { look: 'dirt', name: 'way to the helicopter' } },
    edges: EXITS.map((at) => ({ at, side: 'north', kind: 'exit' })),
    places: [],
    factions: factionsOf(state),
    tokens: [...trees, ...state.pieces.map((piece) => tokenOf(state, piece))],
    marks: state.pieces.flatMap((piece) =>
      holdersOf(state, piece).map((holder) => ({ kind: 'link' as const, from: holder.at, to: piece.at })),
    ),
    cards: cardsOf(state),
    legend: [
      { name: 'To the helicopter', edge: 'exit' },
      { ...STUNNED, name: 'Stunned' },
      { ...HELD, name: 'Held' },
    ],
  };
}
