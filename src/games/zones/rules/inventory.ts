import { chanceOfFace } from '../../../engine/chance/odds.js';
import { without } from '../../../util/lists.js';
import { type Card, isSupply, partsOf, RECIPES, weaponOf } from '../content/cards.js';
import { figureOf, type Play } from '../events.js';
import type { State, Survivor } from '../state.js';

export const HANDS = 2;
export const RESERVE = 3;

/** Hands first. */
export function carried({ hands, reserve }: Pick<Survivor, 'hands' | 'reserve'>): Card[] {
  return [...hands, ...reserve];
}

export function copiesOf(cards: readonly string[], card: string): number {
  return cards.filter((each) => each === card).length;
}

/** A wound fills a slot. */
export function freeSlots(survivor: Pick<Survivor, 'hands' | 'reserve' | 'wounds'>): number {
  return HANDS + RESERVE - survivor.wounds - carried(survivor).length;
}

/** To a free hand, else the reserve. With no slot free it stays loose, until room is made or it is dropped. */
export function stow(survivor: Survivor, card: Card): void {
  if (freeSlots(survivor) === 0) survivor.loose.push(card);
  else (survivor.hands.length < HANDS ? survivor.hands : survivor.reserve).push(card);
}

export function stowLoose(survivor: Survivor): void {
  for (const card of survivor.loose.splice(0)) stow(survivor, card);
}

/** Empties a slot: one in reserve if there is a copy there, and otherwise a hand. */
export function giveUpCarried(survivor: Survivor, card: Card): void {
  const place = survivor.reserve.includes(card) ? 'reserve' : 'hands';
  survivor[place] = without(survivor[place], [card]);
}

/** Takes a loose copy if there is one, then one in reserve, then one in hand. */
export function giveUp(survivor: Survivor, card: Card): void {
  if (survivor.loose.includes(card)) survivor.loose = without(survivor.loose, [card]);
  else giveUpCarried(survivor, card);
}

export function toDiscards(state: State, cards: readonly Card[]): void {
  state.searchDeck.discards.push(...cards.flatMap(partsOf));
}

export function destroy(state: State, survivor: Survivor, card: Card): void {
  giveUp(survivor, card);
  toDiscards(state, [card]);
}

export function dropLoose(play: Play, survivor: Survivor): void {
  const cards = survivor.loose.splice(0);
  if (cards.length === 0) return;
  toDiscards(play.state, cards);
  play.emit({ type: 'dropped', who: figureOf(survivor), cards });
}

/** The cards that a survivor has the parts of. */
export function combinable(survivor: Survivor): Card[] {
  const own = [...carried(survivor), ...survivor.loose];
  return [...RECIPES].filter(([, parts]) => parts.every((part) => own.includes(part))).map(([card]) => card);
}

export function suppliesCarried(state: State): number {
  return state.survivors.flatMap(carried).filter(isSupply).length;
}

/**
 * How useful a card is in this mission. For a weapon it is roughly the kills an action, and other cards are set on
 * that scale.
 */
export function worthOf({ mission }: State, card: Card): number {
  const weapon = weaponOf(mission, card);
  if (isSupply(card)) return mission.goal?.supplies ? 5 : 0;
  if (card === 'molotov') return mission.goal?.spawns ? 6 : 1.5;
  if (card === 'bottle' || card === 'fuel') return mission.goal?.spawns ? 1.2 : 0.2;
  if (!weapon) return card === 'vest' ? 1.4 : card === 'scope' ? 0.1 : 0.6;
  const hits = weapon.dice * (weapon.double ? 2 : 1) * chanceOfFace(weapon.precision);
  return hits + 0.4 * (weapon.damage - 1) + (weapon.opens ? 0.3 : 0);
}
