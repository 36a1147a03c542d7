import { must } from '../../../util/result.js';
import { whyNoSearchAt } from '../aims.js';
import { actorOf } from '../board.js';
import { bonusOf, hasRoom } from '../carrying.js';
import { isItem } from '../content/items.js';
import { cardsToDraw, drawFrom, handOf } from '../decks.js';
import { figureOf, type Play, verb } from '../events.js';
import type { Hero } from '../state.js';
import { actingHero, whyNotTeamsTurn, whyTooLate } from './actors.js';

/** An item is shown to all, and any other card only to its team. */
function find(play: Play, hero: Hero): void {
  const { state } = play;
  const card = drawFrom(state, 'heroes', play.dice);
  if (isItem(card)) {
    const carried = hasRoom(hero, card);
    if (carried) hero.items.push(card);
    else state.loot.push({ at: hero.at, item: card });
    play.emit({ type: 'found', hero: figureOf(hero), item: card, carried });
  } else {
    handOf(state, hero.seat).push({ card, armed: null });
    play.emit({ type: 'found', hero: figureOf(hero), item: null, carried: true });
    play.emit({ type: 'drew', seat: hero.seat, cards: [card] }, { seenBy: [hero.seat] });
  }
}

export const search = verb<{ hero: string }>({
  name: 'search',
  summary: 'Draw a card indoors, instead of moving',
  rule: 'Searching and items',
  refuse: (position) =>
    whyNotTeamsTurn(position) ?? (cardsToDraw(position.view, 'heroes') > 0 ? undefined : 'There are no cards to find.'),
  args: {
    hero: actingHero(
      'Who searches?',
      (state, hero, go) => whyTooLate(go, ['begun'], 'search') ?? whyNoSearchAt(state, hero, hero.at),
    ),
  },
  effect(play) {
    const { state } = play;
    const hero = actorOf(state);
    Object.assign(must(state.go), { stage: 'searched', steps: 0 });
    for (let left = 1 + bonusOf(hero, 'finds'); left > 0 && cardsToDraw(state, 'heroes') > 0; left--) find(play, hero);
  },
});
