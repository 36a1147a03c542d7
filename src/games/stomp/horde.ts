import type { Square } from '../../engine/grid.js';
import { leastBy } from '../../engine/lists.js';
import { choiceOf, NICKNAMES, whyNotInPlay } from './actors.js';
import { lunge } from './bite.js';
import { allOfKind, pieceAt, piecesOf } from './board.js';
import { type Chase, chasesOf } from './chase.js';
import { type Play, verb } from './events.js';
import { walk } from './move.js';
import { type Piece, type State, ZOMBIES } from './state.js';

/** The nearest goes first, so that it does not block those behind it. */
function nextChase(state: State, zombies: readonly Piece[], target?: Square): Chase | undefined {
  return leastBy(chasesOf(state, zombies, target), ({ distance }) => distance);
}

export function hunt(play: Play, zombies: readonly Piece[], target?: Square): void {
  for (let next = nextChase(play.state, zombies, target); next; next = nextChase(play.state, zombies, target)) {
    const { zombie, to, bites, prey } = next;
    if (to !== zombie.at) walk(play, zombie, to);
    if (bites) lunge(play, zombie, prey, { free: false });
  }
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
  refuseWhole: ({ view }, { target }) =>
    nextChase(view, piecesOf(view, ZOMBIES), target) ? undefined : 'No zombie can get closer, or bite.',
  effect: (play, { target }) => hunt(play, piecesOf(play.state, ZOMBIES), target),
});
