import { square } from '../../../engine/orders/arguments.js';
import { ok, type Result, refused } from '../../../util/result.js';
import { type Position, verb } from '../events.js';
import {
  heroDestinations,
  previewHeroMove,
  previewZombieMove,
  zombieChoices,
  zombieDestinations,
} from '../present/moves.js';
import { whyOffBoard } from '../rules/board.js';
import { moveHero, whyHeroCannotMove, whyHeroCannotReach } from '../rules/moving.js';
import { moveZombie, type Pack, whyPackCannotMove, whyPackCannotReach } from '../rules/shambling.js';
import { ZOMBIES } from '../rules/sides.js';
import type { Hero } from '../state.js';
import { actingHero, whyMidFight } from './arguments.js';

const hero = actingHero('Who moves?', whyHeroCannotMove);

/** A square names the zombies in it, and a name one dead hero. */
function readPack({ view }: Position, word: string): Result<Pack> {
  const zombies = view.zombies.filter(({ at, name }) => at === word || name === word);
  if (!zombies[0]) return refused(whyOffBoard(view, word) ?? `No zombie is on ${word}.`);
  const { at } = zombies[0];
  return ok({ at, name: at === word ? undefined : word, zombies });
}

function isPack(piece: Hero | Pack): piece is Pack {
  return 'zombies' in piece;
}

/** Heroes and zombies move by different rules, so each part of the verb asks which it has. */
export const move = verb({
  name: 'move',
  summary: 'Move the hero whose go it is, or one zombie',
  rule: 'Moving',
  refuse: whyMidFight,
})
  .arg('piece', {
    form: 'place',
    option: 'piece',
    prompt: hero.prompt,
    candidates: (position) =>
      position.seat === ZOMBIES ? zombieChoices(position.view) : hero.candidates(position, {}, []),
    read: (position, word): Result<Hero | Pack> =>
      position.seat === ZOMBIES ? readPack(position, word) : hero.read(position, word, {}),
    refuse: (position, piece) =>
      isPack(piece) ? whyPackCannotMove(position.view, piece) : hero.refuse?.(position, piece, {}, []),
  })
  .arg(
    'to',
    square({
      prompt: 'Move where?',
      candidates: (position, { piece }) =>
        isPack(piece) ? zombieDestinations(position.view, piece) : heroDestinations(position, piece),
      refuse: (position, to, { piece }) =>
        isPack(piece) ? whyPackCannotReach(position.view, piece, to) : whyHeroCannotReach(position, piece, to),
    }),
  )
  .does({
    preview: (position, { piece, to }) =>
      isPack(piece) ? previewZombieMove(position.view, piece, to) : previewHeroMove(position, piece, to),
    effect: (play, { piece, to }) => (isPack(piece) ? moveZombie(play, piece, to) : moveHero(play, piece, to)),
  });
