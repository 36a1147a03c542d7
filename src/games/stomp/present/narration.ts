import type { Narration } from '../../../engine/events.js';
import { must } from '../../../util/result.js';
import { capitalised } from '../../../util/words.js';
import type { Event, Figure } from '../events.js';
import { called } from '../rules/board.js';
import { inBrief } from './gists.js';
import { colourOf } from './scene.js';

type Of<T extends Event['type']> = Extract<Event, { type: T }>;

/** Survivors go by name alone. */
function brief(figure: Figure): string {
  return figure.kind === 'survivor' ? must(figure.name) : called(figure);
}

function shoved({ by, target, to, stunned, freed }: Of<'shoved'>): Narration {
  const moved = to !== target.at;
  const result = stunned
    ? `${moved ? ` back to ${to},` : ''} into a tree: stunned`
    : moved
      ? ` back to ${to}`
      : ', who had nowhere to go';
  return {
    text: `${brief(by)} ${freed ? 'broke free and ' : ''}shoved ${brief(target)}${result}.`,
    rule: 'Shoves',
    marks: [
      moved
        ? { kind: 'way', squares: [target.at, to], colour: colourOf(by.seat), style: 'forced' }
        : { kind: 'attack', from: by.at, to },
    ],
  };
}

function bite({ by, target, roll, bitten, bites, of, free }: Of<'bite'>): Narration {
  const attack = `${capitalised(brief(by))} ${free ? 'got a free bite at' : 'went for'} ${brief(target)}`;
  return {
    text: `${attack}, who rolled ${roll}${bitten ? `: bitten, ${bites} of ${of}` : ' and dodged'}.`,
    rule: 'Bites',
    marks: [
      { kind: 'attack', from: by.at, to: target.at, missed: !bitten },
      { kind: 'dice', at: target.at, faces: [roll], colour: colourOf(target.seat) },
    ],
  };
}

function inFull(event: Event): Narration {
  switch (event.type) {
    case 'tree-laid':
      return { text: `A tree was laid on ${event.at}.`, rule: 'Set-up', marks: [{ kind: 'arrived', at: event.at }] };
    case 'placed': {
      const { name = 'A zombie', at } = event.piece;
      return { text: `${name} starts on ${at}.`, rule: 'Set-up', marks: [{ kind: 'arrived', at }] };
    }
    case 'coin-tossed':
      return { text: `The coin fell for the ${event.first}, who begin.`, rule: 'Turns' };
    case 'moved': {
      const { piece, way } = event;
      const how = piece.kind === 'survivor' ? `ran from ${piece.at}` : 'shambled';
      return {
        text: `${capitalised(brief(piece))} ${how} to ${way.at(-1)}.`,
        rule: 'Moving',
        marks: [{ kind: 'way', squares: way, colour: colourOf(piece.seat) }],
      };
    }
    case 'shoved':
      return shoved(event);
    case 'broke-through': {
      const { by, target } = event;
      return {
        text: `${brief(by)} broke through, and changed places with ${brief(target)}.`,
        rule: 'A sealed exit',
        marks: [{ kind: 'way', squares: [by.at, target.at], colour: colourOf(by.seat) }],
      };
    }
    case 'bite':
      return bite(event);
    case 'turned':
      return {
        text: `${brief(event.piece)} turned into a zombie on ${event.piece.at}.`,
        rule: 'Bites',
        weight: 'major',
      };
    case 'escaped':
      return {
        text: `${brief(event.piece)} escaped from ${event.piece.at}!`,
        rule: 'Escaping',
        marks: [{ kind: 'area', squares: [event.piece.at], colour: colourOf(event.piece.seat) }],
        weight: 'major',
      };
    case 'spawned':
      return {
        text: `A new zombie came in on ${event.at}.`,
        rule: 'New zombies',
        marks: [{ kind: 'arrived', at: event.at }],
      };
    case 'helicopter-left':
      return { text: 'The helicopter could wait no longer.', rule: 'The end', weight: 'major' };
  }
}

export function narrate(event: Event): Narration {
  return { ...inFull(event), ...inBrief(event) };
}
