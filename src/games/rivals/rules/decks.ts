import type { Dice } from '../../../engine/chance/dice.js';
import type { Seat } from '../../../engine/events.js';
import { must } from '../../../util/result.js';
import { CARDS, type CardId, type DeckName } from '../content/cards.js';
import { ITEMS, isItem } from '../content/items.js';
import { idsOf } from '../content/traits.js';
import { type DeckCard, type Held, type State } from '../state.js';
import { remove } from './board.js';
import { ZOMBIES } from './sides.js';

export function deckOf(seat: Seat): DeckName {
  return seat === ZOMBIES ? 'zombies' : 'heroes';
}

export function fullDeck(deck: DeckName): DeckCard[] {
  const items = deck === 'heroes' ? idsOf(ITEMS) : [];
  const cards = idsOf(CARDS).filter((card) => CARDS[card].deck === deck);
  return [...items, ...cards].flatMap((id) => Array<DeckCard>((isItem(id) ? ITEMS[id] : CARDS[id]).copies).fill(id));
}

export function handOf(state: State, seat: Seat): Held[] {
  return must(state.hands[seat], `a hand for ${seat}`);
}

/** The cards of a hand that the state shows. */
export function cardsOf(state: State, seat: Seat): CardId[] {
  return handOf(state, seat).flatMap(({ card }) => card ?? []);
}

/** A view's pile also holds the cards hidden in hands. They are not counted, so a view agrees with the whole state. */
export function cardsToDraw(state: State, deck: DeckName): number {
  const { pile, discards } = state.decks[deck];
  const hands = Object.entries(state.hands).flatMap(([seat, hand]) => (deckOf(seat) === deck ? hand : []));
  return pile.length + discards.length - hands.filter(({ card }) => !card).length;
}

/** When the pile has run out, the discards become the pile. */
export function drawFrom(state: State, name: DeckName, dice: Dice): DeckCard {
  const deck = state.decks[name];
  if (deck.pile.length === 0) deck.pile = deck.discards.splice(0);
  return dice.draw(deck.pile);
}

export function discard(state: State, seat: Seat, held: Held): void {
  remove(handOf(state, seat), held);
  state.decks[deckOf(seat)].discards.push(must(held.card));
}
