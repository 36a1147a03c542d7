import { phrase } from '../phrase.js';
import { closeTable } from '../play/turns.js';
import { decline } from '../refusal.js';
import type { Draft } from '../storage/draft.js';
import { isOver } from '../table.js';

/** The kinds of log entry that a person may cause in a lesson. Whatever else a table can do would leave its script. */
const ALLOWED: readonly string[] = ['lesson', 'order', 'abandon', 'leave', 'restore'];

/** Has the last word on each change to a lesson's table. It stays one person's, with no clock, and pings nobody. */
export function keepToLesson(draft: Draft): void {
  const { table, actor, entries, notices } = draft;
  if (actor && entries.some(({ entry }) => !ALLOWED.includes(entry.kind)))
    decline(phrase`That is for real games, and this is a lesson. /turn goes on with it, and /game new starts a game.`);
  table.calls = [];
  const hasLearner = table.seats.some(({ players }) => players.length > 0);
  if (!isOver(table) && (!hasLearner || table.phase === 'paused')) closeTable(draft, 'abandoned');
  // News would tell of dice secrets, clocks and bots, of which a lesson has none.
  const boards = notices.filter(({ notice }) => notice.kind === 'board' && !isOver(table));
  notices.splice(0, notices.length, ...boards);
}
