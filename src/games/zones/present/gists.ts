import type { InBrief } from '../../../engine/events.js';
import {
  type Count,
  countOf,
  fateTopics,
  type Gist,
  healthTopic,
  placeTopic,
  roundsLeft,
  sentence,
} from '../../../engine/gists.js';
import { listOf } from '../../../util/words.js';
import type { Card } from '../content/cards.js';
import { kindsIn, type Mob, nameOf, sizeOf } from '../content/zombies.js';
import type { Event, EventOf, Harm, SurvivorEvent, ZombieEvent } from '../events.js';

/** The abomination is news of its own. */
function rankAndFile(mob: Mob): Count[] {
  return kindsIn(mob).flatMap((kind) => (kind === 'abomination' ? [] : countOf(mob[kind] ?? 0, nameOf(kind))));
}

export const NO_TRADE = { refused: 'got a no from', withdrawn: 'stopped asking', lapsed: 'can no longer trade with' };
const STANDING_ORDER = 'a standing order';
const UNCOUNTABLE: readonly Card[] = ['ammo', 'food', 'fuel', 'medicine', 'water'];

function aCard(card: Card): string {
  if (UNCOUNTABLE.includes(card)) return `some ${card}`;
  return `${/^([aeiou]|smg$)/.test(card) ? 'an' : 'a'} ${card}`;
}

function cardsIn(cards: readonly Card[]): Count[] {
  return cards.flatMap((card) => countOf(1, `${card} card`, aCard(card)));
}

function kills(did: string, killed: Mob): Gist[] {
  const what = rankAndFile(killed);
  return [
    ...(killed.abomination ? [{ did, what: 'the abomination', weight: 'major' } as const] : []),
    ...(what.length > 0 ? [{ did, what }] : []),
  ];
}

function fought({ weapon, target, hits, killed, friendly }: EventOf<'fought'>): Gist[] {
  const slain = kills('killed', killed);
  if (weapon === 'molotov') return [{ did: 'threw a molotov', what: `at ${target}`, weight: 'major' }, ...slain];
  if (friendly > 0) return [{ did: 'hit a friend', weight: 'notable' }, ...slain];
  if (sizeOf(killed) > 0) return slain;
  if (hits > 0) return [{ did: 'hit nothing that could be killed', weight: 'filler' }];
  return [{ did: 'missed', weight: 'filler' }];
}

function deedsOf(event: SurvivorEvent): Gist[] | undefined {
  const { name, at, seat } = event.who;
  const progress = { weight: 'notable', seats: [seat] } as const;
  const topics = [placeTopic(name)];
  switch (event.type) {
    case 'moved':
      return [{ did: 'went', what: `to ${event.way.at(-1)}`, weight: 'minor', topics }];
    case 'searched':
      return [
        event.cards.length > 0 ? { did: 'found', what: cardsIn(event.cards), ...progress } : { did: 'found nothing' },
      ];
    case 'door':
      return [{ did: event.open ? 'opened' : 'closed', what: `the door to ${event.to}` }];
    case 'equipped':
      return [{ did: 'changed weapons', weight: 'filler' }];
    case 'traded':
      // What was taken is named, since its owner may not have been asked.
      return [
        { did: event.took.length > 0 ? `got the ${listOf(event.took)} from` : 'traded with', what: event.friend },
      ];
    case 'asked':
      return [{ did: `asked ${event.friend} for`, what: cardsIn(event.took), ...progress }];
    case 'went-without':
      return [{ did: NO_TRADE[event.how], what: event.friend, ...progress }];
    case 'combined':
      return [{ did: 'made', what: cardsIn([event.card]), ...progress }];
    case 'dropped':
      return [{ did: 'dropped', what: cardsIn(event.cards), weight: 'filler' }];
    case 'fought':
      return fought(event);
    case 'seated': {
      const did = { outside: 'left the car', driver: 'took the wheel', passenger: 'took a back seat' }[event.as];
      return [{ did, topics: [`${name} seat`] }];
    }
    case 'drove':
      return [{ did: 'drove', what: `to ${event.way.at(-1)}`, topics }, ...kills('ran down', event.killed)];
    case 'took': {
      const { gives, unlocks } = event.objective;
      const gains = [...cardsIn(gives ? [gives] : []), ...(unlocks ? ['a key'] : [])];
      return [
        { did: 'took', what: countOf(1, 'objective', 'an objective'), ...progress, weight: 'major' },
        ...(gains.length > 0 ? [{ did: 'found', what: gains, ...progress }] : []),
      ];
    }
    case 'joined':
      return [{ did: 'joined the survivors', what: `on ${at}`, ...progress, weight: 'major' }];
    case 'shouted':
      return [{ did: 'made noise', what: `on ${at}` }];
    case 'singled-out':
      return [{ did: 'was chosen to take the hit' }];
    case 'levelled':
      return [{ did: 'reached', what: `the ${event.level} level`, ...progress, topics: [`${name} level`] }];
    case 'learnt':
      return [{ did: 'learnt', what: event.skill }];
    default:
      return undefined;
  }
}

