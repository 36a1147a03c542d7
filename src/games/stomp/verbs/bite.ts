import { percent } from '../../../engine/chance/odds.js';
import { verb } from '../events.js';
import { BITE_CHANCE, BITE_COST, isNextBiteLast, lunge } from '../rules/bites.js';
import { called } from '../rules/board.js';
import { whyTooTired } from '../rules/moving.js';
import { adjacentPiece, ownPiece, whyNotInPlay } from './arguments.js';

export const bite = verb({
  name: 'bite',
  summary: 'Bite a survivor beside you, for 2 action points; they dodge on 4 or more',
  rule: 'Bites',
  refuse: whyNotInPlay,
})
  .arg(
    'from',
    ownPiece('Who bites?', (_, piece) =>
      piece.kind === 'zombie' ? whyTooTired(piece, BITE_COST, 'a bite') : 'Only zombies bite. Survivors shove.',
    ),
  )
  .arg(
    'target',
    adjacentPiece('Bite whom?', (_state, _zombie, target) =>
      target.kind === 'survivor' ? undefined : 'Zombies bite only survivors.',
    ),
  )
  .does({
    preview({ view, seat }, { from: zombie, target: survivor }) {
      const fatal = isNextBiteLast(view, survivor);
      return {
        text: `${percent(BITE_CHANCE)} to ${fatal ? 'turn' : 'bite'} ${called(survivor)}.`,
        marks: [{ kind: 'attack', from: zombie.at, to: survivor.at }],
        ask: fatal && survivor.seat === seat ? 'always' : undefined,
      };
    },
    effect: (play, { from, target }) => lunge(play, from, target, { free: false }),
  });
