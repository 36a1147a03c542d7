import { takeProposalCalls } from './calls.js';
import { decline } from './declined.js';
import type { Draft } from './draft.js';
import type { Phrase } from './phrase.js';
import type { Proposal } from './table.js';
import { dropProposals } from './turns.js';

const MOST_PROPOSALS = 6;
const ID_BYTES = 4;

type Terms<P = Proposal> = P extends Proposal ? Omit<P, 'id' | 'at'> : never;

/** Puts a question to some people in public. It replaces the asker's last one of that kind. */
export async function propose(draft: Draft, terms: Terms, deciders: readonly string[], text: Phrase): Promise<void> {
  const { table, club, now } = draft;
  dropProposals(table, ({ by, kind }) => by === terms.by && kind === terms.kind);
  if (table.proposals.length >= MOST_PROPOSALS)
    decline('Too many questions are open at this table. Wait for an answer.');
  const id = club.randomHex(ID_BYTES);
  table.proposals.push({ ...terms, id, at: now });
  table.calls.push(...deciders.map((user) => ({ user, proposal: id })));
  await draft.meetEveryone();
  draft.record({ kind: `propose-${terms.kind}` });
  draft.send({ kind: 'proposal', id, text, pings: takeProposalCalls(draft, id) });
}
