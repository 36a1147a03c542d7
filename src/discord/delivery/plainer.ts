import { RESTJSONErrorCodes as Codes } from 'discord.js';
import type { Fullness } from '../../commands/posts/post.js';
import type { Reply } from '../../commands/reply.js';
import { isOneOf, isRefusal, TEXT_REFUSED, whyUnreachable } from '../errors.js';

/** One way to draw a post. */
export interface Rung {
  readonly fullness: Fullness;
  readonly without?: Pick<Reply, 'files' | 'page'>;
  /** Whether it leaves out something that a refused post had. */
  helps(refused: Reply): boolean;
}

const hasFiles = ({ files = [] }: Reply): boolean => files.length > 0;

export const FULL: Rung = { fullness: 'full', helps: () => false };
export const BARE: Rung = { fullness: 'bare', helps: () => true };

/** From the fullest to the plainest. */
const LADDER: readonly Rung[] = [
  FULL,
  { fullness: 'pictureless', helps: hasFiles },
  { fullness: 'pictureless', without: { files: [] }, helps: hasFiles },
  { fullness: 'pictureless', without: { files: [], page: undefined }, helps: ({ page }) => page !== undefined },
  BARE,
];

/** How to try again after an error. Gives nothing if no plainer post would fare better. */
export function plainerThan(rung: Rung, refused: Reply, error: unknown): Rung | undefined {
  const mayLackEmbedLinks = refused.page && isOneOf(error, Codes.MissingPermissions);
  const isAboutChannel = whyUnreachable(error) || isOneOf(error, Codes.InvalidActionOnArchivedThread);
  if (rung === BARE || !isRefusal(error) || (isAboutChannel && !mayLackEmbedLinks)) return undefined;
  if (isOneOf(error, ...TEXT_REFUSED)) return BARE;
  return LADDER.slice(LADDER.indexOf(rung) + 1).find((each) => each.helps(refused));
}
