import type { InBrief } from '../../../engine/events.js';
import {
  type Count,
  countOf,
  fateTopics,
  type Gist,
  healthTopic,
  placeTopic,
  roundsLeft,
} from '../../../engine/gists.js';
import { capitalised, counted } from '../../../util/words.js';
import { CARDS, type CardId } from '../content/cards.js';
import { anItem, type ItemId, isGoods } from '../content/items.js';
import type { Event, Figure } from '../events.js';
import { sideName, ZOMBIES } from '../rules/sides.js';

type EventOf<T extends Event['type']> = Extract<Event, { type: T }>;

const PLAIN_ZOMBIE = 'a zombie';

function zombies(count: Count['count']): Count[] {
  return countOf(count, 'zombie', PLAIN_ZOMBIE);
}

function card(id: CardId): Count[] {
  return countOf(1, `${CARDS[id].name} card`, CARDS[id].name);
}

function things(items: readonly ItemId[]): Count[] {
  return items.flatMap((item) => countOf(1, item === 'crate' ? item : `${item} card`, anItem(item)));
}

/** Goods are what the missions are about. */
function handled(hero: Figure, did: string, items: readonly ItemId[]): Gist[] {
  return items.map((item) => ({
    who: hero.name,
    did,
    what: things([item]),
    ...(isGoods(item) ? { weight: 'notable', seats: [hero.seat] } : { weight: did === 'dropped' ? 'filler' : 'minor' }),
  }));
}

function went({ name }: Figure, to: string | undefined): Gist {
  return { who: name, did: 'went', what: `to ${to}`, weight: 'minor', topics: [placeTopic(name)] };
}

function zombieFight({ hero, zombie, result }: EventOf<'zombie-fight'>): Gist[] {
  const isPlain = zombie.name === PLAIN_ZOMBIE;
  const deed = { who: hero.name, what: isPlain ? zombies(1) : capitalised(zombie.name) };
  if (result === 'hit') return [{ ...deed, did: isPlain ? 'killed' : 'struck', seats: [ZOMBIES] }];
  // A lost fight is told by its wound.
  return result === 'fended' ? [{ ...deed, did: 'fended off', seats: [] }] : [];
}

/** An attack is news only until its fight has been rolled. */
function fightTopics(attacker: string, defender: string): string[] {
  return [`${attacker} against ${defender}`];
}

/** It is told of the attacker, under whose team's heading it stands. */
function heroFight({ attacker, defender, winner }: EventOf<'hero-fight'>): Gist[] {
  const did = winner ? (winner === attacker.name ? 'beat' : 'lost to') : 'drew with';
  return [{ who: attacker.name, did, what: defender.name, topics: fightTopics(attacker.name, defender.name) }];
}

/** A recap says what was chosen for its reader. */
function chooserOf(seat: string, standing: boolean): string {
  return standing ? `${sideName(seat)}’s standing order` : sideName(seat);
}

function pushed({ seat, heroes, way, down, standing }: EventOf<'pushed'>): Gist[] {
  const what = `${down ? 'down among the zombies on' : 'to'} ${way.at(-1)}`;
  return [
    ...heroes.map((who): Gist => ({ who, did: 'was pushed', what, weight: 'notable', topics: [placeTopic(who)] })),
    ...(standing ? [{ who: chooserOf(seat, standing), did: 'chose the push', seats: [seat] }] : []),
  ];
}

function shot({ by, with: weapon, target, hits }: EventOf<'shot'>): Gist[] {
  const who = by.name;
  if (hits === 0) return [{ who, did: 'missed', what: target.name }];
  const what = target.seat === ZOMBIES ? zombies(hits) : target.name;
  return [{ who, did: weapon === 'firebomb' ? 'burnt' : 'shot', what, seats: [target.seat] }];
}

function wounded({ who: { name, seat }, wounds, health }: EventOf<'wounded'>): Gist[] {
  const weight = seat === ZOMBIES ? undefined : 'notable';
  const topics = [healthTopic(name)];
  return [{ who: name, did: 'was wounded', what: `(${wounds} of ${health})`, weight, topics, seats: [seat] }];
}

/** A card whose effect is an event of its own is told by that. */
function played({ card: id, target }: EventOf<'played'>): Gist[] {
  if (id === 'blackout' || id === 'seize')
    return [{ did: id === 'seize' ? 'seized' : 'darkened', what: `the ${target}` }];
  const speaksForItself = ['sinkhole', 'drag', 'bandage', 'firebomb'].includes(id);
  return speaksForItself ? [] : [{ did: 'played', what: card(id), weight: 'minor' }];
}

