import type { Narration } from '../../../engine/events.js';
import type { Mark } from '../../../engine/scene.js';
import { capitalised, counted, listOf } from '../../../util/words.js';
import { type Card } from '../content/cards.js';
import { SKILLS } from '../content/skills.js';
import { describeMob, nameOf, sizeOf } from '../content/zombies.js';
import type { Event, EventOf, Harm, SurvivorEvent, ZombieEvent } from '../events.js';
import { colourOf } from './figures.js';
import { inBrief, NO_TRADE } from './gists.js';

const STANDING = ' (by standing order)';

const LEVEL_NEWS = {
  blue: '',
  yellow: 'one more action',
  orange: 'one of two skills to pick',
  red: 'one of three skills to pick',
};

function theCards(cards: readonly Card[]): string {
  return listOf(cards.map((card) => `the ${card}`));
}

function fought({ who, weapon, ranged, target, faces, hits, killed, friendly }: EventOf<'fought'>): Narration {
  const deed =
    weapon === 'molotov'
      ? `threw a molotov at ${target}`
      : `${ranged ? `fired the ${weapon} at` : `swung the ${weapon} on`} ${target}, rolled ${faces.join(' ')}`;
  const results = [
    friendly > 0 && (friendly > 1 ? `hit friends ${friendly} times` : 'hit a friend'),
    describeMob(killed) && `killed ${describeMob(killed)}`,
  ];
  const nothing = weapon === 'molotov' ? 'killed no zombie' : hits > 0 ? 'hit nothing that it could kill' : 'missed';
  const result = results.filter(Boolean).join(' and ');
  return {
    text: `${who.name} ${deed}${friendly > 0 && results[1] ? ',' : ' and'} ${result || nothing}.`,
    rule: ranged ? 'Shooting' : 'Fighting',
    marks: [{ kind: 'attack', from: who.at, to: target, missed: !result }],
    weight: weapon === 'molotov' || killed.abomination ? 'major' : undefined,
  };
}

function took({ who, objective: { xp, gives, unlocks } }: EventOf<'took'>): Narration {
  const gains = [
    ...(xp > 0 ? [`${xp} experience`] : []),
    ...(gives ? [theCards([gives])] : []),
    ...(unlocks ? [`the key of the door between ${listOf(unlocks)}`] : []),
  ];
  const text = `${who.name} took the objective on ${who.at}${gains.length > 0 ? `: ${listOf(gains)}` : ''}.`;
  return { text, rule: 'Objectives', weight: 'major' };
}

function narrateSurvivorEvent(event: SurvivorEvent): Narration {
  const { name, at, seat } = event.who;
  const arrow = (squares: readonly string[]): Mark[] => [{ kind: 'way', squares, colour: colourOf(seat) }];
  switch (event.type) {
    case 'moved': {
      const { way, cost, halted } = event;
      const halt = halted ? `, and halted ${halted === 'zombies' ? 'among zombies' : 'at the sight of zombies'}` : '';
      const went = ` went ${way.join(' → ')} for ${counted(cost, 'action')}`;
      return { text: `${name}${went}${halt}.`, rule: 'Moving', marks: arrow(way) };
    }
    case 'searched':
      return { text: `${name} searched ${at} and found ${theCards(event.cards) || 'nothing'}.`, rule: 'Searching' };
    case 'door': {
      const deed = event.open ? (event.loud ? 'loudly broke open' : 'quietly opened') : 'closed';
      return { text: `${name} ${deed} the door from ${at} to ${event.to}.`, rule: 'Doors' };
    }
    case 'equipped':
      return { text: `${name} now holds ${theCards(event.hands)}.`, rule: 'Cards' };
    case 'traded': {
      const { friend, gave, took: taken } = event;
      const swap = taken.length > 0 ? ` for ${theCards(taken)}` : '';
      const deed =
        gave.length > 0 ? `gave ${friend} ${theCards(gave)}${swap}` : `took ${theCards(taken)} from ${friend}`;
      return { text: `${name} ${deed}.`, rule: 'Cards' };
    }
    case 'asked': {
      const swap = event.gave.length > 0 ? `, offering ${theCards(event.gave)}` : '';
      return { text: `${name} asked ${event.friend} for ${theCards(event.took)}${swap}.`, rule: 'Playing together' };
    }
    case 'went-without':
      return { text: `${name} ${NO_TRADE[event.how]} ${event.friend}.`, rule: 'Playing together' };
    case 'combined':
      return { text: `${name} made a ${event.card}.`, rule: 'Cards' };
    case 'dropped':
      return { text: `${name} dropped ${theCards(event.cards)}.`, rule: 'Cards' };
    case 'fought':
      return fought(event);
    case 'seated': {
      const deed = event.as === 'outside' ? 'got out of' : `took the ${event.as}'s seat in`;
      return { text: `${name} ${deed} the car on ${at}.`, rule: 'Cars' };
    }
    case 'drove': {
      const dice = event.faces.length > 0 ? `, rolled ${event.faces.join(' ')}` : '';
      const killed = describeMob(event.killed);
      const text = `${name} drove ${event.way.join(' → ')}${dice}${killed && ` and ran down ${killed}`}.`;
      return { text, rule: 'Cars', marks: arrow(event.way) };
    }
    case 'took':
      return took(event);
    case 'joined':
      return { text: `${name} joined the survivors on ${at}.`, rule: 'Newcomers', marks: [{ kind: 'arrived', at }] };
    case 'shouted':
      return { text: `${name} made noise on ${at}.`, rule: 'Noise' };
    case 'singled-out':
      return { text: `${name} was chosen to take the hit.`, rule: 'Standing orders' };
    case 'levelled':
      return { text: `${name} reached ${event.level}: ${LEVEL_NEWS[event.level]}.`, rule: 'Experience' };
    case 'learnt':
      return { text: `${name} learnt ${event.skill}: ${SKILLS[event.skill].text}.`, rule: 'Skills' };
  }
}

