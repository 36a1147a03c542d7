import type { Cell } from '../../../engine/board/cells.js';
import { isWithin, SIDES } from '../../../engine/board/grid.js';
import { square } from '../../../engine/orders/arguments.js';
import { leastBy } from '../../../util/lists.js';
import { capitalised } from '../../../util/words.js';
import type { Position } from '../events.js';
import { verb } from '../events.js';
import { cellOf, fromCentre, squareOf, TABLE } from '../rules/board/cells.js';
import { roomAt, summonFirstZombie } from '../rules/zombies/spawn.js';
import { onlyZombies } from './arguments.js';

function entrances(position: Position): Cell[][] {
  return position.remember('entrances', () => SIDES.map((side) => roomAt(position.view, side)));
}

export const summon = verb({
  name: 'summon',
  summary: 'Put the First Zombie down within 3″ of an edge, in your first turn',
  rule: 'Brutes and the First Zombie',
  refuse: (position) =>
    onlyZombies(position) ??
    (position.view.firstZombieToCome
      ? undefined
      : 'The First Zombie comes once, in round 1, with the option firstZombie.'),
})
  .arg(
    'square',
    square({
      prompt: 'Where does it come in?',
      candidates: (position) =>
        SIDES.flatMap((side, index) => {
          const cell = leastBy(entrances(position)[index] ?? [], fromCentre);
          return cell === undefined ? [] : [{ value: squareOf(cell), label: `${capitalised(side)} edge` }];
        }),
      refuse: (position, at) =>
        isWithin(TABLE, at) && entrances(position).flat().includes(cellOf(at))
          ? undefined
          : `${at} is not a free square within 3″ of an edge.`,
    }),
  )
  .does({
    effect: (play, { square: at }) => summonFirstZombie(play, cellOf(at)),
  });
