import type { Narration } from '../../../engine/events.js';
import { capitalised, listOf } from '../../../util/words.js';
import { describeMob, sizeOf, ZOMBIES } from '../content/zombies.js';
import type { EventOf, Stirring } from '../events.js';

export const STANDING = ' (by standing order)';

function outcomeOf({ parts, added, chosen }: EventOf<'marched'>): string {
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
    text: `${capitalised(describeMob(mob))} on ${from} ${lures[0]?.seen ? 'saw' : 'heard'} ${sensed}, and ${outcomeOf(event)}.`,
    rule: parts.length > 1 || event.chosen ? 'Splitting' : 'Where zombies go',
    marks: moves.map(({ to }) => ({ kind: 'way', squares: [from, to], colour: 'green' })),
    weight: moves.length > 0 ? undefined : 'minor',
  };
}

export function narrateStirring(event: Stirring): Narration {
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
      const kinds = listOf(event.kinds.map((kind) => `every ${ZOMBIES[kind].name}`));
      const cause = event.shortage ? 'The figures ran out, which' : 'A spawn card';
      return { text: `${cause} made ${kinds} act again.`, rule: 'Spawning' };
    }
    case 'spawn-destroyed':
      return { text: `The spawn zone on ${event.at} burnt out.`, rule: 'Objectives', weight: 'major' };
    case 'round-began':
      return { text: `Round ${event.round} of ${event.of} began.`, rule: 'Rounds', weight: 'minor' };
  }
}
