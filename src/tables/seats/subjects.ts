import type { Phrase } from '../phrase.js';
import { people, phrase } from '../phrase.js';
import type { Proposal, ProposedChange, Table } from '../table.js';
import { seatById } from './seats.js';

/** To follow "said no to". */
export function subjectOf(table: Table, change: ProposedChange): Phrase {
  if (!('seat' in change)) return [change.kind === 'rewind' ? 'the rewind' : 'the live pace'];
  const { label } = seatById(table, change.seat);
  if (change.kind === 'bot') return phrase`the bot playing ${label}`;
  const role = { replace: 'taking over', request: 'taking over', share: 'sharing', 'stand-in': 'standing in for' };
  return phrase`${people(change.user)} ${role[change.kind]} ${label}${role[change.kind] === role.replace ? ' for good' : ''}`;
}

/** A question again, for those who have yet to answer. */
export function stillAsking(table: Table, { by, change }: Proposal, users: readonly string[]): Phrase {
  return phrase`${people(...users)}: ${people(by)} is waiting for your answer about ${subjectOf(table, change)}.`;
}
