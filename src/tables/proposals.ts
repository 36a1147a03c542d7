import { changeTable } from './change.js';
import type { Actor, Club } from './club.js';
import { decline } from './declined.js';
import { people, phrase } from './phrase.js';
import { rewindTo } from './rewind.js';
import { requireHost, seatOf } from './seats.js';
import { seatSubstitute } from './substitutes.js';
import type { Proposal, Table } from './table.js';
import { dropProposals } from './turns.js';

const SUBJECTS: Readonly<Record<Proposal['kind'], string>> = {
  rewind: 'the rewind',
  replace: 'taking over the seat',
  share: 'sharing the seat',
  'stand-in': 'standing in',
  request: 'the request for a seat',
};

function requireDecider(table: Table, proposal: Proposal, actor: Actor): void {
  if (proposal.kind === 'request') {
    requireHost(table, actor, 'answer that');
  } else if (proposal.kind === 'rewind') {
    const seat = seatOf(table, actor.userId)?.seat;
    if (!seat || !proposal.undecided.includes(seat)) decline('That waits for the other players, not for you.');
  } else if (proposal.user !== actor.userId) {
    decline(phrase`Only ${people(proposal.user)} can answer that.`);
  }
}

/** Whoever asked can withdraw by saying no. */
export function answerProposal(
  club: Club,
  tableId: string,
  actor: Actor,
  id: string,
  yes: boolean,
): Promise<'done' | 'waiting' | 'dropped'> {
  return changeTable(club, tableId, actor, async (draft) => {
    const { table } = draft;
    const proposal = table.proposals.find((each) => each.id === id) ?? decline('That question is no longer open.');
    if (yes || proposal.by !== actor.userId) requireDecider(table, proposal, actor);
    draft.record({ kind: `${yes ? 'accept' : 'refuse'}-${proposal.kind}` });
    if (yes && proposal.kind === 'rewind') {
      const own = seatOf(table, actor.userId);
      proposal.undecided = proposal.undecided.filter((seat) => seat !== own?.seat);
      table.calls = table.calls.filter(
        (call) => !('proposal' in call && call.proposal === id && seatOf(table, call.user) === own),
      );
      if (proposal.undecided.length > 0) return 'waiting';
    }
    dropProposals(table, (each) => each === proposal);
    if (!yes) draft.announce(phrase`${people(actor.userId)} said no to ${SUBJECTS[proposal.kind]}.`);
    else if (proposal.kind === 'rewind') await rewindTo(draft, proposal.to);
    else seatSubstitute(draft, proposal);
    return yes ? 'done' : 'dropped';
  });
}
