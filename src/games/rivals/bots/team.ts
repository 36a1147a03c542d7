import type { Square } from '../../../engine/board/grid.js';
import { choicesAfter, isAvailable, isOffered } from '../../../engine/orders/choices.js';
import { type Order, order } from '../../../engine/verb.js';
import { leastBy } from '../../../util/lists.js';
import { ITEMS, type ItemId, isGoods } from '../content/items.js';
import { type Aim, stepsToAim } from '../content/missions/aims.js';
import { missionOf } from '../content/missions/list.js';
import type { Mission } from '../content/missions/mission.js';
import type { Position } from '../events.js';
import { actorOf, zombiesAt } from '../rules/board.js';
import { isPlayable, targetsFor } from '../rules/card-effects.js';
import { goodsOf, gunsOf, hasRoom, lootAt } from '../rules/carrying.js';
import { whyNoAttack } from '../rules/clash.js';
import { cardsOf } from '../rules/decks.js';
import { waysOf, whyHeroCannotMove } from '../rules/moving.js';
import { rivalsAt } from '../rules/rivalry.js';
import { shotsOf } from '../rules/shots.js';
import { yetToFinish } from '../rules/turns.js';
import type { Go, Hero, State } from '../state.js';
import { search } from '../verbs/search.js';
import { shoot, wordFor } from '../verbs/shoot.js';
import { take } from '../verbs/take.js';
import { worthFor, worthOfShot } from './worth.js';

/** What a card is worth, in steps, to a hero who is looking for one and to one who is passing through. */
const FIND = { sought: 7, passing: 1.5 };

function isCarrier(hero: Hero): boolean {
  return goodsOf(hero).length > 0;
}

function cardOrder(position: Position, hero: Hero, go: Go, aim: Aim): Order | undefined {
  const { view, seat } = position;
  const hand = cardsOf(view, seat);
  const [patient] = hand.includes('bandage') ? targetsFor(position, 'bandage') : [];
  if (patient) return order('play', 'bandage', patient.choice.value);
  const spaces = hand.includes('firebomb') ? targetsFor(position, 'firebomb').map(({ choice }) => choice.value) : [];
  const space = spaces.find((at) => zombiesAt(view, at).length > 1 || rivalsAt(view, seat, at).some(isCarrier));
  if (space) return order('play', 'firebomb', space);
  const hurried = aim.prize && stepsToAim(view, hero.at, aim) > go.steps;
  return hurried && hand.includes('sprint') && isPlayable(position, 'sprint') ? order('play', 'sprint') : undefined;
}

function rankOf(item: ItemId): number {
  return isGoods(item) ? 2 : ITEMS[item].gun ? 1 : 0;
}

/** Takes an item of a kind that the hero lacks. To make room it leaves only a less useful one. */
function takeOrder(position: Position, hero: Hero): Order | undefined {
  for (const { item } of lootAt(position.view, hero)) {
    const wanted = item === 'crate' || !(ITEMS[item].gun ? gunsOf(hero).length > 0 : hero.items.includes(item));
    if (!wanted || !isOffered(position, take, [hero.name]) || !isOffered(position, take, [hero.name, item])) continue;
    if (hasRoom(hero, item)) return order('take', hero.name, item);
    const spare = [...choicesAfter(position, take, [hero.name, item])].find(
      ({ value }) => rankOf(value as ItemId) < rankOf(item),
    );
    if (spare) return order('take', hero.name, item, spare.value);
  }
  return undefined;
}

export function bestStop(state: State, hero: Hero, go: Go, worth: (square: Square) => number): Square {
  const open = [...waysOf(state, hero, go.steps).keys()].filter((square) => !whyNoAttack(state, hero, square));
  return leastBy(open, (square) => -worth(square)) ?? hero.at;
}

function moveOrSearch(position: Position, hero: Hero, go: Go, aim: Aim): Order | undefined {
  const { view } = position;
  if (whyHeroCannotMove(hero, go)) return undefined;
  const worth = worthFor(view, hero, aim);
  const to = bestStop(view, hero, go, worth);
  const gain = worth(to) - worth(hero.at);
  const find = aim.deed === 'search' ? FIND.sought : FIND.passing;
  if (gain <= find && isAvailable(position, search)) return order('search', hero.name);
  return to === hero.at ? undefined : order('move', hero.name, to);
}

function shotOrder(position: Position, hero: Hero): Order | undefined {
  const best = leastBy(shotsOf(position.view, hero), (shot) => -worthOfShot(position.view, shot));
  return best && isAvailable(position, shoot) ? order('shoot', hero.name, wordFor(best.target), best.item) : undefined;
}

export function teamOrder(position: Position, aimOf: Mission['aim'] = missionOf(position.view).aim): Order {
  const { view } = position;
  const { go } = view;
  if (!go) {
    const [next] = yetToFinish(view);
    return next ? order('activate', next.name) : order('end');
  }
  const hero = actorOf(view);
  const aim = aimOf(view, hero);
  return (
    takeOrder(position, hero) ??
    cardOrder(position, hero, go, aim) ??
    moveOrSearch(position, hero, go, aim) ??
    shotOrder(position, hero) ??
    (yetToFinish(view).length > 1 ? order('done', hero.name) : order('end'))
  );
}
