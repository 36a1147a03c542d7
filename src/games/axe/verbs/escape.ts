import { verb } from '../events.js';
import { leaveBoard, whyCannotEscape } from '../rules/escapes.js';
import { inWorld, worldAt } from '../rules/world.js';
import { ownPiece } from './arguments.js';

export const escape = verb({
  name: 'escape',
  summary: 'Step off the rim of the board with a Campbell or, once none is left, a pack',
  rule: 'Escaping',
})
  .arg(
    'from',
    ownPiece('Who escapes?', (position, piece) => whyCannotEscape(worldAt(position), piece)),
  )
  .does({ effect: (play, { from }) => inWorld(play, (world) => leaveBoard(world, from)) });
