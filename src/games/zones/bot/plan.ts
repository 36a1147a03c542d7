import type { Shortcut } from '../../../engine/game.js';
import { leastBy, sortedBy } from '../../../engine/lists.js';
import { type Order, order } from '../../../engine/verb.js';
import { actionsLeft, hasBegun, priceOf, whyCannotPay } from '../actions.js';
import { carOf, survivorsOf, zombiesAt } from '../board.js';
import { isWeapon } from '../content/cards.js';
import type { Position } from '../events.js';
import { carried, worthOf } from '../inventory.js';
import type { State, Survivor } from '../state.js';
import { whyCannotSearch } from '../verbs/search.js';
import { whyCannotEnter } from '../verbs/seats.js';
import { type Errand, errandOf } from './errand.js';
import { bestBlow, bombing, killRate } from './fighting.js';
import { equipping, housekeeping, rearming } from './kit.js';
import { advancing, driving, flight } from './travel.js';

/** The worth of a weapon that is good enough to stop looking for a better. */
const WELL_ARMED = 1.3;

function simply(verb: string, { name }: Survivor): Shortcut {
  return { label: `${name}: ${verb}`, orders: [order(verb, name)] };
}

function selfDefence(state: State, survivor: Survivor): Shortcut | undefined {
  const { at, hands, reserve, mayRearrange } = survivor;
  if (zombiesAt(state, at) === 0) return undefined;
  const better = leastBy(reserve, (card) => -killRate(state, survivor, at, [card]));
  const left = actionsLeft(survivor);
  const gain = better ? killRate(state, survivor, at, [better]) * (left - Number(!mayRearrange)) : 0;
  if (better && left > 0 && gain > 1.3 * killRate(state, survivor, at, hands) * left) {
    const kept = sortedBy(hands, (card) => -killRate(state, survivor, at, [card])).slice(0, 1);
    return equipping(survivor, better, ...kept);
  }
  const blow = bestBlow(state, survivor);
  return blow?.zone === at ? blow : undefined;
}

function looting(state: State, survivor: Survivor, errand?: Errand): Shortcut | undefined {
  if (state.objectives.some(({ at }) => at === survivor.at) && !whyCannotPay(survivor)) return simply('take', survivor);
  if (whyCannotSearch(survivor, state)) return undefined;
  const armed = carried(survivor).some((card) => isWeapon(card) && worthOf(state, card) >= WELL_ARMED);
  const needed = errand?.deed === 'search' || (errand?.deed === 'take' && !!state.mission.goal?.supplies);
  const leaving = errand?.deed === 'wait' || errand?.deed === 'board';
  const free = priceOf(survivor, 1, 'scavenger') === 0;
  return needed || free || (!armed && !leaving) ? simply('search', survivor) : undefined;
}

function travelling(state: State, survivor: Survivor, errand?: Errand): Shortcut | undefined {
  if (!errand) return undefined;
  const car = carOf(state, survivor);
  if (car && errand.deed === 'wait' && state.mission.goal?.byCar) return driving(state, survivor, car, errand.to);
  if (car) return survivor.at === errand.to || whyCannotPay(survivor) ? undefined : simply('exit', survivor);
  if (errand.deed === 'board' && survivor.at === errand.to) {
    return whyCannotEnter(survivor, state) ? undefined : simply('enter', survivor);
  }
  return advancing(state, survivor, errand);
}

/** What a survivor had best do next. Bots play it, and the panel offers it as a button. */
export function nextFor(state: State, survivor: Survivor): Shortcut | undefined {
  if (survivor.done) return undefined;
  const errand = errandOf(state, survivor);
  const riding = carOf(state, survivor) && travelling(state, survivor, errand);
  const atLeisure = zombiesAt(state, survivor.at) === 0 && !whyCannotPay(survivor);
  return (
    housekeeping(state, survivor) ??
    bombing(state, survivor, errand) ??
    riding ??
    (actionsLeft(survivor) <= zombiesAt(state, survivor.at) + 1 ? flight(state, survivor, errand) : undefined) ??
    selfDefence(state, survivor) ??
    bestBlow(state, survivor) ??
    looting(state, survivor, errand) ??
    travelling(state, survivor, errand) ??
    flight(state, survivor, errand) ??
    (atLeisure && !whyCannotSearch(survivor, state) ? simply('search', survivor) : undefined)
  );
}

function nextWithRearming(state: State, survivor: Survivor): Shortcut | undefined {
  const justFound = survivor.mayRearrange && survivor.loose.length === 0;
  const next = nextFor(state, survivor);
  // A card that was put in hand for the next action stays there.
  const needsHands = next?.orders.some(({ verb }) => ['equip', 'open', 'shoot', 'melee'].includes(verb));
  if (justFound && !needsHands) return rearming(state, survivor, 0.01) ?? next;
  return next ?? (whyCannotPay(survivor) ? undefined : rearming(state, survivor, 0.01));
}

/** In the order in which they had best act: one at a time in a strict line, else the freshest first. */
export function suggestions({ view, seat }: Position): Shortcut[] {
  return survivorsOf(view, seat).flatMap((survivor) => nextWithRearming(view, survivor) ?? []);
}

export function normalBot({ view, seat }: Position): readonly Order[] {
  if (view.question) return [order('choose', ...view.question.answers.slice(0, 1))];
  const own = survivorsOf(view, seat);
  const strict = view.options.order === 'strict';
  for (const survivor of sortedBy(own, (each) => (strict ? -Number(hasBegun(each)) : -actionsLeft(each)))) {
    const next = nextWithRearming(view, survivor);
    if (next) return next.orders;
  }
  return [order('end')];
}
