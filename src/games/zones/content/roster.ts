import type { Icon } from '../../../engine/scene.js';
import type { Card } from './cards.js';
import type { Skill } from './skills.js';

interface Character {
  readonly icon: Icon;
  readonly orange: readonly [Skill, Skill];
  readonly red: readonly [Skill, Skill, Skill];
}

interface Recruit extends Character {
  readonly name: string;
  readonly weapon: Card;
  readonly skill: Skill;
}

/** In the order in which they join a mission. */
export const ROSTER: readonly Recruit[] = [
  {
    name: 'Mara',
    icon: 'miner',
    weapon: 'axe',
    skill: 'brawler',
    orange: ['frenzy', 'tough'],
    red: ['strong', 'duellist', 'quick'],
  },
  {
    name: 'Otis',
    icon: 'farmer',
    weapon: 'crowbar',
    skill: 'tough',
    orange: ['strong', 'thorough'],
    red: ['brawler', 'frenzy', 'barrage'],
  },
  {
    name: 'Nell',
    icon: 'custodian-helmet',
    weapon: 'pistol',
    skill: 'deadeye',
    orange: ['gunner', 'farsight'],
    red: ['marksman', 'barrage', 'quiet'],
  },
  {
    name: 'Raj',
    icon: 'cook',
    weapon: 'pan',
    skill: 'scavenger',
    orange: ['duellist', 'scout'],
    red: ['quick', 'gunner', 'tough'],
  },
  {
    name: 'Ivy',
    icon: 'hoodie',
    weapon: 'pan',
    skill: 'locksmith',
    orange: ['nimble', 'quiet'],
    red: ['deadeye', 'scout', 'duellist'],
  },
  {
    name: 'Cole',
    icon: 'billed-cap',
    weapon: 'bat',
    skill: 'sprinter',
    orange: ['quick', 'nimble'],
    red: ['frenzy', 'marksman', 'brawler'],
  },
];

/** Anyone whom a scenario file names. */
const STRANGER: Character = { icon: 'person', orange: ['brawler', 'gunner'], red: ['quick', 'tough', 'nimble'] };

export function characterOf(name: string): Character {
  return ROSTER.find((recruit) => recruit.name === name) ?? STRANGER;
}
