import type { Square } from '../../../engine/board/grid.js';
import { ok, type Result, refused } from '../../../util/result.js';
import { type Position, verb } from '../events.js';
import { heroNamed, heroSquares, whyOffBoard } from '../rules/board.js';
import { squaresIn } from '../rules/map.js';
import { nextStep, shambleAll } from '../rules/shambling.js';
import { ZOMBIES } from '../rules/sides.js';

/** The squares of a building, a hero's square, or the square itself. */
function readPlace({ view }: Position, word: string): Result<Square[]> {
  const building = view.map.buildings.find(({ name }) => name === word);
  if (building) return ok(squaresIn(building));
  const square = heroNamed(view, word)?.at ?? word;
  const offBoard = whyOffBoard(view, square);
  return offBoard ? refused(offBoard) : ok([square]);
}

export const horde = verb({
  name: 'horde',
  summary: 'Move every zombie that can towards a hero, a building or a square, or the nearest hero',
  rule: 'The zombies’ turn',
  refuse: ({ seat }) => (seat === ZOMBIES ? undefined : 'Only the zombies’ seat has a horde.'),
})
  .optional('place', {
    form: 'place',
    option: 'target',
    prompt: 'Towards what?',
    candidates: ({ view }) => [
      ...view.heroes.map(({ name, at }) => ({ value: name, at })),
      ...view.map.buildings.map(({ name }) => name),
    ],
    read: readPlace,
  })
  .does({
    refuseWhole: ({ view }, { place = heroSquares(view) }) =>
      view.zombies.some((zombie) => nextStep(view, zombie, place)) ? undefined : 'No zombie can get any closer.',
    effect: (play, { place = heroSquares(play.state) }) => shambleAll(play, place),
  });
