import type { Heading } from '../../../engine/board/flood.js';
import { SIDES } from '../../../engine/board/grid.js';
import type { Choice, Preview } from '../../../engine/verb.js';
import { must } from '../../../util/result.js';
import { capitalised, listOf } from '../../../util/words.js';
import type { Position } from '../events.js';
import type { Piece } from '../rules/board.js';
import { beyond, type Room, roomCalled, roomName, squareOf } from '../rules/house.js';
import { briefly, called, tally } from '../rules/names.js';
import { walledIn } from '../rules/overrun.js';
import { blastOf, friendsAmong } from '../rules/shots.js';
import type { World } from '../rules/world.js';
import { copyOf } from '../rules/world.js';
import type { WallChange } from '../state.js';
import { forecastAt } from './searches.js';

/** The danger to a Campbell or madman who stops in a room that holds `crowd` once the `dead` are gone. */
export function roomWarning(
  position: Position,
  piece: Piece,
  room: Room,
  crowd: number,
  dead?: readonly Piece[],
): Preview {
  const { threshold } = position.view.options;
  const name = roomCalled(roomName(room));
  if (crowd >= threshold) {
    return {
      text: `Careful: ${briefly(piece)} dies there, for ${name} holds ${crowd} of ${threshold}!`,
      ask: 'always',
    };
  }
  const soon = forecastAt(position).in(room, dead);
  return soon >= threshold ? { text: `${capitalised(name)} could be overrun next turn.` } : {};
}

export function shotPreview(world: World, shooter: Piece, target: Piece): Preview {
  const killed = blastOf(world.board, shooter, target);
  const friends = friendsAmong(world, killed);
  const warning = friends.length > 0 ? ` Careful: that includes your own ${listOf(friends.map(called))}!` : '';
  const squares = killed.map(({ cell }) => squareOf(cell));
  return {
    text: `The blast kills ${tally(killed)}.${warning}`,
    marks: [
      { kind: 'area', squares, colour: 'red' },
      { kind: 'attack', from: squareOf(shooter.cell), to: squareOf(target.cell) },
    ],
    ask: warning ? 'always' : 'panel',
  };
}

/** `name` is what the target is chosen by: a direction or a square. */
export function shotChoice(world: World, shooter: Piece, target: Piece, name: string): Omit<Choice, 'value'> {
  const killed = blastOf(world.board, shooter, target);
  const [friend] = friendsAmong(world, killed);
  return {
    label: `${name}: kills ${friend ? `${friend.name ?? 'your own'}!` : killed.length}`,
    detail: tally(killed),
    at: squareOf(target.cell),
    nickname: target.name,
  };
}

export function wallPreview(world: World, piece: Piece, heading: Heading, change: WallChange['change']): Preview {
  const [from, other] = [squareOf(piece.cell), squareOf(beyond(piece.cell, heading))];
  const text = `This ${change === 'built' ? 'closes' : 'opens'} the way between ${from} and ${other}.`;
  const marks = [
    { kind: 'area', squares: [from, other], colour: 'white' },
    { kind: 'wall', at: from, side: must(SIDES[heading]) },
  ] as const;
  const after = copyOf(world);
  after.board.walls = world.board.walls.with(change, piece.cell, heading);
  const trapped = walledIn(after);
  if (trapped.length <= walledIn(world).length) return { text, marks, ask: 'panel' };
  const warning = `Careful: ${listOf(trapped.map(called))} would be walled in, and die when your turn ends!`;
  return { text: `${text} ${warning}`, marks, ask: 'always' };
}
