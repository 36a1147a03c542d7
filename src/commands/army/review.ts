import type { LoadoutReview } from '../../engine/loadout.js';
import { clipped } from '../../util/words.js';
import { longText } from '../format/markup.js';
import { type Reply, textFile } from '../reply.js';

const SHOWN_REMARK = 200;

function textOf({ lines, problems }: LoadoutReview, remarks: readonly string[]): string {
  const listed = (title: string, items: readonly string[]): string[] =>
    items.length > 0 ? [title, ...items.map((item) => `• ${item}`), ''] : [];
  return [
    ...listed('It cannot play yet:', problems),
    ...listed('Left out or guessed by the import:', remarks),
    ...lines,
  ].join('\n');
}

export function reviewFile(review: LoadoutReview): NonNullable<Reply['files']> {
  return [textFile('review.txt', textOf(review, review.notUnderstood))];
}

/** All of a loadout. What the message has no room for is in a file. */
export function reviewReply(heading: string, review: LoadoutReview): Reply {
  const remarks = review.notUnderstood.map((remark) => clipped(remark, SHOWN_REMARK));
  const { text, files } = longText(heading, textOf(review, remarks), 'review.txt');
  const isCut = files !== undefined || review.notUnderstood.some(({ length }) => length > SHOWN_REMARK);
  return isCut ? { text, files: reviewFile(review) } : { text };
}
