import { Dice } from '../../engine/chance/dice.js';
import type { Seat } from '../../engine/events.js';
import type { CardId, DeckName } from './content/cards.js';
import { isItem } from './content/items.js';
import type { Position } from './events.js';
import { remove } from './rules/board.js';
import { cardsOf, deckOf, handOf } from './rules/decks.js';
import type { State } from './state.js';
/** Other seats' cards are blanked, and mixed into the sorted piles. That tells only what counting cards would. */
export function view(state: State, viewer: Seat | null): State {
  const others = Object.keys(state.hands).filter((seat) => seat !== viewer);
  const unseen = (deck: DeckName): State['decks'][DeckName] => {
    const held = others.flatMap((seat) => (deckOf(seat) === deck ? cardsOf(state, seat) : []));
    return { ...state.decks[deck], pile: [...state.decks[deck].pile, ...held].sort() };
  };
  const backs = others.map((seat) => [seat, handOf(state, seat).map(() => ({ card: null, armed: null }))] as const);
  return {
    ...state,
    decks: { heroes: unseen('heroes'), zombies: unseen('zombies') },
    hands: { ...state.hands, ...Object.fromEntries(backs) },
  };
}

export function imagine(position: Position, dice: Dice): State {
  const state = structuredClone(position.view);
  for (const [seat, hand] of Object.entries(state.hands)) {
    const { pile } = state.decks[deckOf(seat)];
    for (const held of hand.filter(({ card }) => !card)) {
      held.card = dice.pick(pile.filter((card): card is CardId => !isItem(card)));
      remove(pile, held.card);
    }
  }
  return state;
}
