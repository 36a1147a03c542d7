// Proposals that wait for an answer: how posts name them, and how they are dropped.

import { tableName } from '../lobby/names.js';
import { type Phrase, people, phrase } from '../phrase.js';
import { seatById } from '../seats/queries.js';
import { gameNamed } from '../services.js';
import { Draft } from '../storage/draft.js';
import type { Proposal, ProposedChange, Table } from '../table.js';

const OUTCOMES_KEPT = 10;

/** What a proposal is about, worded to follow "said no to" or "the question of". */
export function subjectOf(table: Table, change: ProposedChange): Phrase {
  if (!('seat' in change)) return [change.kind === 'rewind' ? 'the rewind' : 'the live pace'];
  const { label } = seatById(table, change.seat);
  if (change.kind === 'bot') return phrase`the bot playing ${label}`;
  const newcomer = people(change.user);
  if (change.kind === 'join') return phrase`${newcomer} joining`;
  if (change.kind === 'share') return phrase`${newcomer} sharing ${label}`;
  if (change.kind === 'stand-in') return phrase`${newcomer} standing in for ${label}`;
  return phrase`${newcomer} taking over ${label} for good`;
}

export function invitationText(table: Table, by: string, user: string): Phrase {
  const [name, { title }] = [tableName(table), gameNamed(table.gameId)];
  return phrase`${people(user)}: ${people(by)} invites you to ${name}${name.includes(title) ? '' : `, a game of ${title}`}.`;
}

/** Repeats a proposal for those who have yet to answer. */
export function stillAsking(table: Table, { by, change }: Proposal, users: readonly string[]): Phrase {
  if (change.kind === 'join') return invitationText(table, by, change.user);
  return phrase`${people(...users)}: ${people(by)} is waiting for your answer about ${subjectOf(table, change)}.`;
}

/** Drops proposals, unannounced, along with any pings that are still owed for them. */
export function dropProposals(table: Table, isDropped: (proposal: Proposal) => boolean): void {
  table.proposals = table.proposals.filter((proposal) => !isDropped(proposal));
  table.calls = table.calls.filter(
    (call) => !('proposal' in call) || table.proposals.some(({ id }) => id === call.proposal),
  );
}

/** Drops a proposal that has been decided, and keeps how for its post. */
export function closeProposal(table: Table, proposal: Proposal, outcome: 'agreed' | 'refused' | 'replaced'): void {
  dropProposals(table, (each) => each === proposal);
  table.settled = [...(table.settled ?? []), { id: proposal.id, outcome }].slice(-OUTCOMES_KEPT);
}

/** Drops proposals that events have overtaken, and tells the table. */
export function lapseProposals(draft: Draft, hasLapsed: (proposal: Proposal) => boolean): void {
  const { table } = draft;
  for (const { change } of table.proposals.filter(hasLapsed)) {
    draft.announce(phrase`The question of ${subjectOf(table, change)} has lapsed.`);
  }
  dropProposals(table, hasLapsed);
}
