import { deadlineOf, otherTurnsOf, type Table, turnFor } from '../../tables/index.js';
import { counted } from '../../util/words.js';
import type { Request } from '../command.js';
import { due, paragraphs } from '../format/markup.js';
import { linkTo, MY_GAMES, turnButton } from '../format/tables.js';
import { inRows, LONGEST_TEXT, type Reply } from '../reply.js';

/** Once a table no longer waits for a person, its answer offers the most urgent game that does. */
export async function withNextGame({ services, actor }: Request, table: Table, reply: Reply): Promise<Reply> {
  if (turnFor(table, actor.userId)) return reply;
  const [next, ...later] = await otherTurnsOf(services, actor.userId, table.id);
  const wait = next && turnFor(next, actor.userId);
  if (!next || !wait) return reply;
  const more = later.length > 0 && `${counted(later.length, 'more game waits', 'more games wait')} after it.`;
  const offer = [`**Next:** your turn in ${linkTo(next)}.`, due(deadlineOf(next, wait)), more]
    .filter(Boolean)
    .join(' ');
  const text = paragraphs(reply.text, offer);
  return {
    ...reply,
    text: text.length <= LONGEST_TEXT ? text : reply.text,
    rows: [...inRows([turnButton(next, true, 'Next: '), ...(more ? [MY_GAMES] : [])]), ...(reply.rows ?? [])],
  };
}
