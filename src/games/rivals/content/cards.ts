import type { Icon } from '../../../engine/scene.js';
import type { Described } from './traits.js';

export type DeckName = 'heroes' | 'zombies';

/** A card that is kept in a secret hand. One with `dice` or `foeRerolls` is armed for a fight; the rest are played. */
export interface HandCard extends Described {
  readonly icon: Icon;
  readonly deck: DeckName;
  readonly copies: number;
  readonly dice?: number;
  readonly foeRerolls?: true;
}

const actions = {
  bandage: { name: 'Bandage', text: 'heal a wound', icon: 'bandage-roll', deck: 'heroes', copies: 5 },
  sprint: { name: 'Sprint', text: '3 more steps in this go', icon: 'sprint', deck: 'heroes', copies: 3 },
  firebomb: {
    name: 'Firebomb',
    text: 'hit each zombie or rival in a space within 2 on 3+',
    icon: 'molotov',
    deck: 'heroes',
    copies: 2,
  },
  lurch: { name: 'Lurch', text: '2 more steps for one zombie', icon: 'run', deck: 'zombies', copies: 8 },
  surge: { name: 'Surge', text: '1 more step for every zombie', icon: 'wave-crest', deck: 'zombies', copies: 2 },
  drag: { name: 'Drag', text: 'pull a hero down among zombies a step away', icon: 'grab', deck: 'zombies', copies: 4 },
  blackout: { name: 'Blackout', text: 'darken a building for 2 rounds', icon: 'moon', deck: 'zombies', copies: 5 },
  seize: {
    name: 'Seize',
    text: 'keep heroes out of a building for 2 rounds',
    icon: 'door-watcher',
    deck: 'zombies',
    copies: 4,
  },
  sinkhole: { name: 'Sinkhole', text: 'open a pit in a building', icon: 'hole', deck: 'zombies', copies: 2 },
} satisfies Record<string, HandCard>;

const fightCards = {
  grit: { name: 'Grit', text: '2 more fight dice', icon: 'fist', deck: 'heroes', copies: 3, dice: 2 },
  feint: {
    name: 'Feint',
    text: 'a foe who wins rolls again',
    icon: 'dodging',
    deck: 'heroes',
    copies: 2,
    foeRerolls: true,
  },
  frenzy: { name: 'Frenzy', text: '1 more fight die', icon: 'fangs', deck: 'zombies', copies: 8, dice: 1 },
  maul: { name: 'Maul', text: '2 more fight dice', icon: 'claw-slashes', deck: 'zombies', copies: 2, dice: 2 },
  stumble: {
    name: 'Stumble',
    text: 'a hero who wins rolls again',
    icon: 'falling',
    deck: 'zombies',
    copies: 5,
    foeRerolls: true,
  },
} satisfies Record<string, HandCard>;

export type ActionId = keyof typeof actions;
export type CardId = ActionId | keyof typeof fightCards;
export const CARDS: Readonly<Record<CardId, HandCard>> = { ...actions, ...fightCards };

export function isAction(card: string): card is ActionId {
  return Object.hasOwn(actions, card);
}

/** When an armed card is played. */
export const TRIGGERS = {
  next: 'in the next fight',
  carrier: 'when the hero carries goods',
  dying: 'when a wound would kill the hero',
  rival: 'against a rival',
} as const;

export type Trigger = keyof typeof TRIGGERS;