function narrateHarm(event: Harm): Narration {
  const { name, at } = event.who;
  const told = (fate: string, chosen = false): string => `${name} ${fate}${event.picked || chosen ? STANDING : ''}.`;
  switch (event.type) {
    case 'spared':
      return {
        text: told(event.by === 'vest' ? 'lost the vest in place of a wound' : 'shrugged off a wound'),
        rule: 'Wounds',
      };
    case 'wounded':
      return {
        text: told(`was wounded${event.lost ? ` and lost the ${event.lost}` : ''}`, event.chosen),
        rule: 'Wounds',
      };
    case 'died':
      return { text: told(`died on ${at}`), rule: 'Wounds', marks: [{ kind: 'removed', at }], weight: 'major' };
  }
}

function whereTheyWent({ parts, added, chosen }: EventOf<'marched'>): string {
  const [first] = parts;
  if (!first) return 'stayed';
  const standing = chosen ? STANDING : '';
  if (parts.length === 1) {
    return `${first.blocked ? `stopped at the door to ${first.to}` : `moved to ${first.to}`}${standing}`;
  }
  const groups = parts.map(({ to, mob, blocked }) => `${describeMob(mob)} ${blocked ? 'at the door ' : ''}to ${to}`);
  const more = sizeOf(added) > 0 ? `, joined by ${describeMob(added)}` : '';
  return `split${more}: ${groups.join('; ')}${standing}`;
}

function marched(event: EventOf<'marched'>): Narration {
  const { from, mob, lures, parts } = event;
  const sensed = listOf(lures.map(({ what, at }) => `${what} on ${at}`)) || 'nothing';
  const moves = parts.filter(({ blocked }) => !blocked);
  return {
    text: `${capitalised(describeMob(mob))} on ${from} ${lures[0]?.seen ? 'saw' : 'heard'} ${sensed}, and ${whereTheyWent(event)}.`,
    rule: parts.length > 1 || event.chosen ? 'Splitting' : 'Where zombies go',
    marks: moves.map(({ to }) => ({ kind: 'way', squares: [from, to], colour: 'green' })),
  };
}

function narrateZombieEvent(event: ZombieEvent): Narration {
  switch (event.type) {
    case 'attacked':
      return {
        text: `${capitalised(describeMob(event.mob))} attacked on ${event.at}.`,
        rule: 'Zombies',
        marks: [{ kind: 'area', squares: [event.at], colour: 'red' }],
      };
    case 'marched':
      return marched(event);
    case 'emerged':
      return {
        text: `${capitalised(describeMob(event.mob))} came into sight on ${event.at}.`,
        rule: 'Fog',
        marks: [{ kind: 'arrived', at: event.at }],
      };
    case 'spawned':
      return {
        text: `${capitalised(describeMob(event.mob))} ${event.manhole ? 'climbed out of the manhole' : 'appeared'} on ${event.at}.`,
        rule: 'Spawning',
        marks: [{ kind: 'arrived', at: event.at }],
        weight: event.mob.abomination ? 'major' : undefined,
      };
    case 'roused': {
      const kinds = listOf(event.kinds.map((kind) => `every ${nameOf(kind)}`));
      const cause = event.shortage ? 'The figures ran out, which' : 'A spawn card';
      return { text: `${cause} made ${kinds} act again.`, rule: 'Spawning' };
    }
    case 'spawn-destroyed':
      return { text: `The spawn zone on ${event.at} burnt out.`, rule: 'Objectives', weight: 'major' };
    case 'happened':
      return {
        text: event.text,
        rule: 'Events',
        marks: event.opens && [{ kind: 'area', squares: event.opens, colour: 'yellow' }],
      };
    case 'pursued':
      return {
        text: `Zombies followed a newcomer here: ${counted(event.cards, 'more spawn card')}.`,
        rule: 'Newcomers',
      };
    case 'round-began':
      return { text: `Round ${event.round} of ${event.of} began.`, rule: 'Rounds' };
  }
}

function inFull(event: Event): Narration {
  if ('picked' in event) return narrateHarm(event);
  return 'who' in event ? narrateSurvivorEvent(event) : narrateZombieEvent(event);
}

export function narrate(event: Event): Narration {
  return { ...inFull(event), ...inBrief(event) };
}