function gistsOf(event: Event): Gist[] | undefined {
  switch (event.type) {
    case 'attacked': {
      const who = event.hero.name;
      return event.defenders.map((what) => ({ who, did: 'attacked', what, topics: fightTopics(who, what) }));
    }
    case 'rerolled':
    case 'activated':
    case 'spawn-roll':
      return [];
    case 'defended': {
      const { seat, defenders, standing, odd } = event;
      // The fights that follow tell who took an odd zombie.
      if (odd) return [];
      return [{ who: chooserOf(seat, standing), did: 'sent in', what: defenders, seats: [seat] }];
    }
    case 'sprung': {
      const who = event.by.seat === ZOMBIES ? 'Zombies' : event.by.name;
      return [{ who, did: 'played', what: card(event.card), weight: 'minor' }];
    }
    case 'zombie-fight':
      return zombieFight(event);
    case 'hero-fight':
      return heroFight(event);
    case 'pushed':
      return pushed(event);
    case 'fell-back':
      return event.down
        ? [{ ...went(event.hero, event.to), did: 'fell', what: `among the zombies on ${event.to}`, weight: 'notable' }]
        : [went(event.hero, event.to)];
    case 'stepped':
      return [went(event.hero, event.to)];
    case 'moved':
      return [went(event.hero, event.way.at(-1))];
    case 'shot':
      return shot(event);
    case 'wounded':
      return wounded(event);
    case 'died': {
      const who = event.hero.name;
      return [{ who, did: 'died, and joined the zombies', weight: 'major', topics: fateTopics(who) }];
    }
    case 'slain': {
      const who = event.zombie.name;
      return [{ who, did: 'was laid to rest', weight: 'notable', topics: fateTopics(who), seats: [ZOMBIES] }];
    }
    case 'arrived': {
      const { name, seat } = event.hero;
      return [{ who: name, did: 'joined', what: sideName(seat), weight: 'notable', seats: [seat] }];
    }
    case 'found': {
      const { hero, item } = event;
      const what = item ? things([item]) : countOf(1, 'secret card', 'a secret card');
      const weight = item && isGoods(item) ? 'major' : 'notable';
      return [{ who: hero.name, did: 'found', what, weight, seats: [hero.seat] }];
    }
    case 'took':
      return handled(event.hero, 'picked up', event.items);
    case 'dropped':
      return handled(event.hero, 'dropped', event.items);
    case 'gave':
      return handled(event.hero, `gave ${event.to}`, [event.item]);
    case 'lost': {
      const { hero, item, cause } = event;
      const did = { broke: 'broke', empty: 'used up', reloaded: 'used up', torn: 'was saved by' }[cause];
      return [{ who: hero.name, did, what: things([item]), seats: [hero.seat] }];
    }
    case 'healed':
      return [{ who: event.hero.name, did: 'was healed', weight: 'notable', seats: [event.hero.seat] }];
    case 'delivered': {
      const { hero, crates, total } = event;
      const [side, seats] = [sideName(hero.seat), [hero.seat]];
      return [
        { who: hero.name, did: 'brought home', what: countOf(crates, 'crate', 'a crate'), weight: 'major', seats },
        {
          who: side,
          did: 'now has',
          what: counted(total, 'crate'),
          weight: 'major',
          topics: [`${side} crates`],
          seats,
        },
      ];
    }
    case 'night':
      return roundsLeft(event.round, event.rounds);
    case 'drew':
      return [{ who: 'you', did: 'drew', what: event.cards.flatMap(card), seats: [event.seat] }];
    case 'played':
      return played(event);
    case 'spawned':
      return event.squares.length > 0
        ? [{ who: countOf(event.squares.length, 'new zombie', 'a new zombie'), did: 'climbed out of the pits' }]
        : [];
    case 'shambled':
      return [{ who: zombies(event.ids), did: 'shambled on', weight: 'minor' }];
    case 'dragged': {
      const { hero, to, down } = event;
      const what = `${down ? 'down ' : ''}among the zombies on ${to}`;
      return [{ who: hero.name, did: 'was dragged', what, weight: 'notable', topics: [placeTopic(hero.name)] }];
    }
    case 'curse-lifted': {
      const did = event.kind === 'dark' ? 'was lit again' : 'reopened';
      return [{ who: `the ${event.building}`, did, weight: 'minor' }];
    }
    case 'pit-opened':
      return [{ did: 'opened a pit', what: `on ${event.at}` }];
    default:
      return undefined;
  }
}

/** An `end` also opens the next turn, and a team's choice of who fights the odd zombie resumes the zombies' own. */
function underOf(event: Event): string | undefined {
  if (event.type === 'night' || (event.type === 'defended' && event.odd)) return ZOMBIES;
  return event.type === 'arrived' ? event.hero.seat : undefined;
}

export function inBrief(event: Event): InBrief {
  return { gists: gistsOf(event), under: underOf(event), ...(event.type === 'died' && { death: true }) };
}
