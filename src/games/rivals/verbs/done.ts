import { isAvailable } from '../../../engine/orders/choices.js';
import { listOf } from '../../../util/words.js';
import { type Position, verb } from '../events.js';
import { previewEnding } from '../present/endings.js';
import { finishGo } from '../rules/turns.js';
import type { Hero } from '../state.js';
import { actingHero, whyNotTeamsTurn } from './arguments.js';
import { move } from './move.js';
import { search } from './search.js';
import { shoot } from './shoot.js';

function leftOfGo(position: Position, hero: Hero): string | undefined {
  const left = [move, search, shoot].filter((each) => isAvailable(position, each)).map(({ name }) => name);
  return left.length > 0 ? `${hero.name} could still ${listOf(left, 'or')}.` : undefined;
}

export const done = verb({
  name: 'done',
  summary: 'End a hero’s go: it fights each zombie in its space',
  rule: 'A team’s turn',
  // It is all that is left of a go that is used up, so ending the turn instead gives up nothing.
  aside: true,
  refuse: whyNotTeamsTurn,
})
  .arg('hero', actingHero('Whose go ends?'))
  .does({
    preview: (position, { hero }) => previewEnding(position.view, [hero], leftOfGo(position, hero)),
    effect: (play, { hero }) => finishGo(play, hero),
  });
