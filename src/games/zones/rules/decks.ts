import { ScriptRanOut } from '../../../engine/chance/dice.js';
import { range, without } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import type { Card } from '../content/cards.js';
import { SPAWN_CARDS, type SpawnRow } from '../content/spawn-deck.js';
import type { Play } from '../events.js';
import { dangerRank } from './experience.js';
import { toDiscards } from './inventory.js';

/**
 * The top card of those that a mission file stacked. Running out is an error only to the referee, whose decks are
 * `finite`.
 */
function drawStacked<T>(play: Play, key: string, deck: { stacked: T[]; finite: boolean }): T | undefined {
  if (deck.finite && deck.stacked.length === 0) {
    throw new ScriptRanOut(`${key}: the orders draw more cards than are listed`);
  }
  play.dice.reveal();
  return deck.stacked.shift();
}

/** The next card that is `wanted`, if the deck and its discards hold one. */
export function drawCard(play: Play, wanted: (card: Card) => boolean): Card | undefined {
  const deck = play.state.searchDeck;
  for (let top = drawStacked(play, 'searchDeck', deck); top; top = drawStacked(play, 'searchDeck', deck)) {
    if (wanted(top)) return top;
    toDiscards(play.state, [top]);
  }
  if (!deck.pile.some(wanted)) deck.pile.push(...deck.discards.splice(0));
  if (!deck.pile.some(wanted)) return undefined;
  const card = play.dice.draw(deck.pile.filter(wanted));
  deck.pile = without(deck.pile, [card]);
  return card;
}

/** Draws a spawn card, and gives its row for the level of the most experienced living survivor. */
export function drawSpawn(play: Play): SpawnRow {
  const deck = play.state.spawnDeck;
  const top = drawStacked(play, 'spawnDeck', deck);
  if (top) return top;
  if (deck.pile.length === 0) deck.pile = range(SPAWN_CARDS.length);
  return must(SPAWN_CARDS[play.dice.draw(deck.pile)]?.[dangerRank(play.state)]);
}
