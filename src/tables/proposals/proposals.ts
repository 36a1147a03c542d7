import { unique } from '../../util/lists.js';
import { DAY } from '../../util/time.js';
import { requireNotKept } from '../campaign/kept-places.js';
import { PROPOSAL_LIFE } from '../clocks/next-due.js';
import { applyPace } from '../clocks/pace.js';
import { sitDown, tellHostOfLastAnswer } from '../lobby/seating.js';
import { takeProposalCalls } from '../outbox/calls.js';
import type { Phrase } from '../phrase.js';
import { allOf, anyOf, people, phrase } from '../phrase.js';
import { rewindTo } from '../play/rewind.js';
import { decline } from '../refusal.js';
import { changeSeat } from '../seats/changing-hands.js';
import { checksumOf } from '../seats/queries.js';
import { hostsOf, mayHost, requireMayPropose, whyImpossible } from '../seats/rights.js';
import type { Actor, Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import type { Draft } from '../storage/draft.js';
import type { TableRef } from '../storage/loading.js';
import type { Proposal, ProposedChange, Table } from '../table.js';
import { decidersOf, missingConsents, requireMayAnswer } from './consents.js';
import { closeProposal, lapseProposals, subjectOf } from './pending.js';

/** Proposals from one person. There is a limit because each one pings somebody. */
const MOST_A_DAY = 6;
const ID_BYTES = 4;

/** `done`: carried out. `waiting`: it still needs a yes from `deciders`. */
export type Asked = { readonly result: 'done' } | { readonly result: 'waiting'; readonly deciders: readonly string[] };

async function carryOut(draft: Draft, proposal: Proposal): Promise<void> {
  const { change, by } = proposal;
  if (change.kind === 'join') {
    draft.send({ kind: 'lobby' });
    return void sitDown(draft, change.user);
  }
  closeProposal(draft.table, proposal, 'agreed');
  if (change.kind === 'rewind') await rewindTo(draft, change.to);
  else if (change.kind === 'live') applyPace(draft, by, 'live', change.onTimeout);
  else changeSeat(draft, change, proposal);
}

function requirePossible(table: Table, change: ProposedChange): void {
  const why = 'seat' in change && whyImpossible(table, change);
  if (why) decline(why);
}

async function carryOutIfAgreed(draft: Draft, proposal: Proposal): Promise<Asked> {
  const { table } = draft;
  const missing = missingConsents(table, proposal);
  if (missing.length > 0) return { result: 'waiting', deciders: decidersOf(table, missing) };
  await carryOut(draft, proposal);
  return { result: 'done' };
}

/** The same question again, perhaps with another day, level or turn. */
function isRepeat(earlier: Proposal, { by, change }: Proposal): boolean {
  const about = (asked: ProposedChange): string =>
    [asked.kind, 'seat' in asked && asked.seat, 'user' in asked && asked.user].join();
  return earlier.by === by && about(earlier.change) === about(change);
}

function countAgainstLimit(table: Table, user: string): void {
  const by = checksumOf(table, user);
  table.recentProposals = [...table.recentProposals.filter(({ at }) => at + DAY > table.age), { by, at: table.age }];
  if (table.recentProposals.filter((each) => each.by === by).length > MOST_A_DAY) {
    decline(`You can put ${MOST_A_DAY} questions a day to this table.`);
  }
}

/** Makes a change at once if it needs nobody else's yes, and otherwise asks in public. `wish` says what is wanted. */
export async function propose(draft: Draft, actor: Actor, change: ProposedChange, wish: Phrase): Promise<Asked> {
  const { table, services } = draft;
  const { userId: by } = actor;
  if ('seat' in change) requireMayPropose(table, actor, change);
  requirePossible(table, change);
  const proposal = {
    id: services.randomHex(ID_BYTES),
    by,
    at: table.age,
    pingedAt: table.age,
    change,
    wish: 'seat' in change ? undefined : wish,
    agreed: [by],
    hostAgreed: mayHost(table, actor),
  };
  const earlier = table.proposals.find((each) => isRepeat(each, proposal));
  if (earlier) closeProposal(table, earlier, 'replaced');
  draft.record({ kind: `propose-${change.kind}` });
  const asked = await carryOutIfAgreed(draft, proposal);
  if (asked.result === 'done') return asked;

  countAgainstLimit(table, by);
  table.proposals.push(proposal);
  const hosts = change.kind === 'request' && !proposal.hostAgreed ? hostsOf(table) : [];
  table.calls.push(...unique([...asked.deciders, ...hosts]).map((user) => ({ user, proposal: proposal.id })));
  await draft.loadProfiles();
  const needed = missingConsents(table, proposal).map((consent) => anyOf(...decidersOf(table, [consent])));
  const orHost = hosts.some((host) => !asked.deciders.includes(host))
    ? phrase`, or from ${anyOf(...hosts)} if that seat stays silent`
    : '';
  const needs = change.kind === 'join' ? '' : phrase` It needs a yes from ${allOf(needed)}${orHost}.`;
  const text = phrase`${wish}${needs}${earlier ? ' This replaces the earlier question.' : ''}`;
  draft.send({ kind: 'proposal', id: proposal.id, text, pings: takeProposalCalls(draft, proposal) });
  return asked;
}

export interface Answered {
  readonly outcome: Asked | { readonly result: 'refused' };
  readonly change: ProposedChange;
  readonly table: Table;
}

export function answerProposal(
  services: Services,
  ref: TableRef,
  actor: Actor,
  id: string,
  yes: boolean,
): Promise<Answered> {
  return changeTable(services, ref, actor, async (draft) => {
    const { table } = draft;
    const proposal = table.proposals.find((each) => each.id === id) ?? decline('That question is no longer open.');
    const { change } = proposal;
    requireMayAnswer(table, proposal, actor, yes);
    draft.record({ kind: `${yes ? 'accept' : 'refuse'}-${change.kind}` });
    if (!yes) {
      if (change.kind === 'join' && change.user !== actor.userId) requireNotKept(table, [proposal]);
      closeProposal(table, proposal, 'refused');
      draft.announce(phrase`${people(actor.userId)} said no to ${subjectOf(table, change)}.`);
      if (change.kind === 'join') {
        draft.send({ kind: 'lobby' });
        tellHostOfLastAnswer(draft);
      }
      return { outcome: { result: 'refused' }, change, table };
    }
    requirePossible(table, change);
    proposal.agreed.push(actor.userId);
    proposal.hostAgreed ||= mayHost(table, actor);
    const deciders = decidersOf(table, missingConsents(table, proposal));
    table.calls = table.calls.filter(
      (call) => !('proposal' in call && call.proposal === id) || deciders.includes(call.user),
    );
    return { outcome: await carryOutIfAgreed(draft, proposal), change, table };
  });
}

/** Drops the proposals that have expired, and carries out those that somebody's silence has decided. */
export async function settleProposals(draft: Draft): Promise<void> {
  const { table } = draft;
  lapseProposals(draft, ({ at }) => at + PROPOSAL_LIFE <= table.age);
  lapseProposals(draft, ({ change }) => 'seat' in change && whyImpossible(table, change) !== undefined);
  for (const proposal of table.proposals) {
    // One that is carried out can make the next lapse.
    if (!table.proposals.includes(proposal) || missingConsents(table, proposal).length > 0) continue;
    draft.record({ kind: `accept-${proposal.change.kind}` });
    await carryOut(draft, proposal);
  }
}
