import type { Square } from '../../../engine/board/grid.js';
import { stepsTo } from '../../../engine/board/ways.js';
import type { Shortcut } from '../../../engine/game.js';
import { type Order, order } from '../../../engine/verb.js';
import { leastBy, sortedBy, without } from '../../../util/lists.js';
import { isWeapon } from '../content/cards.js';
import type { Position } from '../events.js';
import { actionsLeft, hasBegun, priceOf, whyCannotPay } from '../rules/actions.js';
import { objectivesAt, survivorsAt, survivorsOf, zombiesAt } from '../rules/board.js';
import { carOf, whyCannotEnter } from '../rules/cars.js';
import { carried, HANDS, worthOf } from '../rules/inventory.js';
import { waysOn } from '../rules/map.js';
import { moveCost, whyCannotMove } from '../rules/moving.js';
import { whyCannotSearch } from '../rules/searching.js';
import { requestTo } from '../rules/trading.js';
import type { State, Survivor } from '../state.js';
import { betterOrder, equipping, housekeeping } from './equipment.js';
import { distance, type Errand, errandOf } from './errands.js';
import { bestBlow, bombing, holdsFastOnes, killRate } from './fighting.js';
import { advancing, driving, flight, moving } from './travel.js';

/** The worth of a weapon that is good enough to stop looking for a better. */
const WELL_ARMED = 1.3;

function bareOrder(verb: string, { name }: Survivor): Shortcut {
  return { label: `${name}: ${verb}`, orders: [order(verb, name)] };
}

function selfDefence(state: State, survivor: Survivor, blow: ReturnType<typeof bestBlow>): Shortcut | undefined {
  const { at, hands, reserve, mayRearrange } = survivor;
  if (zombiesAt(state, at) === 0) return undefined;
  const better = leastBy(reserve, (card) => -killRate(state, survivor, at, [card]));
  const left = actionsLeft(survivor);
  const gain = better ? killRate(state, survivor, at, [better]) * (left - Number(!mayRearrange)) : 0;
  if (better && left > 0 && gain > 1.3 * killRate(state, survivor, at, hands) * left) {
    const kept = sortedBy(hands, (card) => -killRate(state, survivor, at, [card])).slice(0, 1);
    return equipping(survivor, better, ...kept);
  }
  return blow?.zone === at ? blow : undefined;
}

function looting(state: State, survivor: Survivor, errand?: Errand): Shortcut | undefined {
  if (objectivesAt(state, survivor.at).length > 0 && !whyCannotPay(survivor)) return bareOrder('take', survivor);
  if (whyCannotSearch(state, survivor)) return undefined;
  const armed = carried(survivor).some((card) => isWeapon(card) && worthOf(state, card) >= WELL_ARMED);
  const needed = errand?.deed === 'search' || (errand?.deed === 'take' && !!state.mission.goal?.supplies);
  const leaving = errand?.deed === 'wait' || errand?.deed === 'board';
  const free = priceOf(survivor, 1, 'search') === 0;
  return needed || free || (!armed && !leaving) ? bareOrder('search', survivor) : undefined;
}

function travelling(state: State, survivor: Survivor, errand?: Errand): Shortcut | undefined {
  if (!errand) return undefined;
  const car = carOf(state, survivor);
  if (car && errand.deed === 'wait' && state.mission.goal?.byCar) return driving(state, survivor, car, errand.to);
  if (car) return survivor.at === errand.to || whyCannotPay(survivor) ? undefined : bareOrder('exit', survivor);
  if (errand.deed === 'board' && survivor.at === errand.to) {
    return whyCannotEnter(state, survivor) ? undefined : bareOrder('enter', survivor);
  }
  return advancing(state, survivor, errand);
}

/**
 * Whether a zone's zombies are with a friend, include a fast one, or are in the way. Others are fought with spare
 * actions.
 */
function isPressing(state: State, survivor: Survivor, zone: Square, errand?: Errand): boolean {
  if (!errand || errand.deed === 'hunt' || survivorsAt(state, zone).length > 0 || holdsFastOnes(state, zone))
    return true;
  return distance(state, zone, errand.to) < distance(state, survivor.at, errand.to);
}

