import { type Asked, answerProposal, LIVE_WARNING, type Table } from '../../tables/index.js';
import { listOf } from '../../util/words.js';
import { warningFor } from '../army/lists.js';
import type { Request } from '../command.js';
import { control, oneOf, word } from '../control.js';
import { lines, mention } from '../format/markup.js';
import { withZoneOffer } from '../my/time-zone.js';
import type { Reply } from '../reply.js';

/** `done` is markup, for a change that needed nobody else's yes. */
export function askedText(asked: Asked, done: string): string {
  if (asked.result === 'done') return done;
  return `I have asked ${listOf(asked.deciders.map(mention))}. Nothing changes until that is settled.`;
}

/** The answer for someone who has just sat down. It warns of a live clock, and offers to set their time zone. */
export function welcome(request: Request, table: Table, text: string): Promise<Reply> {
  return withZoneOffer(
    request,
    lines(text, table.settings.pace === 'live' && LIVE_WARNING, warningFor(table, request.actor.userId)),
  );
}

export const answerControl = control('answer', { tableId: word, proposalId: word, answer: oneOf('yes', 'no') }).runs(
  async (request, { tableId, proposalId, answer }) => {
    const { services, actor } = request;
    const { outcome, change, table } = await answerProposal(services, tableId, actor, proposalId, answer === 'yes');
    if (outcome.result === 'refused') return { text: 'You said no.' };
    const text =
      outcome.result === 'done' ? 'Done.' : `You agreed. It still waits for ${listOf(outcome.deciders.map(mention))}.`;
    return 'user' in change && change.user === actor.userId ? welcome(request, table, text) : { text };
  },
);
