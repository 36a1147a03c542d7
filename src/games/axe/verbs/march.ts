import { verb } from '../events.js';
import { marchOut, whyCannotMarch } from '../rules/escapes.js';
import { inWorld, worldAt } from '../rules/world.js';
import { onlyFor, ownPiece } from './arguments.js';

/** Spares the last player twenty turns against nobody. */
export const march = verb({
  name: 'march',
  summary: 'With nobody left to stop it, walk a pack all the way off the board at once',
  rule: 'Escaping',
  refuse: onlyFor('zombies', 'march'),
})
  .arg(
    'from',
    ownPiece('Which pack marches?', (position, piece) => whyCannotMarch(worldAt(position), piece)),
  )
  .does({ effect: (play, { from }) => inWorld(play, (world) => marchOut(world, from)) });
