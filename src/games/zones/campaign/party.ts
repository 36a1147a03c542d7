// What one mission of a campaign hands on to the next.

import { z } from 'zod';
import type { PartyChoice, Players } from '../../../engine/campaigns/rules.js';
import { sortedBy } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { listOf } from '../../../util/words.js';
import { type Card, describeCard, isSupply, isWeapon } from '../content/cards.js';
import { skillSchema } from '../content/skills.js';
import { namesOf } from '../rules/board.js';
import { carried, HANDS, worthOf } from '../rules/inventory.js';
import type { Carry } from '../scenario.js';
import type { State, Survivor } from '../state.js';

const memberSchema = z.object({
  name: z.string(),
  player: z.string().optional(),
  xp: z.int(),
  /** The one that they began with. Those of later levels are picked afresh. */
  skill: skillSchema,
  /** All that could be kept, the most useful first. */
  cards: z.array(z.object({ name: z.string(), detail: z.string(), kept: z.boolean() })),
});
type Member = z.infer<typeof memberSchema>;

export const partySchema = z.object({
  living: z.array(memberSchema),
  /** `mission` counts those played, from 0. */
  fallen: z.array(z.object({ name: z.string(), mission: z.int(), at: z.string().optional() })),
  missions: z.int(),
  mostCards: z.int(),
});
export type Party = z.infer<typeof partySchema>;

export const FIRST_PARTY: Party = { living: [], fallen: [], missions: 0, mostCards: 0 };

const MOST_XP = 999;

function memberOf(state: State, survivor: Survivor, carry: Carry, players: Players): Member {
  // The next mission's goal is not this one's, so the cards are judged for a mission without one.
  const anyMission = { ...state, mission: { ...state.mission, goal: null } };
  const cards = sortedBy(
    carried(survivor).filter((card) => !isSupply(card)),
    (card) => -worthOf(anyMission, card),
  );
  const player = players[survivor.seat];
  return {
    name: survivor.name,
    ...(player !== undefined && { player }),
    xp: Math.min(MOST_XP, Math.floor((survivor.xp * carry.experience) / 100)),
    skill: must(survivor.skills[0]),
    cards: cards.map((name, index) => ({
      name,
      detail: describeCard(state.mission, name),
      kept: index < carry.cards,
    })),
  };
}

export function partyAfter(party: Party, state: State, carry: Carry, players: Players): Party {
  const mission = party.missions;
  return {
    living: state.survivors.map((survivor) => memberOf(state, survivor, carry, players)),
    fallen: [...party.fallen, ...state.dead.map(({ name, at }) => ({ name, mission, at }))],
    missions: mission + 1,
    mostCards: carry.cards,
  };
}

/** A survivor who keeps no weapon, and has a hand free, finds a pan. */
export function handsOf({ cards }: Member): Card[] {
  const kept = namesOf(cards.filter((card) => card.kept));
  return kept.length < HANDS && !kept.some(isWeapon) ? [...kept, 'pan'] : kept;
}

/** As the key `party` of a mission file. */
export function writtenParty({ living, fallen }: Party, players: Players): object {
  return {
    living: living.map((member) => {
      const { name, xp, skill, player } = member;
      const seat = Object.keys(players).find((each) => players[each] === player);
      return { name, xp, skills: [skill], hands: handsOf(member), ...(seat && { seat }) };
    }),
    fallen: namesOf(fallen),
  };
}

/** A card's value has its place too, since a survivor may carry two alike. */
function valueOf(card: Member['cards'][number], index: number): string {
  return `${card.name}-${index}`;
}

export function choices({ living, mostCards }: Party): PartyChoice[] {
  return living
    .filter(({ cards }) => mostCards > 0 && cards.length > mostCards)
    .map(({ name, player, cards }) => ({
      key: name,
      player,
      prompt: `What does ${name} keep?`,
      most: mostCards,
      items: cards.map((card, index) => ({
        value: valueOf(card, index),
        label: card.name,
        detail: card.detail,
        chosen: card.kept,
      })),
    }));
}

export function choose(party: Party, name: string, values: readonly string[]): Party {
  const keeping = (member: Member): Member => ({
    ...member,
    cards: member.cards.map((card, index) => ({ ...card, kept: values.includes(valueOf(card, index)) })),
  });
  return { ...party, living: party.living.map((member) => (member.name === name ? keeping(member) : member)) };
}

export function roll({ living }: Party): string[] {
  return living.map((member) => `${member.name}: ${member.xp} experience, ${listOf(handsOf(member))}`);
}
