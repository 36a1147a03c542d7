import { SKILLS, type Skill, type SkillRules } from '../content/skills.js';
import type { Survivor } from '../state.js';

export function hasSkillThat(
  survivor: Pick<Survivor, 'skills'>,
  does: (rules: SkillRules) => boolean | undefined,
): boolean {
  return survivor.skills.some((skill) => does(SKILLS[skill]));
}

/** Adds up one number over a survivor's skills. A skill that a mission file lists twice counts once. */
export function skillBonus(
  { skills }: Pick<Survivor, 'skills'>,
  bonusOf: (rules: SkillRules) => number | undefined,
): number {
  return skills.reduce(
    (total, skill, index) => (skills.indexOf(skill) === index ? total + (bonusOf(SKILLS[skill]) ?? 0) : total),
    0,
  );
}

/** For what works once a round: the skills that do it, and have not been used in this round. */
export function unusedSkillsThat(
  { skills, used }: Survivor,
  does: (rules: SkillRules) => boolean | undefined,
): Skill[] {
  return skills.filter(
    (skill, index) => does(SKILLS[skill]) && !used.includes(skill) && skills.indexOf(skill) === index,
  );
}
