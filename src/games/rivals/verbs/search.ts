import { verb } from '../events.js';
import { cardsToDraw } from '../rules/decks.js';
import { endMovement, whyTooLate } from '../rules/go.js';
import { searchWith, whyNoSearchAt } from '../rules/searching.js';
import { actingHero, whyNotTeamsTurn } from './arguments.js';
export const search = verb({
  name: 'search',
  summary: 'Draw a card indoors, instead of moving',
  rule: 'Searching and items',
  refuse: (position) =>
    whyNotTeamsTurn(position) ?? (cardsToDraw(position.view, 'heroes') > 0 ? undefined : 'There are no cards to find.'),
})
  .arg(
    'hero',
    actingHero(
      'Who searches?',
      (hero, go, state) => whyTooLate(go, ['begun'], 'search') ?? whyNoSearchAt(state, hero, hero.at),
    ),
  )
  .does({
    effect(play, { hero }) {
      endMovement(play.state, 'searched');
      searchWith(play, hero);
    },
  });
