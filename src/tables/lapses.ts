import { dropProposals } from './calls.js';
import type { Draft } from './draft.js';
import { type Phrase, people, phrase } from './phrase.js';
import { seatById } from './seats.js';
import type { Proposal, ProposedChange, Table } from './table.js';

/** To follow "said no to". */
export function subjectOf(table: Table, change: ProposedChange): Phrase {
  if (!('seat' in change)) return [change.kind === 'rewind' ? 'the rewind' : 'the live pace'];
  const { label } = seatById(table, change.seat);
  if (change.kind === 'bot') return phrase`the bot playing ${label}`;
  const role = { replace: 'taking over', request: 'taking over', share: 'sharing', 'stand-in': 'standing in for' };
  return phrase`${people(change.user)} ${role[change.kind]} ${label}`;
}

/** Drops proposals that events have overtaken, and tells the table. */
export function lapseProposals(draft: Draft, hasLapsed: (proposal: Proposal) => boolean): void {
  const { table } = draft;
  for (const { change } of table.proposals.filter(hasLapsed)) {
    draft.announce(phrase`The question of ${subjectOf(table, change)} has lapsed.`);
  }
  dropProposals(table, hasLapsed);
}
