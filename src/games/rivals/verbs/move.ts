import type { Square } from '../../../engine/board/grid.js';
import { verb } from '../events.js';
import { ZOMBIES } from '../state.js';
import { actingHero, whyMidFight } from './actors.js';
import { heroDestinations, moveHero, previewHeroMove, whyHeroCannotMove, whyHeroCannotReach } from './hero-move.js';
import {
  moveZombie,
  whyZombieCannotReach,
  whyZombiesCannotMove,
  zombieChoices,
  zombieDestinations,
  zombieWay,
} from './zombie-move.js';

const hero = actingHero('Who moves?', whyHeroCannotMove);

/** Heroes and zombies share the verb, and nothing else. */
export const move = verb<{ piece: string; to: Square }>({
  name: 'move',
  summary: 'Move the hero whose go it is, or one zombie',
  rule: 'Moving',
  refuse: whyMidFight,
  args: {
    piece: {
      form: 'place',
      option: 'piece',
      prompt: hero.prompt,
      candidates: (position, { piece }) =>
        position.seat === ZOMBIES ? zombieChoices(position.view) : hero.candidates(position, { hero: piece }),
      refuse: (position, { piece }) =>
        position.seat === ZOMBIES
          ? whyZombiesCannotMove(position.view, piece)
          : hero.refuse?.(position, { hero: piece }),
    },
    to: {
      form: 'square',
      option: 'target',
      prompt: 'Move where?',
      candidates: (position, { piece }) =>
        position.seat === ZOMBIES ? zombieDestinations(position.view, piece) : heroDestinations(position),
      refuse: (position, { piece, to }) =>
        position.seat === ZOMBIES ? whyZombieCannotReach(position.view, piece, to) : whyHeroCannotReach(position, to),
    },
  },
  preview: (position, { piece, to }) =>
    position.seat === ZOMBIES
      ? { marks: [{ kind: 'way', squares: zombieWay(position.view, piece, to), style: 'planned' }] }
      : previewHeroMove(position, to),
  effect: (play, { piece, to }, seat) => (seat === ZOMBIES ? moveZombie(play, piece, to) : moveHero(play, to)),
});
