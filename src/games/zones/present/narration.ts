import type { Narration } from '../../../engine/events.js';
import type { Mark } from '../../../engine/scene.js';
import { counted, listOf } from '../../../util/words.js';
import { CARDS, type Card } from '../content/cards.js';
import { SKILLS } from '../content/skills.js';
import { describeMob } from '../content/zombies.js';
import type { Deed, Event, EventOf, Harm } from '../events.js';
import { colourOf } from './figures.js';
import { narrateStirring, STANDING } from './narration-zombies.js';

const LEVEL_NEWS = {
  blue: '',
  yellow: 'a fourth action',
  orange: 'one of two skills to pick',
  red: 'one of three skills to pick',
};

function theCards(cards: readonly Card[]): string {
  return listOf(cards.map((card) => `the ${card}`));
}

function fought({ who, weapon, target, faces, killed, friendly }: EventOf<'fought'>): Narration {
  const ranged = !!CARDS[weapon].weapon?.range;
  const deed =
    weapon === 'molotov'
      ? `threw a molotov at ${target}`
      : `${ranged ? `fired the ${weapon} at` : `swung the ${weapon} on`} ${target}, rolled ${faces.join(' ')}`;
  const results = [friendly > 0 && 'hit a friend', describeMob(killed) && `killed ${describeMob(killed)}`];
  const result = results.filter(Boolean).join(' and ');
  return {
    text: `${who.name} ${deed}${friendly > 0 && results[1] ? ',' : ' and'} ${result || 'killed nothing'}.`,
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

function narrateDeed(event: Deed): Narration {
  const { name, at, seat } = event.who;
  const arrow = (squares: readonly string[]): Mark[] => [{ kind: 'way', squares, colour: colourOf(seat) }];
  switch (event.type) {
    case 'moved': {
      const { way, cost, halted } = event;
      const halt = halted ? `, and halted ${halted === 'zombies' ? 'among zombies' : 'at the sight of zombies'}` : '';
      const went = ` went ${way.join(' → ')} for ${counted(cost, 'action')}`;
      const inRun = { before: '', item: name, after: `${went} each${halt}.` };
      return { text: `${name}${went}${halt}.`, inRun, rule: 'Moving', marks: arrow(way), weight: 'minor' };
    }
    case 'searched':
      return { text: `${name} searched ${at} and found ${theCards(event.cards) || 'nothing'}.`, rule: 'Searching' };
    case 'door': {
      const deed = event.open ? (event.loud ? 'loudly broke open' : 'quietly opened') : 'closed';
      return { text: `${name} ${deed} the door from ${at} to ${event.to}.`, rule: 'Doors' };
    }
    case 'equipped':
      return { text: `${name} now holds ${theCards(event.hands)}.`, rule: 'Cards', weight: 'minor' };
    case 'traded': {
      const { friend, gave, took: taken } = event;
      const swap = taken.length > 0 ? ` for ${theCards(taken)}` : '';
      const deed =
        gave.length > 0 ? `gave ${friend} ${theCards(gave)}${swap}` : `took ${theCards(taken)} from ${friend}`;
      return { text: `${name} ${deed}.`, rule: 'Cards' };
    }
    case 'combined':
      return { text: `${name} made a ${event.card}.`, rule: 'Cards' };
    case 'dropped':
      return { text: `${name} dropped ${theCards(event.cards)}.`, rule: 'Cards', weight: 'minor' };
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
    case 'shouted':
      return { text: `${name} made noise on ${at}.`, rule: 'Noise' };
    case 'singled-out':
      return { text: `${name} was chosen to take the hit.`, rule: 'Standing orders' };
    case 'levelled':
      return { text: `${name} reached ${event.level}: ${LEVEL_NEWS[event.level]}.`, rule: 'Experience' };
    case 'learnt':
      return { text: `${name} learnt ${event.skill}: ${SKILLS[event.skill]}.`, rule: 'Skills' };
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

export function narrate(event: Event): Narration {
  if ('picked' in event) return narrateHarm(event);
  return 'who' in event ? narrateDeed(event) : narrateStirring(event);
}
