import type { Square } from '../../engine/grid.js';
import { sortedBy } from '../../engine/lists.js';
import { stepsTo } from '../../engine/ways.js';
import { counted } from '../../engine/words.js';
import { whyNotInPlay } from './actors.js';
import { allOfKind, EXITS, squaresOfRows, waysPastTrees, whyNotFree } from './board.js';
import { verb } from './events.js';
import { newPiece, ZOMBIES } from './state.js';

const flank = (column: string): Square[] => squaresOfRows(4, 5, 6, 7, 8).filter((square) => square.startsWith(column));
const SPAWN_SIDES = [EXITS, flank('a'), flank('h')];
export const SPAWN_SQUARES = [...new Set(SPAWN_SIDES.flat())];

/** A corner lies on two sides, and counts for whichever is still unused. */
export function haveASideEach([first, ...rest]: readonly Square[], sides = SPAWN_SIDES): boolean {
  if (!first) return true;
  return sides.some(
    (side) =>
      side.includes(first) &&
      haveASideEach(
        rest,
        sides.filter((other) => other !== side),
      ),
  );
}

export const spawn = verb<{ square: Square }>({
  name: 'spawn',
  summary: 'Bring a new zombie in at the edge; it acts from your next turn',
  rule: 'New zombies',
  refuse(at) {
    const { added, options } = at.view;
    if (at.seat !== ZOMBIES) return 'Only the zombies’ seat spawns.';
    const spent = `You can spawn ${counted(options.spawns, 'zombie')} a turn.`;
    return whyNotInPlay(at) ?? (added.length < options.spawns ? undefined : spent);
  },
  args: {
    square: {
      form: 'square',
      option: 'target',
      prompt: 'Spawn where?',
      candidates({ view }) {
        const prey = allOfKind(view, 'survivor').map(({ at }) => at);
        const ways = waysPastTrees(view.trees, prey);
        return sortedBy(SPAWN_SQUARES, (square) => stepsTo(ways, square));
      },
      refuse({ view }, { square }) {
        if (!SPAWN_SQUARES.includes(square)) return 'Zombies enter on row 8, or on column a or h in rows 4 to 8.';
        const sideUsed = 'A zombie has entered on that side this turn: pick another side.';
        return whyNotFree(view, square) ?? (haveASideEach([...view.added, square]) ? undefined : sideUsed);
      },
    },
  },
  preview: (_, { square }) => ({ marks: [{ kind: 'arrived', at: square }] }),
  effect(play, { square }) {
    const { state } = play;
    state.pieces.push({ ...newPiece(state, 'zombie', ZOMBIES), at: square });
    state.added.push(square);
    play.emit({ type: 'spawned', at: square });
  },
});
