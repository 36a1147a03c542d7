import { square } from '../../../engine/orders/arguments.js';
import { verb } from '../events.js';
import { placePiece, startingSquares, whyNotPlaced } from '../set-up.js';
import { ZOMBIES } from '../state.js';
import { whyNotSettingUp } from './arguments.js';

export const place = verb({
  name: 'place',
  summary: 'Place your next piece, in a manual set-up',
  rule: 'Set-up',
  refuse: (position) => whyNotSettingUp(position, 'placing', 'Pieces'),
})
  .arg(
    'square',
    square({
      prompt: 'Place your next piece where?',
      candidates: ({ seat }) => startingSquares(seat),
      refuse({ view, seat }, wanted) {
        if (startingSquares(seat).includes(wanted)) return whyNotPlaced(view, wanted);
        return seat === ZOMBIES ? 'Zombies start on rows 7 and 8.' : 'Survivors start on row 1.';
      },
    }),
  )
  .does({ effect: (play, args) => placePiece(play, args.square) });