function harmOf(event: Harm): Gist[] {
  const { name, at } = event.who;
  const harm = { weight: 'notable', topics: [healthTopic(name)] } as const;
  switch (event.type) {
    case 'spared':
      return [{ did: event.by === 'vest' ? 'was saved by the vest' : 'shrugged off a wound', weight: 'notable' }];
    case 'wounded':
      return [
        { did: 'was wounded', ...harm },
        ...(event.lost ? [{ did: 'lost', what: cardsIn([event.lost]), ...harm }] : []),
      ];
    case 'died':
      return [{ did: 'died', what: `on ${at}`, weight: 'major', topics: fateTopics(name) }];
  }
}

/** A recap says what was chosen for its reader. */
function standingOrdersIn(event: Harm): Gist[] {
  const { name } = event.who;
  const lost = event.type === 'wounded' && event.chosen && event.lost;
  return [
    ...(event.picked ? [{ who: STANDING_ORDER, did: 'put the hit on', what: name }] : []),
    ...(lost ? [{ who: STANDING_ORDER, did: 'gave up', what: `${name}’s ${lost}` }] : []),
  ];
}

/** Runners move twice, so a count of moves would not be one of zombies. This says where they are going. */
function marched({ from, lures, parts, chosen }: EventOf<'marched'>): Gist[] {
  const doors = parts.filter(({ blocked }) => blocked).map(({ to }) => to);
  const did = 'closed in on';
  return [
    ...(doors.length < parts.length ? [{ did, what: lures.map(({ at }) => at), weight: 'minor' } as const] : []),
    ...(doors.length > 0 ? [{ did: 'waited at the door to', what: doors, weight: 'minor' } as const] : []),
    ...(chosen ? [{ who: STANDING_ORDER, did: 'split those on', what: from, weight: 'minor' } as const] : []),
  ];
}

function arrivals(did: string, { at, mob }: EventOf<'spawned' | 'emerged'>): Gist[] {
  const who = rankAndFile(mob);
  return [
    ...(mob.abomination ? [{ who: 'the abomination', did, what: `on ${at}`, weight: 'major' } as const] : []),
    ...(who.length > 0 ? [{ who, did }] : []),
  ];
}

function zombiesInBrief(event: ZombieEvent): InBrief {
  const under = 'zombies';
  switch (event.type) {
    case 'attacked':
      return { under, gists: [{ did: 'attacked on', what: event.at }] };
    case 'marched':
      return { under, gists: marched(event) };
    case 'emerged':
      return { under, gists: arrivals('came into sight', event) };
    case 'spawned':
      return { under, gists: arrivals('appeared', event) };
    case 'roused':
      return { under, gists: [{ who: event.kinds.map((kind) => `every ${nameOf(kind)}`), did: 'acted again' }] };
    case 'happened':
      return { gists: [sentence(event.text, 'major')] };
    case 'pursued':
      return { under, gists: [{ did: 'followed a newcomer here', weight: 'notable' }] };
    case 'round-began':
      return { ...(event.round > 1 && { under }), gists: roundsLeft(event.round, event.of) };
    default:
      return {};
  }
}

export function inBrief(event: Event): InBrief {
  if (!('who' in event)) return zombiesInBrief(event);
  const gists = 'picked' in event ? [...harmOf(event), ...standingOrdersIn(event)] : deedsOf(event);
  return {
    gists: gists?.map((gist) => ({ who: event.who.name, ...gist })),
    ...(event.type === 'died' && { death: true }),
  };
}
