import { capitalised } from '../../../util/words.js';
import { figureOf, type Play, verb } from '../events.js';
import { isNextBiteLast, lunge } from '../rules/bites.js';
import { called, relocate } from '../rules/board.js';
import { whyHeld, whyTooTired } from '../rules/moving.js';
import { breaksThrough, landingOf, SHOVE_COST } from '../rules/shoves.js';
import type { Piece } from '../state.js';
import { adjacentPiece, ownPiece, whyNotInPlay } from './arguments.js';

function changePlaces(play: Play, shover: Piece, zombie: Piece): void {
  const from = shover.at;
  play.emit({ type: 'broke-through', by: figureOf(shover), target: figureOf(zombie) }, { affects: [zombie.seat] });
  relocate(play.state, shover, zombie.at);
  relocate(play.state, zombie, from);
}

export const shove = verb({
  name: 'shove',
  summary: 'Send someone beside you 2 squares back, for 2 action points',
  rule: 'Shoves',
  refuse: whyNotInPlay,
})
  .arg(
    'from',
    ownPiece('Who shoves?', (_, piece) =>
      piece.kind === 'survivor' ? whyTooTired(piece, SHOVE_COST, 'a shove') : 'Only survivors shove. Zombies bite.',
    ),
  )
  .arg(
    'target',
    adjacentPiece('Shove whom?', (state, shover, target) =>
      shover.heldBy.includes(target.id) ? undefined : whyHeld(state, shover),
    ),
  )
  .does({
    preview({ view, seat }, { from: shover, target }) {
      if (breaksThrough(view, shover, target)) {
        return {
          text: `The exit is sealed, so ${called(shover)} changes places with ${called(target)}.`,
          marks: [{ kind: 'way', squares: [shover.at, target.at], style: 'planned' }],
        };
      }
      const { to, stunned, biter } = landingOf(view, shover.at, target);
      const fatal = biter && isNextBiteLast(view, target);
      const harm = biter ? `, and ${called(biter)} gets a free bite${fatal ? ' that may be the last' : ''}` : '';
      const slide = to === target.at ? 'has nowhere to go' : `ends on ${to}`;
      return {
        text: `${capitalised(called(target))} ${slide}${stunned ? ', and is stunned by the tree' : harm}.`,
        marks: to === target.at ? [] : [{ kind: 'way', squares: [target.at, to], style: 'planned' }],
        ask: fatal && target.seat === seat ? 'always' : undefined,
      };
    },
    effect(play, { from: shover, target }) {
      const { state } = play;
      shover.points -= SHOVE_COST;
      if (breaksThrough(state, shover, target)) return changePlaces(play, shover, target);
      const { to, stunned, biter } = landingOf(state, shover.at, target);
      const freed = shover.heldBy.includes(target.id);
      play.emit(
        { type: 'shoved', by: figureOf(shover), target: figureOf(target), to, stunned, freed, intoZombie: !!biter },
        { affects: [target.seat] },
      );
      shover.heldBy = shover.heldBy.filter((id) => id !== target.id);
      if (to !== target.at) relocate(state, target, to);
      // A stun lasts through its seat's next turn. If that seat is playing now, this turn's end must be counted too.
      if (stunned) target.stun = target.seat === state.turn ? 2 : 1;
      if (biter) lunge(play, biter, target, { free: true });
    },
  });
