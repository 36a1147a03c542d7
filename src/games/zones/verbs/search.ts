import { figureOf } from '../events.js';
import { pay } from '../rules/actions.js';
import { stow } from '../rules/inventory.js';
import { drawFinds, whyCannotSearch } from '../rules/searching.js';
import { ownSurvivor, verb } from './arguments.js';

export const search = verb({
  name: 'search',
  summary: 'Draw a card in a room or at a car, once a turn',
  rule: 'Searching',
})
  .arg(
    'name',
    ownSurvivor('Who searches?', ({ view }, survivor) => whyCannotSearch(view, survivor)),
  )
  .does({
    effect(play, { name: survivor }) {
      pay(play, survivor, 1, 'search');
      survivor.used.push('search');
      const cards = drawFinds(play, survivor);
      for (const card of cards) stow(survivor, card);
      survivor.mayRearrange = true;
      play.emit({ type: 'searched', who: figureOf(survivor), cards });
    },
  });
