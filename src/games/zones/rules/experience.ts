import { must } from '../../../util/result.js';
import { LEVELS, rankOf } from '../content/levels.js';
import { characterOf } from '../content/roster.js';
import type { Skill } from '../content/skills.js';
import { figureOf, type Play } from '../events.js';
import type { State, Survivor } from '../state.js';

export function gainExperience(play: Play, survivor: Survivor, xp: number): void {
  const before = rankOf(survivor.xp);
  survivor.xp += xp;
  for (let rank = before + 1; rank <= rankOf(survivor.xp); rank++) {
    play.emit({ type: 'levelled', who: figureOf(survivor), level: must(LEVELS[rank]).colour });
  }
}

/** The skills to pick from: those of each level that the survivor has reached, and has no skill of yet. */
export function skillsOnOffer(survivor: Pick<Survivor, 'name' | 'xp' | 'skills'>): Skill[] {
  const { orange, red } = characterOf(survivor.name);
  const reached: (readonly Skill[])[] = [[], [], orange, red].slice(0, rankOf(survivor.xp) + 1);
  return reached.filter((skills) => !skills.some((skill) => survivor.skills.includes(skill))).flat();
}

/** The level that spawn cards are read at. */
export function dangerRank(state: State): number {
  return rankOf(Math.max(0, ...state.survivors.map(({ xp }) => xp)));
}
