import type { Icon } from '../../../engine/scene.js';
import { must } from '../../../util/result.js';
import type { Card } from './cards.js';
import type { Skill } from './skills.js';

interface Character {
  readonly icon: Icon;
  readonly orange: readonly [Skill, Skill];
  readonly red: readonly [Skill, Skill, Skill];
}

export interface Recruit {
  readonly name: string;
  readonly weapon: Card;
  readonly skill: Skill;
}

/** In the order in which they join a mission. */
export const ROSTER: readonly (Recruit & Character)[] = [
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

/** Anyone else: a later recruit, or a survivor whom a scenario file names. */
const STRANGER: Character = { icon: 'person', orange: ['brawler', 'gunner'], red: ['quick', 'tough', 'nimble'] };

export function characterOf(name: string): Character {
  return ROSTER.find((recruit) => recruit.name === name) ?? STRANGER;
}

const LATER_NAMES = `Wren Hugo Tess Abel Juno Kofi Lena Milo Pia Sven Uma Vik Yara Zeke Bea Dov Edie Finn Gita Hal Ines
  Joss Kit Lars Mina Noor Orla Piet Rosa Saul Thea Ugo Vera Walt Xan Yusuf Zola Arlo Bryn Cleo`.split(/\s+/);
const LATER_WEAPONS: readonly Card[] = ['crowbar', 'bat', 'pistol'];
const LATER_SKILLS: readonly Skill[] = ['scout', 'duellist', 'nimble', 'scavenger', 'frenzy'];

/** The game's own six, and then strangers without end: past the last name comes Wren2. */
function recruitAt(place: number): Recruit {
  const later = place - ROSTER.length;
  const pick = <T>(list: readonly T[]): T => must(list[later % list.length]);
  const lap = Math.floor(later / LATER_NAMES.length);
  return (
    ROSTER[place] ?? {
      name: `${pick(LATER_NAMES)}${lap > 0 ? lap + 1 : ''}`,
      weapon: pick(LATER_WEAPONS),
      skill: pick(LATER_SKILLS),
    }
  );
}

/** The first whose name nobody has had. */
export function nextRecruit(taken: readonly string[]): Recruit {
  const names = new Set(taken.map((name) => name.toLowerCase()));
  for (let place = 0; ; place++) {
    if (!names.has(recruitAt(place).name.toLowerCase())) return recruitAt(place);
  }
}
