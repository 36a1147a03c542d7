import { isSquare } from '../../../engine/board/grid.js';
import type { Narration } from '../../../engine/events.js';
import type { Mark } from '../../../engine/scene.js';
import { sum } from '../../../util/lists.js';
import { capitalised, counted, listOf } from '../../../util/words.js';
import type { Event, Figure } from '../events.js';
import { cellOf, roomCalled, roomName, roomOf } from '../rules/house.js';
import { briefly, called, tally } from '../rules/names.js';
import { TEAM_OF } from '../state.js';
import { GAITS, inBrief } from './gists.js';
import { COLOURS } from './scene.js';

type Of<T extends Event['type']> = Extract<Event, { type: T }>;

const MOST_SQUARES_TOLD = 6;

const subject = (figure: Figure): string => capitalised(briefly(figure));

/** What every event with a death shares. Only zombies die without it being a turning point. */
function deaths(killed: readonly Figure[], ...marks: Mark[]): Pick<Narration, 'marks' | 'detail' | 'weight'> {
  return {
    marks: [...marks, ...killed.map(({ at }): Mark => ({ kind: 'removed', at }))],
    detail: `Killed: ${listOf(killed.map(called))}.`,
    weight: killed.some(({ kind }) => kind !== 'zombie') ? 'major' : undefined,
  };
}

function moved({ piece, way }: Of<'moved'>): Narration {
  const to = way.at(-1) ?? piece.at;
  const room = roomOf(cellOf(to));
  const entered = room === roomOf(cellOf(piece.at)) ? '' : ` (${roomName(room)})`;
  return {
    text: `${subject(piece)} ${GAITS[piece.kind]} ${piece.name ? `from ${piece.at} ` : ''}to ${to}${entered}.`,
    rule: 'Moving',
    marks: [{ kind: 'way', squares: way, colour: COLOURS[TEAM_OF[piece.kind]] }],
  };
}

function horde({ from, to, moves }: Of<'horde'>): Narration {
  const source = { all: '', house: ' in the house' }[from] ?? ` from ${roomCalled(from)}`;
  const goal = isSquare(to) ? to : roomCalled(to);
  const deed = from === to ? ` made way in ${goal}` : `${source} shambled towards ${goal}`;
  return {
    text: `${counted(moves.length, 'zombie')}${deed}.`,
    rule: 'The horde',
    marks: moves.map((squares) => ({ kind: 'way', squares, colour: COLOURS.zombies })),
  };
}

function spawned({ squares }: Of<'spawned'>): Narration {
  const where = squares.length > MOST_SQUARES_TOLD ? '' : `, on ${listOf(squares)}`;
  return {
    text: `${counted(squares.length, 'new zombie')} rose${where}.`,
    rule: 'Packs',
    marks: squares.map((at) => ({ kind: 'arrived', at })),
  };
}

function overrun({ room, crowd, killed }: Of<'overrun'>): Narration {
  const turned = killed.filter(({ kind }) => kind === 'campbell');
  const slain = killed.filter(({ kind }) => kind === 'madman');
  const fates = [
    ...(turned.length > 0 ? [`${tally(turned)} died and rose as ${turned.length > 1 ? 'packs' : 'a pack'}`] : []),
    ...(slain.length > 0 ? [`${tally(slain)} died`] : []),
  ];
  return {
    text: `${capitalised(roomCalled(room))} was overrun by a crowd of ${crowd}: ${fates.join(', and ')}.`,
    rule: 'Overrun rooms',
    ...deaths(killed),
    marks: killed.map(({ kind, at }) => ({ kind: kind === 'campbell' ? 'arrived' : 'removed', at })),
  };
}

function inFull(event: Event): Narration {
  switch (event.type) {
    case 'rolled':
      return {
        text: `The Campbells rolled ${listOf(event.faces.map(String))}: ${counted(sum(event.faces), 'step')}.`,
        rule: 'Turns',
      };
    case 'moved':
      return moved(event);
    case 'horde':
      return horde(event);
    case 'spawned':
      return spawned(event);
    case 'shot': {
      const { by, target, window, killed } = event;
      return {
        text: `${subject(by)} fired ${window ? 'from a window ' : ''}at ${target}, killing ${tally(killed)}.`,
        rule: window ? 'Windows' : 'Shotguns',
        ...deaths(killed, { kind: 'attack', from: by.at, to: target }),
      };
    }
    case 'chain': {
      const { by, killed } = event;
      const squares = [by.at, ...killed.map(({ at }) => at)];
      const way: Mark = { kind: 'way', squares, colour: COLOURS.madmen };
      return {
        text: `${subject(by)} cut down ${tally(killed)}, from ${by.at} to ${squares.at(-1)}.`,
        rule: 'Chains',
        ...deaths(killed),
        // He stands on the last victim's square, and must not look crossed out.
        marks: deaths(killed.slice(0, -1), way).marks,
      };
    }
    case 'wall': {
      const { by, side, change } = event;
      return {
        text: `${subject(by)} ${change === 'built' ? 'built a' : 'chopped down the'} wall ${side} of ${by.at}.`,
        rule: change === 'built' ? 'Building walls' : 'Chopping',
        marks: [{ kind: 'wall', at: by.at, side }],
      };
    }
    case 'overrun':
      return overrun(event);
    case 'walled-in':
      return {
        text: `${capitalised(tally(event.killed))} died, with no way out and no madman to chop one.`,
        rule: 'Walled in',
        ...deaths(event.killed),
      };
    case 'escaped':
      return {
        text: `${event.piece.name ?? (event.piece.kind === 'pack' ? 'A pack' : 'A Campbell')} escaped from ${event.piece.at}!`,
        rule: 'Escaping',
        marks: [{ kind: 'area', squares: [event.piece.at], colour: COLOURS[TEAM_OF[event.piece.kind]] }],
        weight: 'major',
      };
    case 'out-of-time':
      return { text: `Round ${event.round} was the last.`, rule: 'The end', weight: 'major' };
  }
}

export function narrate(event: Event): Narration {
  return { ...inFull(event), ...inBrief(event) };
}
