import { must } from '../../../util/result.js';
import { counted } from '../../../util/words.js';
import { characterOf } from '../content/roster.js';
import { LEVELS, rankOf, type Skill } from '../content/skills.js';
import { figureOf, type Play } from '../events.js';
import type { State, Survivor } from '../state.js';
import { addNoise, survivorsOf } from './board.js';
import { dropLoose } from './inventory.js';

const ACTIONS = 3;

export function knows(survivor: Survivor, skill: Skill): boolean {
  return survivor.skills.includes(skill);
}

/** For a skill that works once a round. */
export function isReady(survivor: Survivor, skill: Skill): boolean {
  return knows(survivor, skill) && !survivor.used.includes(skill);
}

export function allowanceOf(survivor: Survivor): number {
  return ACTIONS + Number(rankOf(survivor.xp) > 0) + Number(knows(survivor, 'quick'));
}

export function actionsLeft(survivor: Survivor): number {
  return survivor.done ? 0 : allowanceOf(survivor) - survivor.spent;
}

/** `free` is the skill that pays for one action of this sort in a turn. */
export function priceOf(survivor: Survivor, actions: number, free?: Skill): number {
  return actions - Number(free !== undefined && isReady(survivor, free));
}

export function whyCannotPay(survivor: Survivor, actions = 1, free?: Skill): string | undefined {
  const { name, done } = survivor;
  const [left, price] = [actionsLeft(survivor), priceOf(survivor, actions, free)];
  if (done) return `${name} has finished for this round.`;
  if (price <= left) return undefined;
  return left === 0
    ? `${name} has no actions left.`
    : `${name} has ${counted(left, 'action')} left, and needs ${price}.`;
}

export function hasBegun({ spent, used }: Survivor): boolean {
  return spent > 0 || used.some((use) => use !== 'tough');
}

function finish(play: Play, survivor: Survivor): void {
  dropLoose(play, survivor);
  survivor.mayRearrange = false;
  survivor.done = true;
}

export function finishSeat(play: Play, seat: string): void {
  for (const survivor of survivorsOf(play.state, seat)) finish(play, survivor);
}

export function pay(play: Play, survivor: Survivor, actions = 1, free?: Skill): void {
  if (play.state.options.order === 'strict') {
    for (const other of survivorsOf(play.state, survivor.seat)) {
      if (other !== survivor && hasBegun(other) && !other.done) finish(play, other);
    }
  }
  dropLoose(play, survivor);
  survivor.mayRearrange = false;
  survivor.spent += priceOf(survivor, actions, free);
  if (free && isReady(survivor, free)) survivor.used.push(free);
}

export function makeRacket(state: State, survivor: Survivor, cause: string): void {
  if (!knows(survivor, 'quiet')) addNoise(state, survivor.at, cause);
}

export function gainExperience(play: Play, survivor: Survivor, xp: number): void {
  const before = rankOf(survivor.xp);
  survivor.xp += xp;
  for (let rank = before + 1; rank <= rankOf(survivor.xp); rank++) {
    play.emit({ type: 'levelled', who: figureOf(survivor), level: must(LEVELS[rank]).colour });
  }
}

/** The skills of each level reached whose pick has not been made. */
export function skillsOnOffer(survivor: Survivor): Skill[] {
  const { orange, red } = characterOf(survivor.name);
  const reached: (readonly Skill[])[] = [[], [], orange, red].slice(0, rankOf(survivor.xp) + 1);
  return reached.filter((skills) => !skills.some((skill) => knows(survivor, skill))).flat();
}

/** The level that spawn cards are read at. */
export function dangerRank(state: State): number {
  return rankOf(Math.max(0, ...state.survivors.map(({ xp }) => xp)));
}
