import { counted } from '../../../util/words.js';
import { rankOf } from '../content/levels.js';
import { type ActionKind, SKILLS, type Skill } from '../content/skills.js';
import { type Play } from '../events.js';
import type { State, Survivor } from '../state.js';
import { addNoise, survivorsOf, zombiesAt } from './board.js';
import { dropLoose } from './inventory.js';
import { hasSkillThat, skillBonus, unusedSkillsThat } from './skills.js';

const ACTIONS = 3;

/** The actions that a survivor has in each round. Yellow brings a fourth. */
export function allowanceOf(survivor: Pick<Survivor, 'xp' | 'skills'>): number {
  return ACTIONS + Number(rankOf(survivor.xp) > 0) + skillBonus(survivor, (skill) => skill.extraActions);
}

export function actionsLeft(survivor: Survivor): number {
  return survivor.done ? 0 : allowanceOf(survivor) - survivor.spent;
}

/** The skill that would pay for an action of this kind now, if any. */
export function freeActionOf(survivor: Survivor, kind?: ActionKind): Skill | undefined {
  return kind && unusedSkillsThat(survivor, (skill) => skill.free === kind)[0];
}

/** The actions to be spent, after any that a skill makes free. */
export function priceOf(survivor: Survivor, actions: number, kind?: ActionKind): number {
  return freeActionOf(survivor, kind) ? actions - 1 : actions;
}

export function whyCannotPay(survivor: Survivor, actions = 1, kind?: ActionKind): string | undefined {
  const { name, done } = survivor;
  const [left, price] = [actionsLeft(survivor), priceOf(survivor, actions, kind)];
  if (done) return `${name} has finished for this round.`;
  if (price <= left) return undefined;
  return left === 0
    ? `${name} has no actions left.`
    : `${name} has ${counted(left, 'action')} left, and needs ${price}.`;
}

/** Whether a survivor has acted in this round, even for free. */
export function hasBegun({ spent, used }: Survivor): boolean {
  return spent > 0 || used.some((use) => use === 'search' || SKILLS[use].free);
}

function finish(play: Play, survivor: Survivor): void {
  dropLoose(play, survivor);
  survivor.mayRearrange = false;
  delete survivor.mayTrade;
  survivor.done = true;
}

export function finishSeat(play: Play, seat: string): void {
  for (const survivor of survivorsOf(play.state, seat)) finish(play, survivor);
}

/** Spends actions. In a strict line, that also ends the round of a survivor of the same seat who had begun. */
export function pay(play: Play, survivor: Survivor, actions = 1, kind?: ActionKind): void {
  if (play.state.options.order === 'strict') {
    for (const other of survivorsOf(play.state, survivor.seat)) {
      if (other !== survivor && hasBegun(other) && !other.done) finish(play, other);
    }
  }
  dropLoose(play, survivor);
  survivor.mayRearrange = false;
  delete survivor.mayTrade;
  survivor.spent += priceOf(survivor, actions, kind);
  const free = freeActionOf(survivor, kind);
  if (free) survivor.used.push(free);
}

/** For the noise of a weapon or a door, which a skill can silence. */
export function makeNoise(state: State, survivor: Survivor, cause: string): void {
  if (!hasSkillThat(survivor, (skill) => skill.silent)) addNoise(state, survivor.at, cause);
}

export function whyNotClear(state: State, { name, at }: Survivor, action: string): string | undefined {
  return zombiesAt(state, at) > 0 ? `${name} cannot ${action} with zombies on ${at}.` : undefined;
}
