import type { Square } from '../../engine/grid.js';
import { leastBy } from '../../engine/lists.js';
import { choiceOf, NICKNAMES, whyNotInPlay } from './actors.js';
import { lunge } from './bite.js';
import { allOfKind, pieceAt, piecesOf } from './board.js';
import { type Chase, chaseOf, isWorthwhile } from './chase.js';
import { verb } from './events.js';
import { walk } from './move.js';
import { type Piece, type State, ZOMBIES } from './state.js';

/** The nearest goes first, so that it does not block those behind it. */
function nextHunter(state: State, target?: Square): { zombie: Piece; chase: Chase } | undefined {
  const hunters = piecesOf(state, ZOMBIES).flatMap((zombie) => {
    const chase = zombie.points > 0 ? chaseOf(state, zombie, target) : undefined;
    return isWorthwhile(zombie, chase) ? [{ zombie, chase }] : [];
  });
  return leastBy(hunters, ({ chase }) => chase.distance);
}

export const horde = verb<{ target?: Square }>({
  name: 'horde',
  summary: 'Send every zombie after one survivor, or the nearest, to bite if it can',
  rule: 'The horde',
  refuse: (at) => (at.seat === ZOMBIES ? whyNotInPlay(at) : 'Only the zombies’ seat has a horde.'),
  args: {
    target: {
      form: 'square',
      option: 'target',
      prompt: 'After whom?',
      optional: true,
      nicknames: NICKNAMES,
      candidates: ({ view }) => allOfKind(view, 'survivor').map(choiceOf),
      refuse: ({ view }, { target = '' }) =>
        pieceAt(view, target)?.kind === 'survivor'
          ? undefined
          : `No survivor is on ${target}. Name a survivor’s square, or none for the nearest.`,
    },
  },
  refuseWhole: ({ view }, { target }) => (nextHunter(view, target) ? undefined : 'No zombie can get closer, or bite.'),
  effect(play, { target }) {
    for (let next = nextHunter(play.state, target); next; next = nextHunter(play.state, target)) {
      const { zombie, chase } = next;
      if (chase.to !== zombie.at) walk(play, zombie, chase.to);
      if (chase.bites) lunge(play, zombie, chase.prey, { free: false });
    }
  },
});
