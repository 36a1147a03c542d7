import type { Preview } from '../../engine/verb.js';
import { capitalised } from '../../util/words.js';
import type { Piece } from './board.js';
import type { Position } from './events.js';
import { type Room, roomCalled, roomName } from './house.js';
import { Menace } from './menace.js';
import { briefly } from './names.js';
import { worldAt } from './world.js';

export function menaceAt(position: Position): Menace {
  return position.remember('menace', () => new Menace(worldAt(position)));
}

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
  const soon = menaceAt(position).in(room, dead);
  return soon >= threshold ? { text: `${capitalised(name)} could be overrun next turn.` } : {};
}
