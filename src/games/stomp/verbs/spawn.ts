import { stepsTo } from '../../../engine/board/ways.js';
import { square } from '../../../engine/orders/arguments.js';
import { sortedBy } from '../../../util/lists.js';
import { counted } from '../../../util/words.js';
import { verb } from '../events.js';
import { allOfKind, waysPastTrees, whyNotFree } from '../rules/board.js';
import { whySealing } from '../rules/exit.js';
import { haveASideEach, SPAWN_SQUARES } from '../rules/spawns.js';
import { newPiece, ZOMBIES } from '../state.js';
import { whyNotInPlay } from './arguments.js';

export const spawn = verb({
  name: 'spawn',
  summary: 'Bring a new zombie in at the edge; it acts from your next turn',
  rule: 'New zombies',
  refuse(position) {
    const { added, options } = position.view;
    if (position.seat !== ZOMBIES) return 'Only the zombies’ seat spawns.';
    const spent = `You can spawn ${counted(options.spawns, 'zombie')} a turn.`;
    return whyNotInPlay(position) ?? (added.length < options.spawns ? undefined : spent);
  },
})
  .arg(
    'square',
    square({
      prompt: 'Spawn where?',
      candidates({ view }) {
        const prey = allOfKind(view, 'survivor').map(({ at }) => at);
        const ways = waysPastTrees(view.trees, prey);
        return sortedBy(SPAWN_SQUARES, (entry) => stepsTo(ways, entry));
      },
      refuse({ view }, entry) {
        if (!SPAWN_SQUARES.includes(entry)) return 'Zombies enter on row 8, or on column a or h in rows 4 to 8.';
        const sideUsed = 'A zombie has entered on that side this turn: pick another side.';
        return (
          whyNotFree(view, entry) ??
          (haveASideEach([...view.added, entry]) ? whySealing(view, 'zombie', entry) : sideUsed)
        );
      },
    }),
  )
  .does({
    preview: (_, { square: at }) => ({ marks: [{ kind: 'arrived', at }] }),
    effect(play, { square: at }) {
      const { state } = play;
      state.pieces.push({ ...newPiece(state, 'zombie', ZOMBIES), at });
      state.added.push(at);
      play.emit({ type: 'spawned', at });
    },
  });
