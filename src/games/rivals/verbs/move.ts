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
      candidates: (at, { piece }) =>
        at.seat === ZOMBIES ? zombieChoices(at.view) : hero.candidates(at, { hero: piece }),
      refuse: (at, { piece }) =>
        at.seat === ZOMBIES ? whyZombiesCannotMove(at.view, piece) : hero.refuse?.(at, { hero: piece }),
    },
    to: {
      form: 'square',
      option: 'target',
      prompt: 'Move where?',
      candidates: (at, { piece }) => (at.seat === ZOMBIES ? zombieDestinations(at.view, piece) : heroDestinations(at)),
      refuse: (at, { piece, to }) =>
        at.seat === ZOMBIES ? whyZombieCannotReach(at.view, piece, to) : whyHeroCannotReach(at, to),
    },
  },
  preview: (at, { piece, to }) =>
    at.seat === ZOMBIES
      ? { marks: [{ kind: 'way', squares: zombieWay(at.view, piece, to), style: 'planned' }] }
      : previewHeroMove(at, to),
  effect: (play, { piece, to }, seat) => (seat === ZOMBIES ? moveZombie(play, piece, to) : moveHero(play, to)),
});
