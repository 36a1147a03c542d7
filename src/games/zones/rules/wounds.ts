import { range, sortedBy, sum, unique } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import type { Card } from '../content/cards.js';
import type { Skill } from '../content/skills.js';
import { figureOf, type Play } from '../events.js';
import type { State, Step, StepOf, Survivor } from '../state.js';
import { namesOf } from './board.js';
import { leaveCar } from './cars.js';
import { carried, copiesOf, giveUpCarried, toDiscards, worthOf } from './inventory.js';
import { unusedSkillsThat } from './skills.js';

export const FATAL = 2;

function savingSkills(survivor: Survivor): Skill[] {
  return unusedSkillsThat(survivor, (skill) => skill.ignoresWound);
}

/** The wounds that it takes to kill a survivor now. */
export function staminaOf(survivor: Survivor): number {
  return FATAL - survivor.wounds + copiesOf(carried(survivor), 'vest') + savingSkills(survivor).length;
}

/** What the next wound does to a survivor. It only `hits` if a skill or a vest will stop it. */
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

/** Who could take a hit, first choice first, by the standing order of the first seat among them. */
export function victimsOf(play: Play, among: readonly Survivor[]): string[] {
  const { seat } = must(among[0]);
  const rule = play.standing(seat, 'wounds');
  const lined = rule === 'novice' ? sortedBy(among, ({ xp }) => xp) : among;
  const unhurtFirst = sortedBy(lined, ({ wounds }) => wounds);
  return namesOf(rule === 'mine' ? sortedBy(unhurtFirst, (each) => Number(each.seat !== seat)) : unhurtFirst);
}

/** One hit falls on the named survivor, as a wound for each point of damage. The other hits follow. */
export function hit(step: StepOf<'hits'>, name: string, picked: boolean): Step[] {
  const wounds = range(step.damage).map((): Step => ({ do: 'wound', name, picked, friendly: step.friendly }));
  return step.hits > 1 ? [...wounds, { ...step, hits: step.hits - 1 }] : wounds;
}

/** The cards that the next wound could destroy, first choice first, by the survivor's standing order. */
export function cardsAtRisk(play: Play, survivor: Survivor): Card[] {
  if (nextWoundTo(survivor) !== 'wounds') return [];
  const cards = unique(carried(survivor).reverse());
  return play.standing(survivor.seat, 'card') === 'worst'
    ? sortedBy(cards, (card) => worthOf(play.state, card))
    : cards;
}

type Blow = Partial<Pick<StepOf<'wound'>, 'picked' | 'friendly'>>;

export function kill(play: Play, survivor: Survivor, { picked = false, friendly }: Blow): void {
  const { state } = play;
  const { name, seat, at } = survivor;
  toDiscards(state, [...carried(survivor), ...survivor.loose]);
  leaveCar(state, survivor);
  state.survivors = state.survivors.filter((other) => other !== survivor);
  state.dead.push({ name, seat, at, ...(friendly && { friendly }) });
  play.emit({ type: 'died', who: figureOf(survivor), picked }, { affects: [seat] });
}

export function wound(
  play: Play,
  survivor: Survivor,
  step: StepOf<'wound'>,
  how: { lost?: Card; chosen: boolean },
): void {
  const told = { who: figureOf(survivor), picked: step.picked };
  const audience = { affects: [survivor.seat] };
  const [skill] = savingSkills(survivor);
  if (skill) {
    survivor.used.push(skill);
    play.emit({ type: 'spared', ...told, by: skill }, audience);
  } else if (carried(survivor).includes('vest')) {
    loseCarried(play.state, survivor, 'vest');
    play.emit({ type: 'spared', ...told, by: 'vest' }, audience);
  } else if (++survivor.wounds === FATAL) {
    kill(play, survivor, step);
  } else {
    if (how.lost) loseCarried(play.state, survivor, how.lost);
    play.emit({ type: 'wounded', ...told, ...how }, audience);
  }
}

/** A wound destroys a card in a slot, even if the survivor has just found another copy and has no slot for it. */
function loseCarried(state: State, survivor: Survivor, card: Card): void {
  giveUpCarried(survivor, card);
  toDiscards(state, [card]);
}
