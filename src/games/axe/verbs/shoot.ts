import type { Heading } from '../../../engine/board/flood.js';
import { SIDES } from '../../../engine/board/grid.js';
import type { Result } from '../../../util/result.js';
import { must, ok, refused } from '../../../util/result.js';
import { capitalised } from '../../../util/words.js';
import { verb } from '../events.js';
import { shotChoice, shotPreview } from '../present/previews.js';
import type { Piece } from '../rules/board.js';
import { called } from '../rules/names.js';
import { blastOf, fire, whyNoBlast } from '../rules/shots.js';
import type { World } from '../rules/world.js';
import { inWorld, worldAt } from '../rules/world.js';
import { idlePiece, onlyFor, sideOfActor } from './arguments.js';

function targetInLine(world: World, shooter: Piece, heading: Heading): Result<Piece> {
  const target = world.board.firstInLine(shooter.cell, heading);
  if (!target) {
    return refused(`Nothing stands in the line ${SIDES[heading]} of ${called(shooter)}; walls stop a shot.`);
  }
  const reason = whyNoBlast(world, blastOf(world.board, shooter, target));
  return reason ? refused(reason) : ok(target);
}

export const shoot = verb({
  name: 'shoot',
  summary: 'Fire at the first piece in a line; the blast takes all that touch it',
  rule: 'Shotguns',
  refuse: onlyFor('campbells', 'shoot'),
})
  .arg('from', idlePiece('Who shoots?'))
  .arg(
    'direction',
    sideOfActor('Shoot which way?', targetInLine, (world, shooter, heading) => {
      const target = world.board.firstInLine(shooter.cell, heading);
      return target && shotChoice(world, shooter, target, capitalised(must(SIDES[heading])));
    }),
  )
  .does({
    preview: (position, { from, direction: target }) => shotPreview(worldAt(position), from, target),
    effect: (play, { from, direction: target }) =>
      inWorld(play, (world) => fire(world, from, target, { window: false })),
  });
