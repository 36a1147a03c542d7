import { directionBetween, type Square, stepFrom } from '../../engine/grid.js';
import { must } from '../../engine/result.js';
import { capitalised } from '../../engine/words.js';
import { adjacentPiece, ownPiece, whyHeld, whyNotInPlay, whyTooTired } from './actors.js';
import { isNextBiteLast, lunge } from './bite.js';
import { BOARD, called, isFree, pieceAt, pieceOn, relocate } from './board.js';
import { figureOf, verb } from './events.js';
import type { Piece, State } from './state.js';

export const SHOVE_COST = 2;
export const SHOVE_LENGTH = 2;

/** Where a shoved piece stops, and what it runs into there. */
function landingOf(state: State, from: Square, target: Piece): { to: Square; stunned: boolean; biter?: Piece } {
  const direction = must(directionBetween(from, target.at));
  let to = target.at;
  for (let gone = 0; gone < SHOVE_LENGTH; gone++) {
    const next = stepFrom(BOARD, to, direction);
    if (!next) break;
    if (!isFree(state, next)) {
      const met = pieceAt(state, next);
      return { to, stunned: !met, biter: met?.kind === 'zombie' && target.kind === 'survivor' ? met : undefined };
    }
    to = next;
  }
  return { to, stunned: false };
}

export const shove = verb<{ from: Square; target: Square }>({
  name: 'shove',
  summary: 'Send someone beside you 2 squares back, for 2 action points',
  rule: 'Shoves',
  refuse: whyNotInPlay,
  args: {
    from: ownPiece('Who shoves?', (_, piece) =>
      piece.kind === 'survivor' ? whyTooTired(piece, SHOVE_COST, 'a shove') : 'Only survivors shove. Zombies bite.',
    ),
    target: adjacentPiece('Shove whom?', (state, from, target) => {
      const shover = pieceOn(state, from);
      return shover.heldBy.includes(target.id) ? undefined : whyHeld(state, shover);
    }),
  },
  preview({ view, seat }, args) {
    const target = pieceOn(view, args.target);
    const { to, stunned, biter } = landingOf(view, args.from, target);
    const fatal = biter && isNextBiteLast(view, target);
    const harm = biter ? `, where ${called(biter)} gets a free bite${fatal ? ' that may be the last' : ''}` : '';
    return {
      text: `${capitalised(called(target))} ends on ${to}${stunned ? ', stunned by the tree' : harm}.`,
      marks: to === target.at ? [] : [{ kind: 'way', squares: [target.at, to], style: 'planned' }],
      ask: fatal && target.seat === seat ? 'always' : undefined,
    };
  },
  effect(play, args) {
    const { state } = play;
    const [shover, target] = [pieceOn(state, args.from), pieceOn(state, args.target)];
    const { to, stunned, biter } = landingOf(state, shover.at, target);
    const freed = shover.heldBy.includes(target.id);
    play.emit(
      { type: 'shoved', by: figureOf(shover), target: figureOf(target), to, stunned, freed },
      { affects: [target.seat] },
    );
    shover.points -= SHOVE_COST;
    shover.heldBy = shover.heldBy.filter((id) => id !== target.id);
    if (to !== target.at) relocate(state, target, to);
    // The turn under way is not its seat's next one.
    if (stunned) target.stun = target.seat === state.turn ? 2 : 1;
    if (biter) lunge(play, biter, target, { free: true });
  },
});
