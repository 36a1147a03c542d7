import { dropProposals } from '../outbox/calls.js';
import { phrase } from '../phrase.js';
import type { Draft } from '../storage/draft.js';
import type { Proposal } from '../table.js';
import { subjectOf } from './subjects.js';

/** Drops proposals that events have overtaken, and tells the table. */
export function lapseProposals(draft: Draft, hasLapsed: (proposal: Proposal) => boolean): void {
  const { table } = draft;
  for (const { change } of table.proposals.filter(hasLapsed)) {
    draft.announce(phrase`The question of ${subjectOf(table, change)} has lapsed.`);
  }
  dropProposals(table, hasLapsed);
}
