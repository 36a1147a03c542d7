import { range, sortedBy, sum, unique } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import type { Card } from '../content/cards.js';
import { figureOf, type Play } from '../events.js';
import type { State, Step, StepOf, Survivor } from '../state.js';
import { isReady } from './actions.js';
import { leaveCar, namesOf } from './board.js';
import { carried, copiesOf, giveUpCarried, toDiscards, worthOf } from './inventory.js';

export const FATAL = 2;

/** The wounds that it takes to kill a survivor now. */
export function staminaOf(survivor: Survivor): number {
  return FATAL - survivor.wounds + copiesOf(carried(survivor), 'vest') + Number(isReady(survivor, 'tough'));
}

/** What the next wound does to a survivor. One that toughness or a vest takes only `hits`. */
export function nextWoundTo(survivor: Survivor): 'kills' | 'wounds' | 'hits' {
  const stamina = staminaOf(survivor);
  if (stamina > FATAL - survivor.wounds) return 'hits';
  return stamina === 1 ? 'kills' : 'wounds';
}

export function hitsToKill(survivors: readonly Survivor[], damage: number): number {
  return sum(survivors.map((survivor) => Math.ceil(staminaOf(survivor) / damage)));
}

export function living(state: State, names: readonly string[]): Survivor[] {
  return names.flatMap((name) => state.survivors.filter((survivor) => survivor.name === name));
}

/** In the order of the standing order of the first seat among them. */
export function victimsOf(play: Play, among: readonly Survivor[]): string[] {
  const { seat } = must(among[0]);
  const rule = play.standing(seat, 'wounds');
  const lined = rule === 'novice' ? sortedBy(among, ({ xp }) => xp) : among;
  const unhurtFirst = sortedBy(lined, ({ wounds }) => wounds);
  return namesOf(rule === 'mine' ? sortedBy(unhurtFirst, (each) => Number(each.seat !== seat)) : unhurtFirst);
}

export function hit(step: StepOf<'hits'>, name: string, picked: boolean): Step[] {
  const wounds = range(step.damage).map((): Step => ({ do: 'wound', name, picked }));
  return step.hits > 1 ? [...wounds, { ...step, hits: step.hits - 1 }] : wounds;
}

/** The cards that the next wound could destroy, in the order of the survivor's standing order. */
export function cardsAtRisk(play: Play, survivor: Survivor): Card[] {
  if (nextWoundTo(survivor) !== 'wounds') return [];
  const cards = unique(carried(survivor).reverse());
  return play.standing(survivor.seat, 'card') === 'worst'
    ? sortedBy(cards, (card) => worthOf(play.state, card))
    : cards;
}

export function kill(play: Play, survivor: Survivor, picked = false): void {
  const { state } = play;
  const { name, seat } = survivor;
  toDiscards(state, [...carried(survivor), ...survivor.loose]);
  leaveCar(state, survivor);
  state.survivors = state.survivors.filter((other) => other !== survivor);
  state.dead.push({ name, seat });
  play.emit({ type: 'died', who: figureOf(survivor), picked }, { affects: [seat] });
}

export function wound(play: Play, survivor: Survivor, how: { picked: boolean; lost?: Card; chosen: boolean }): void {
  const told = { who: figureOf(survivor), picked: how.picked };
  const audience = { affects: [survivor.seat] };
  if (isReady(survivor, 'tough')) {
    survivor.used.push('tough');
    play.emit({ type: 'spared', ...told, by: 'tough' }, audience);
  } else if (carried(survivor).includes('vest')) {
    loseCarried(play.state, survivor, 'vest');
    play.emit({ type: 'spared', ...told, by: 'vest' }, audience);
  } else if (++survivor.wounds === FATAL) {
    kill(play, survivor, how.picked);
  } else {
    if (how.lost) loseCarried(play.state, survivor, how.lost);
    play.emit({ type: 'wounded', ...told, ...how }, audience);
  }
}

/** A loose copy is not in a slot, so it cannot go instead. */
function loseCarried(state: State, survivor: Survivor, card: Card): void {
  giveUpCarried(survivor, card);
  toDiscards(state, [card]);
}