/** Takes the first of these that applies. */
function nextStep(state: State, survivor: Survivor): Shortcut | undefined {
  if (survivor.done) return undefined;
  const errand = errandOf(state, survivor);
  const riding = carOf(state, survivor) && travelling(state, survivor, errand);
  const blow = bestBlow(state, survivor);
  const atLeisure = zombiesAt(state, survivor.at) === 0 && !whyCannotPay(survivor);
  return (
    housekeeping(state, survivor) ??
    bombing(state, survivor, errand) ??
    riding ??
    (actionsLeft(survivor) <= zombiesAt(state, survivor.at) + 1 ? flight(state, survivor, errand) : undefined) ??
    selfDefence(state, survivor, blow) ??
    (blow && isPressing(state, survivor, blow.zone, errand) ? blow : undefined) ??
    looting(state, survivor, errand) ??
    travelling(state, survivor, errand) ??
    blow ??
    flight(state, survivor, errand) ??
    (atLeisure && !whyCannotSearch(state, survivor) ? bareOrder('search', survivor) : undefined)
  );
}

function isEquipping(next?: Shortcut): boolean {
  return next?.orders[0]?.verb === 'equip';
}

/**
 * The next step, or else putting the best weapons in hand, when that is free or there is nothing else to do. It does
 * not rearm if the step after would only be to equip something else, such as a molotov or a tool for a door.
 */
function nextWithRearming(state: State, survivor: Survivor): Shortcut | undefined {
  const next = nextStep(state, survivor);
  const free = survivor.mayRearrange && survivor.loose.length === 0 && !survivor.done;
  const cards = (free || (!next && !whyCannotPay(survivor))) && betterOrder(state, survivor);
  if (!cards || isEquipping(next)) return next;
  const rearmed = { ...survivor, hands: cards.slice(0, HANDS), reserve: cards.slice(HANDS), mayRearrange: true };
  if (isEquipping(nextStep(withSurvivor(state, rearmed), rearmed))) return next;
  return { ...equipping(survivor, ...cards), label: `${survivor.name}: equip ${without(cards, survivor.hands)[0]}` };
}

function withSurvivor(state: State, changed: Survivor): State {
  return { ...state, survivors: state.survivors.map((each) => (each.name === changed.name ? changed : each)) };
}

export function destinationOf(shortcut?: Shortcut): Square | undefined {
  const [first] = shortcut?.orders ?? [];
  return first?.verb === 'move' ? first.words[1] : undefined;
}

/** A survivor's best next order. Several steps in a row are joined into one move. */
export function nextFor(state: State, survivor: Survivor): Shortcut | undefined {
  let next = nextWithRearming(state, survivor);
  for (let at = destinationOf(next), steps = 1; at && zombiesAt(state, at) === 0; steps++) {
    const spent = survivor.spent + moveCost(state, survivor, steps + 1) - 1;
    const there = { ...survivor, at, spent, mayRearrange: false };
    at = destinationOf(nextStep(withSurvivor(state, there), there));
    if (!at || stepsTo(waysOn(state.map, survivor.at), at) <= steps || whyCannotMove(state, survivor, at)) break;
    next = moving(survivor, at);
  }
  return next;
}

export function normalBot({ view, seat }: Position): readonly Order[] {
  if (view.question) return [order('choose', ...view.question.answers.slice(0, 1))];
  // Only a person's seat is asked, and a bot that stands in for them gives nothing of theirs away.
  if (requestTo(view, seat)) return [order('choose', 'no')];
  // In a strict line a survivor must finish before the next begins. Otherwise the one with most actions left
  // acts, so that none runs ahead.
  const strict = view.options.order === 'strict';
  const line = sortedBy(survivorsOf(view, seat), (each) => (strict ? -Number(hasBegun(each)) : -actionsLeft(each)));
  for (const survivor of line) {
    const next = nextFor(view, survivor);
    if (next) return next.orders;
  }
  return [order('end')];
}
