import { isSquare } from '../../engine/board/grid.js';
import type { Choice } from '../../engine/verb.js';
import { sortedBy } from '../../util/lists.js';
import { capitalised, counted } from '../../util/words.js';
import { choiceOf, onlyFor } from './actors.js';
import type { Piece } from './board.js';
import { middleOf, OUTSIDE, ROOMS, type Room, roomName, roomOf, squareOf, whyOffBoard } from './house.js';
import { tally } from './names.js';
import { caughtIn } from './overrun.js';
import { COLOURS } from './scene.js';
import { canSwarm, idleIn, roomNamed, swarm } from './swarm.js';
import { verb } from './verb.js';
import { copyOf, isOverrun, livingIn, type World, worldAt } from './world.js';

const GROUPS = ['all', 'house'];
const NICKNAMES = ['sw', 's', 'se', 'w', 'center', 'e', 'nw', 'n', 'ne', 'out'];

function roomChoice(room: Room, note: string): Choice {
  const value = roomName(room);
  return { value, label: `${capitalised(value)} (${note})`, nickname: NICKNAMES[room] };
}

function sourcesIn(world: World): Choice[] {
  const idle = (from: string): number => idleIn(world, from).length;
  return [
    { value: 'all', label: `All (${idle('all')})` },
    { value: 'house', label: `All indoors (${idle('house')})` },
    ...sortedBy(ROOMS, (room) => -idle(roomName(room))).map((room) => roomChoice(room, `${idle(roomName(room))}`)),
  ];
}

/** The rooms with most prey come first. Any square can be typed, but only the Campbells' are offered. */
function goalsIn(world: World): Choice[] {
  const { board, options } = world;
  const preyIn = (room: Room): Piece[] => livingIn(world).filter(({ cell }) => roomOf(cell) === room);
  const rooms = sortedBy(ROOMS, (room) => -preyIn(room).length).map((room) => ({
    ...roomChoice(room, `${board.crowdIn(room)}/${options.threshold}`),
    at: middleOf(room),
    detail: tally(preyIn(room)) || undefined,
  }));
  return [...rooms, ...board.all('campbell').map(choiceOf)];
}

export const horde = verb<{ from: string; to: string }>({
  name: 'horde',
  summary: 'Send every zombie of a room, the house or the board towards a room or square',
  rule: 'The horde',
  refuse: onlyFor('zombies', 'move as a horde'),
  args: {
    from: {
      form: 'place',
      option: 'with',
      prompt: 'Which zombies?',
      candidates: (position) => sourcesIn(worldAt(position)),
      refuse(position, { from }) {
        if (idleIn(worldAt(position), from).length > 0) return undefined;
        return (isSquare(from) ? whyOffBoard(from) : undefined) ?? 'No zombie there has yet to act.';
      },
    },
    to: {
      form: 'place',
      option: 'target',
      prompt: 'Towards where?',
      candidates: (position) => position.remember('goals', () => goalsIn(worldAt(position))),
      refuse: (position, { from, to }) =>
        (isSquare(to) ? whyOffBoard(to) : undefined) ??
        (canSwarm(worldAt(position), from, to) ? undefined : 'None of those zombies can get closer.'),
    },
  },
  preview(position, { from, to }) {
    const after = copyOf(worldAt(position));
    const moves = swarm(after, from, to);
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
  act(world, { from, to }) {
    const moves = swarm(world, from, to);
    world.tell?.({
      type: 'horde',
      from: GROUPS.includes(from) ? from : roomName(roomNamed(from)),
      to,
      moves: moves.map(([start, end]) => [squareOf(start), squareOf(end)]),
    });
  },
});
