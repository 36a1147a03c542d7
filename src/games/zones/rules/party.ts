import { leastBy } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { nextRecruit } from '../content/roster.js';
import type { ListedSurvivor, Scenario } from '../scenario.js';
import { type Survivor } from '../state.js';
import { namesOf } from './board.js';
import { openingOf } from './doors.js';
import { HANDS } from './inventory.js';

type Member = Pick<ListedSurvivor, 'name' | 'seat' | 'xp' | 'hands' | 'reserve' | 'skills'>;

export function recruited(taken: readonly string[]): Member {
  const { name, weapon, skill } = nextRecruit(taken);
  return { name, xp: 0, hands: [weapon], reserve: [], skills: [skill] };
}

export function readyToPlay(member: Member & Pick<Survivor, 'at' | 'wounds'>, seat: string): Survivor {
  return { ...member, seat, loose: [], spent: 0, used: [], mayRearrange: false, done: false };
}

/** Those who came from an earlier mission, and recruits to make up the number. Somebody can always open a door. */
export function partyOfSize(size: number, scenario: Scenario): Member[] {
  const { living = [], fallen = [] } = scenario.party ?? {};
  const party: Member[] = living.map((member) => ({ ...member, reserve: [] }));
  while (party.length < size) party.push(recruited([...fallen, ...namesOf(party)]));
  if (!party.some((member) => openingOf(scenario, member))) {
    const bearer = must(leastBy(party, ({ hands }) => hands.length));
    (bearer.hands.length < HANDS ? bearer.hands : bearer.reserve).push('crowbar');
  }
  return party;
}

/** Deals the party evenly. Within that, each member goes to the seat that they wish for. */
export function dealtTo(seats: readonly string[], party: readonly Member[]): Member[] {
  const dealt = new Map<Member, string>();
  const held = (seat: string): number => [...dealt.values()].filter((each) => each === seat).length;
  const grantWishes = (share: number, places: number): void => {
    for (const member of party) {
      const { seat } = member;
      const isFree = seat && seats.includes(seat) && held(seat) < share && !dealt.has(member);
      if (isFree && seats.filter((each) => held(each) === share).length < places) dealt.set(member, seat);
    }
  };
  const share = Math.floor(party.length / seats.length);
  grantWishes(share, seats.length);
  grantWishes(share + 1, party.length % seats.length);
  return party.map((member) => {
    if (!dealt.has(member)) dealt.set(member, must(leastBy(seats, held)));
    return { ...member, seat: dealt.get(member) as Member['seat'] };
  });
}
