import type { Square } from '../../../engine/board/grid.js';
import { isItem } from '../content/items.js';
import { figureOf, type Play } from '../events.js';
import type { Hero, State } from '../state.js';
import { isCursed } from './board.js';
import { bonusOf, has, hasRoom } from './carrying.js';
import { cardsToDraw, drawFrom, handOf } from './decks.js';
import { layoutOf } from './layout.js';
export function whyNoSearchAt(state: State, hero: Hero, square: Square): string | undefined {
  const building = layoutOf(state).buildingAt(square);
  if (!building) return `${hero.name} can search only indoors.`;
  const unlit = isCursed(state, square, 'dark') && !has(hero, 'seesInDark');
  return unlit ? `The ${building.name} is dark, and ${hero.name} has no torch.` : undefined;
}

/** An item is shown to all, and any other card only to its team. */
function findCard(play: Play, hero: Hero): void {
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

export function searchWith(play: Play, hero: Hero): void {
  const { state } = play;
  for (let left = 1 + bonusOf(hero, 'finds'); left > 0 && cardsToDraw(state, 'heroes') > 0; left--)
    findCard(play, hero);
}
