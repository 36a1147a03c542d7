import { kingSteps, type Square } from '../../../engine/board/grid.js';
import { isComplete } from '../../../engine/orders/choices.js';
import { type Order, order } from '../../../engine/verb.js';
import { leastBy, sortedBy } from '../../../util/lists.js';
import { type ActionId, isAction } from '../content/cards.js';
import { missionOf } from '../content/missions/list.js';
import type { Position } from '../events.js';
import { zombiesAt } from '../rules/board.js';
import { isPlayable, LURCH_STEPS, targetsFor } from '../rules/card-effects.js';
import { cardsOf } from '../rules/decks.js';
import { layoutOf } from '../rules/layout.js';
import type { State } from '../state.js';
import { horde } from '../verbs/horde.js';
import { moveToPost } from './guarding.js';
import { spoilingMove, spoilingWorth } from './spoiling.js';

/** How many of a space's zombies could reach a hero with so many more steps, and do not without. */
function broughtInReach(state: State, square: Square, extra: number): number {
  const distance = Math.min(...state.heroes.map(({ at }) => kingSteps(at, square)));
  return zombiesAt(state, square).filter(({ steps }) => steps < distance && distance <= steps + extra).length;
}

/** The buildings that heroes are making for, or searching. */
function wantedBuildings(state: State, deed: 'fetch' | 'search'): (string | undefined)[] {
  return state.heroes.flatMap((hero) => {
    const aim = missionOf(state).aim(state, hero);
    const nearest = leastBy(aim.squares, (square) => layoutOf(state).walkingSteps(hero.at, square));
    return aim.deed === deed && nearest ? [layoutOf(state).buildingAt(nearest)?.name] : [];
  });
}

/** The words that follow the card in an order: its best target, if it takes one. */
export function targetFor(position: Position, card: ActionId): string[] {
  const { view } = position;
  const targets = targetsFor(position, card).map(({ choice }) => choice.value);
  if (missionOf(view).zombiesSpoil && card !== 'blackout') {
    const worth = spoilingWorth(view, card);
    return sortedBy(targets, (target) => -worth(target)).slice(0, 1);
  }
  const wanted =
    card === 'seize' || card === 'blackout' ? wantedBuildings(view, card === 'seize' ? 'fetch' : 'search') : [];
  const best =
    card === 'lurch'
      ? leastBy(targets, (square) => -broughtInReach(view, square, LURCH_STEPS))
      : (targets.find((target) => wanted.includes(target)) ?? targets[0]);
  return best ? [best] : [];
}

/** The hand refills every turn, so a card that can be played is played. */
function cardOrder(position: Position, cards: readonly ActionId[]): Order | undefined {
  const card = cards.find((held) => isPlayable(position, held));
  return card && order('play', card, ...targetFor(position, card));
}

function usualMove(position: Position): Order | undefined {
  const { view } = position;
  const mission = missionOf(view);
  if (mission.zombiesSpoil) return spoilingMove(view);
  const posts = mission.zombiesPosts?.(view);
  if (posts) return moveToPost(view, posts);
  return isComplete(position, horde, []) ? order('horde') : undefined;
}

export function zombiesOrder(position: Position, moveOrder = usualMove): Order {
  const hand = cardsOf(position.view, position.seat).filter(isAction);
  // Drag waits until the horde has come up to the heroes.
  const early = hand.filter((card) => card !== 'drag');
  return cardOrder(position, early) ?? moveOrder(position) ?? cardOrder(position, hand) ?? order('end');
}
