import { kingSteps } from '../../../engine/board/grid.js';
import type { Choice } from '../../../engine/verb.js';
import { leastBy, sortedBy } from '../../../util/lists.js';
import type { Result } from '../../../util/result.js';
import { ok } from '../../../util/result.js';
import { capitalised, counted } from '../../../util/words.js';
import type { Position } from '../events.js';
import { verb } from '../events.js';
import { COLOURS } from '../present/scene.js';
import type { Piece } from '../rules/board.js';
import type { Goal, Source } from '../rules/horde.js';
import { canSendHorde, idleIn, sendHorde } from '../rules/horde.js';
import {
  cellsIn,
  middleOf,
  OUTSIDE,
  ROOM_NAMES,
  ROOMS,
  type Room,
  roomName,
  roomOf,
  squareOf,
} from '../rules/house.js';
import { tally } from '../rules/names.js';
import { caughtIn } from '../rules/overrun.js';
import { copyOf, inWorld, isOverrun, livingIn, type World, worldAt } from '../rules/world.js';
import { choiceOf, onlyFor, readCell } from './arguments.js';

const ROOM_NICKNAMES = ['sw', 's', 'se', 'w', 'center', 'e', 'nw', 'n', 'ne', 'out'];

/** A room is marked on the free square nearest to its middle, so that no piece seems to be meant. */
function roomChoice({ board }: World, room: Room, note: string): Choice {
  const [value, middle] = [roomName(room), middleOf(room)];
  const free = cellsIn(room).filter((cell) => !board.at(cell));
  const at = leastBy(free.map(squareOf), (square) => kingSteps(square, middle));
  return { value, label: `${capitalised(value)} (${note})`, nickname: ROOM_NICKNAMES[room], at };
}

function sourcesIn(world: World): Choice[] {
  const idle = (from: Source): number => idleIn(world, from).length;
  return [
    { value: 'all', label: `All (${idle('all')})` },
    { value: 'house', label: `All indoors (${idle('house')})` },
    ...sortedBy(ROOMS, (room) => -idle(room)).map((room) => roomChoice(world, room, `${idle(room)}`)),
  ];
}

/** The rooms with most prey come first, and then the Campbells. */
function goalsIn(world: World): Choice[] {
  const { board, options } = world;
  const preyIn = (room: Room): Piece[] => livingIn(world).filter(({ cell }) => roomOf(cell) === room);
  const rooms = sortedBy(ROOMS, (room) => -preyIn(room).length).map((room) => ({
    ...roomChoice(world, room, `${board.crowdIn(room)}/${options.threshold}`),
    detail: tally(preyIn(room)) || undefined,
  }));
  return [...rooms, ...board.all('campbell').map(choiceOf)];
}

function readGoal(position: Position, word: string): Result<Goal> {
  if (ROOM_NAMES.includes(word)) return ok({ room: ROOM_NAMES.indexOf(word) });
  const cell = readCell(position, word);
  return cell.ok ? ok({ cell: cell.value }) : cell;
}

/** A square stands for its room. */
function readSource(position: Position, word: string): Result<Source> {
  if (word === 'all' || word === 'house') return ok(word);
  const place = readGoal(position, word);
  return place.ok ? ok('room' in place.value ? place.value.room : roomOf(place.value.cell)) : place;
}

export const horde = verb({
  name: 'horde',
  summary: 'Send every zombie of a room, the house or the board towards a room or square',
  rule: 'The horde',
  refuse: onlyFor('zombies', 'move as a horde'),
})
  .arg('from', {
    form: 'place',
    option: 'with',
    prompt: 'Which zombies?',
    candidates: (position) => sourcesIn(worldAt(position)),
    read: readSource,
    refuse: (position, from) =>
      idleIn(worldAt(position), from).length > 0 ? undefined : 'No zombie there has yet to act.',
  })
  .arg('to', {
    form: 'place',
    option: 'target',
    prompt: 'Towards where?',
    anySquare: true,
    candidates: (position) => position.remember('goals', () => goalsIn(worldAt(position))),
    read: readGoal,
    refuse: (position, to, { from }) =>
      canSendHorde(worldAt(position), from, to) ? undefined : 'None of those zombies can get closer.',
  })
  .does({
    preview(position, { from, to }) {
      const after = copyOf(worldAt(position));
      const moves = sendHorde(after, from, to);
      const caught = caughtIn(after);
      const kills = caught.length > 0 ? `, and kills ${tally(caught)}` : '';
      const hasFamily = after.board.all('campbell').some((campbell) => !caught.includes(campbell));
      const opensOutside = hasFamily && isOverrun(worldAt(position), OUTSIDE) && !isOverrun(after, OUTSIDE);
      const warning = opensOutside ? ' Careful: it opens the outside to the Campbells!' : '';
      return {
        text: `That moves ${counted(moves.length, 'zombie')}${kills}.${warning}`,
        ask: opensOutside ? 'panel' : undefined,
        marks: moves.map((way) => ({
          kind: 'way',
          squares: way.map(squareOf),
          colour: COLOURS.zombies,
          style: 'planned',
        })),
      };
    },
    effect: (play, { from, to }) => inWorld(play, (world) => sendHorde(world, from, to)),
  });
