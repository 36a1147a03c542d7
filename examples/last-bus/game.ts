import { z } from 'zod';
import { neighboursOf, pointOf, type Square, squareSchema } from '../../src/engine/board/grid.js';
import { defineGame } from '../../src/engine/define-game.js';
import type { Narration } from '../../src/engine/events.js';
import type { Status } from '../../src/engine/game.js';
import { ownPieceFor, square } from '../../src/engine/orders/arguments.js';
import { verbsFor } from '../../src/engine/orders/verb-builder.js';
import type { Scene } from '../../src/engine/scene.js';
import { ok, refused } from '../../src/util/result.js';

const BOARD = { columns: 5, rows: 5 };
const ROUNDS = 8;
const GRAB_ON = 4;

const side = z.enum(['runners', 'zombies']);
const piece = z.object({ side, at: squareSchema, acted: z.boolean() });
const stateSchema = z.object({ turn: side, round: z.int(), pieces: z.array(piece) });
type State = z.infer<typeof stateSchema>;
type Piece = z.infer<typeof piece>;

type Event = { type: 'moved'; from: Square; to: Square } | { type: 'grabbed'; at: Square; roll: number };

const pieceAt = (state: State, at: Square): Piece | undefined => state.pieces.find((each) => each.at === at);
const verb = verbsFor<State, Event>();

const ownPiece = ownPieceFor<State, Piece>({
  form: 'square',
  candidates: ({ view, seat }) => view.pieces.filter((each) => each.side === seat).map(({ at }) => at),
  read({ view, seat }, at) {
    const found = pieceAt(view, at);
    if (found?.side !== seat) return refused(`You have no piece on ${at}.`);
    return found.acted ? refused(`The piece on ${at} has acted this turn.`) : ok(found);
  },
});

const move = verb({ name: 'move', summary: 'Step to a free square', rule: 'Moving' })
  .arg('piece', ownPiece('Who moves?'))
  .arg(
    'to',
    square({
      prompt: 'Move where?',
      candidates: (_, { piece }) => neighboursOf(BOARD, piece.at),
      refuse({ view }, to, { piece }) {
        if (!neighboursOf(BOARD, piece.at).includes(to)) return `${to} is not next to ${piece.at}.`;
        return pieceAt(view, to) && `${to} is taken.`;
      },
    }),
  )
  .does({
    effect(play, { piece, to }) {
      play.emit({ type: 'moved', from: piece.at, to });
      Object.assign(piece, { at: to, acted: true });
    },
  });

const grab = verb({
  name: 'grab',
  summary: `Take a runner beside you, on ${GRAB_ON} or more`,
  rule: 'Grabbing',
  refuse: ({ seat }) => (seat === 'zombies' ? undefined : 'Only zombies grab.'),
})
  .arg('zombie', ownPiece('Who grabs?'))
  .arg(
    'prey',
    square({
      prompt: 'Grab whom?',
      candidates: (_, { zombie }) => neighboursOf(BOARD, zombie.at),
      refuse({ view }, at, { zombie }) {
        const isPrey = pieceAt(view, at)?.side === 'runners' && neighboursOf(BOARD, zombie.at).includes(at);
        return isPrey ? undefined : `No runner is on ${at}, next to ${zombie.at}.`;
      },
    }),
  )
  .does({
    effect(play, { zombie, prey }) {
      const roll = play.dice.d6();
      zombie.acted = true;
      if (roll >= GRAB_ON) play.state.pieces = play.state.pieces.filter(({ at }) => at !== prey);
      play.emit({ type: 'grabbed', at: prey, roll }, { affects: ['runners'] });
    },
  });

const end = verb({ name: 'end', summary: 'End your turn', rule: 'Turns' }).does({
  effect({ state }) {
    if (state.turn === 'zombies') state.round++;
    state.turn = state.turn === 'zombies' ? 'runners' : 'zombies';
    for (const each of state.pieces) each.acted = false;
  },
});

function status({ turn, round, pieces }: State): Status {
  const runners = pieces.filter((each) => each.side === 'runners');
  const won = (winner: string, summary: string): Status => ({
    round: Math.min(round, ROUNDS),
    awaited: [],
    outcome: { winners: [winner], ending: `${winner} won`, summary },
  });
  if (runners.some(({ at }) => pointOf(at).y === BOARD.rows - 1)) return won('runners', 'A runner caught the bus.');
  if (runners.length === 0 || round > ROUNDS) return won('zombies', 'The bus left empty.');
  const task = turn === 'runners' ? 'run for the bus' : 'stop the runners';
  return { round, awaited: [{ seat: turn, turn: String(round), task }], outcome: null };
}

function narrate(event: Event): Narration {
  if (event.type === 'moved') {
    const { from, to } = event;
    return { text: `A step from ${from} to ${to}.`, rule: 'Moving', marks: [{ kind: 'way', squares: [from, to] }] };
  }
  const result = event.roll >= GRAB_ON ? 'was taken' : 'broke free';
  return { text: `The runner on ${event.at} ${result} (rolled ${event.roll}).`, rule: 'Grabbing' };
}

function scene(state: State): Scene {
  return {
    ...BOARD,
    title: 'Last Bus',
    status: `Round ${status(state).round} of ${ROUNDS}`,
    terrain: ['=====', '.....', '.....', '.....', '.....'],
    grounds: { '=': { look: 'street', name: 'bus stop' }, '.': { look: 'paving' } },
    factions: { runners: { colour: 'blue', shape: 'circle' }, zombies: { colour: 'green', shape: 'hexagon' } },
    tokens: state.pieces.map(({ side, at, acted }) => ({
      at,
      name: side === 'runners' ? 'runner' : 'zombie',
      icon: side === 'runners' ? 'run' : 'shambling-zombie',
      faction: side,
      spent: acted,
    })),
    ...{ edges: [], places: [], marks: [], cards: [], legend: [{ name: 'Bus stop', ground: '=' }] },
  };
}

const piecesOn = (side: Piece['side'], ...squares: Square[]): Piece[] =>
  squares.map((at) => ({ side, at, acted: false }));

export const lastBus = defineGame({
  id: 'last-bus',
  title: 'Last Bus',
  pitch: 'Get one runner past the zombies to the top row, before the bus leaves.',
  players: { least: 2, most: 2 },
  state: { schema: stateSchema, migrations: [] },
  seats: () => [
    { seat: 'runners', label: 'Runners', ifEmpty: 'wait' },
    { seat: 'zombies', label: 'Zombies', ifEmpty: 'wait' },
  ],
  setUp: () => ({
    turn: 'runners',
    round: 1,
    pieces: [...piecesOn('runners', 'b1', 'd1'), ...piecesOn('zombies', 'a4', 'c4', 'e4')],
  }),
  verbs: [move, grab, end],
  status,
  narrate,
  scene,
});
