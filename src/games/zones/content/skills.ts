import { z } from 'zod';

/** The kinds of action that a skill can make free, in the order in which the panel lists them. */
export const ACTION_KINDS = ['melee', 'shot', 'move', 'search'] as const;
export type ActionKind = (typeof ACTION_KINDS)[number];

export interface AttackBonus {
  readonly dice?: number;
  /** Taken off the face that a die needs to hit. */
  readonly accuracy?: number;
  readonly damage?: number;
}

/** All that a skill says and does. The rules ask for these fields, and never for a skill by its name. */
export interface SkillRules {
  /** As the rulebook and the panel give it. */
  readonly text: string;
  readonly extraActions?: number;
  /** One action of this kind costs nothing in each turn. */
  readonly free?: ActionKind;
  /** For each action spent on moving. */
  readonly extraZones?: number;
  readonly leavesZombiesFreely?: boolean;
  readonly melee?: AttackBonus;
  readonly ranged?: AttackBonus;
  readonly extraRange?: number;
  /** With a ranged weapon. Melee always does. */
  readonly picksTargets?: boolean;
  /** Weapons and doors make no noise. */
  readonly silent?: boolean;
  /** Silently, and with no weapon. */
  readonly opensDoors?: boolean;
  readonly closesDoors?: boolean;
  /** Once in each round. */
  readonly ignoresWound?: boolean;
  /** For each search. */
  readonly extraCards?: number;
}

/** A key is the skill's name, as players type it and as games store it. */
const RULES = {
  brawler: { text: 'one free melee attack a turn', free: 'melee' },
  gunner: { text: 'one free shot a turn', free: 'shot' },
  scout: { text: 'one action of movement a turn is free', free: 'move' },
  scavenger: { text: 'searching costs no action', free: 'search' },
  quick: { text: 'one more action a turn', extraActions: 1 },
  sprinter: { text: 'moves two zones for an action', extraZones: 1 },
  nimble: { text: 'pays nothing extra to leave zombies', leavesZombiesFreely: true },
  frenzy: { text: 'one more die in melee', melee: { dice: 1 } },
  barrage: { text: 'one more die a shot', ranged: { dice: 1 } },
  duellist: { text: 'melee dice hit on one less', melee: { accuracy: 1 } },
  marksman: { text: 'ranged dice hit on one less', ranged: { accuracy: 1 } },
  strong: { text: 'one more damage in melee', melee: { damage: 1 } },
  deadeye: { text: 'picks the targets of shots, and never hits a friend with one', picksTargets: true },
  farsight: { text: 'shoots one zone further', extraRange: 1 },
  quiet: { text: 'weapons and doors leave no noise token', silent: true },
  locksmith: { text: 'opens doors silently without a weapon, and can close them', opensDoors: true, closesDoors: true },
  tough: { text: 'ignores the first wound of each round', ignoresWound: true },
  thorough: { text: 'one more card a search', extraCards: 1 },
} as const satisfies Record<string, SkillRules>;

export type Skill = keyof typeof RULES;
export const SKILLS: Readonly<Record<Skill, SkillRules>> = RULES;
export const SKILL_NAMES = Object.keys(RULES) as Skill[];

export const skillSchema = z.enum(SKILL_NAMES, `expected a skill: ${SKILL_NAMES.join(', ')}`);
