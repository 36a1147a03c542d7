import type { InBrief } from '../../../engine/events.js';
import { countOf, fateTopics, type Gist, placeTopic } from '../../../engine/gists.js';
import { sum } from '../../../util/lists.js';
import { counted } from '../../../util/words.js';
import type { Event, Figure } from '../events.js';
import { cellOf, OUTSIDE, roomCalled, roomName, roomOf } from '../rules/house.js';
import { briefly } from '../rules/names.js';

type Of<T extends Event['type']> = Extract<Event, { type: T }>;

export const GAITS = { zombie: 'shambled', pack: 'crawled', campbell: 'ran', madman: 'dashed' } as const;

function nameOf(figure: Figure): string {
  return figure.name ?? briefly(figure);
}

/** With two players the madmen have no seat of their own, so the event says whom their deaths concern. */
function fateOf(victim: Figure): Pick<Gist, 'weight' | 'topics' | 'seats'> {
  const seats = victim.kind === 'campbell' ? ['campbells'] : undefined;
  return { weight: 'major', topics: fateTopics(nameOf(victim)), seats };
}

function kills(by: Figure, did: string, killed: readonly Figure[]): Gist[] {
  return killed.map((victim): Gist => {
    const deed = { who: nameOf(by), did };
    if (victim.kind === 'zombie') return { ...deed, what: countOf(1, 'zombie'), seats: ['zombies'] };
    if (victim.kind === 'pack')
      return { ...deed, what: countOf(1, 'pack', 'a pack'), weight: 'major', seats: ['zombies'] };
    return { ...deed, what: briefly(victim), ...fateOf(victim) };
  });
}

function moved({ piece, way }: Of<'moved'>): Gist[] {
  const to = way.at(-1) ?? piece.at;
  const did = GAITS[piece.kind];
  if (piece.kind === 'zombie' || piece.kind === 'pack')
    return [{ who: countOf(1, piece.kind), did: `${did} on`, weight: 'minor' }];
  const who = nameOf(piece);
  const leaves = piece.kind === 'campbell' && roomOf(cellOf(to)) === OUTSIDE && roomOf(cellOf(piece.at)) !== OUTSIDE;
  return [
    { who, did, what: `to ${to}`, weight: 'minor', topics: [placeTopic(who)] },
    ...(leaves ? [{ who, did: 'got out of the house', weight: 'notable' } as const] : []),
  ];
}

function overrun({ room, killed }: Of<'overrun'>): Gist[] {
  const what = room === roomName(OUTSIDE) ? 'outside' : `in ${roomCalled(room)}`;
  const packs = countOf(killed.filter(({ kind }) => kind === 'campbell').length, 'new pack', 'a new pack');
  return [
    ...killed.map((victim) => ({ who: nameOf(victim), did: 'was overrun and killed', what, ...fateOf(victim) })),
    ...(packs.length > 0
      ? [{ who: packs, did: 'rose from the dead', weight: 'notable', seats: ['zombies'] } as const]
      : []),
  ];
}

function gistsOf(event: Event): Gist[] | undefined {
  switch (event.type) {
    case 'rolled':
      return [{ did: 'rolled', what: counted(sum(event.faces), 'step'), weight: 'minor', topics: ['steps'] }];
    case 'moved':
      return moved(event);
    case 'horde':
      return [{ who: countOf(event.moves.length, 'zombie'), did: `${GAITS.zombie} on`, weight: 'minor' }];
    case 'spawned':
      return [{ who: countOf(event.squares.length, 'new zombie'), did: 'rose' }];
    case 'shot':
      return kills(event.by, 'shot', event.killed);
    case 'chain':
      return kills(event.by, 'cut down', event.killed);
    case 'wall': {
      const did = event.change === 'built' ? 'built' : 'chopped down';
      return [{ who: nameOf(event.by), did, what: countOf(1, 'wall', 'a wall') }];
    }
    case 'overrun':
      return overrun(event);
    case 'walled-in':
      return event.killed.map((victim) => ({ who: nameOf(victim), did: 'died walled in', ...fateOf(victim) }));
    case 'escaped': {
      const who = event.piece.kind === 'pack' ? 'a pack' : nameOf(event.piece);
      return [{ who, did: 'escaped!', weight: 'major', topics: fateTopics(who) }];
    }
    default:
      return undefined;
  }
}

export function inBrief(event: Event): InBrief {
  return {
    gists: gistsOf(event),
    // The roll that opens their turn is made as the zombies end theirs.
    ...(event.type === 'rolled' && { under: 'campbells' }),
    ...('killed' in event && { death: true }),
  };
}
