import { square } from '../../../engine/orders/arguments.js';
import { verb } from '../events.js';
import { allOfKind, pieceAt, piecesOf } from '../rules/board.js';
import { hunt, nextChase } from '../rules/chase.js';
import { ZOMBIES } from '../state.js';
import { choiceOf, NICKNAMES, whyNotInPlay } from './arguments.js';

export const horde = verb({
  name: 'horde',
  summary: 'Send every zombie after one survivor, or the nearest, to bite if it can',
  rule: 'The horde',
  refuse: (position) => (position.seat === ZOMBIES ? whyNotInPlay(position) : 'Only the zombies’ seat has a horde.'),
})
  .optional(
    'target',
    square({
      prompt: 'After whom?',
      nicknames: NICKNAMES,
      candidates: ({ view }) => allOfKind(view, 'survivor').map(choiceOf),
      refuse: ({ view }, target) =>
        pieceAt(view, target)?.kind === 'survivor'
          ? undefined
          : `No survivor is on ${target}. Name a survivor’s square, or none for the nearest.`,
    }),
  )
  .does({
    refuseWhole: ({ view }, { target }) =>
      nextChase(view, piecesOf(view, ZOMBIES), target) ? undefined : 'No zombie can get closer, or bite.',
    effect: (play, { target }) => hunt(play, piecesOf(play.state, ZOMBIES), target),
  });
