import { people, phrase } from '../../phrase.js';
import { closeTable } from '../../play/turns.js';
import type { Draft } from '../../storage/draft.js';
import { isOver } from '../../table.js';

/** A season's game ends as soon as a player gives up, so that the other's next one need not wait for a bot. */
export function endIfForfeited(draft: Draft): void {
  const { table } = draft;
  if (!table.season || isOver(table)) return;
  const stayed = table.seats.flatMap(({ entrant }) => (entrant && entrant.gaveUp === undefined ? entrant : []));
  const gone = table.seats.filter(({ entrant }) => entrant?.gaveUp !== undefined);
  if (gone.length === 0) return;
  closeTable(draft, 'abandoned');
  table.unposted = [];
  // They would tell of a bot that plays on.
  draft.notices.length = 0;
  draft.record({ kind: 'abandon' });
  const winners = stayed.flatMap(({ user }) => user ?? []);
  const how = gone.some(({ timeoutsInARow }) => timeoutsInARow > 0) ? 'stopped playing' : 'has resigned';
  const verdict =
    winners.length > 0
      ? phrase`${people(...winners)} wins, as the other side ${how}.`
      : phrase`Both sides stopped playing, and lose.`;
  draft.announce(phrase`${verdict} The dice secret was ${table.secret}.`);
}
