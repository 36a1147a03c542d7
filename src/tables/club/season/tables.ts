// What a season does to its tables. They have no lobby and no host, so nobody can change their rules.

import { must } from '../../../util/result.js';
import { DAY } from '../../../util/time.js';
import { draftLobby, settingsFrom } from '../../lobby/lobby.js';
import { startDraft } from '../../lobby/start.js';
import { allOf, phrase } from '../../phrase.js';
import { abandonDraft } from '../../play/abandoning.js';
import { seatById, seatWithHolder } from '../../seats/queries.js';
import type { Services } from '../../services.js';
import { changeTable, saveNewTable } from '../../storage/change.js';
import { isOver } from '../../table.js';
import { giveUp } from '../entrants.js';
import type { Match } from './league-table.js';
import type { Season } from './season.js';

const LONGEST_PAUSE = 7 * DAY;

/** `openThread` is called only once nothing else can go wrong. */
export async function openMatch(
  services: Services,
  season: Season,
  { tableId, round, players }: Match,
  name: string,
  openThread: () => Promise<string>,
): Promise<void> {
  const { game, settings } = settingsFrom({ game: season.gameId, pace: season.pace });
  const draft = await draftLobby(services, season, null, game, settings);
  const { table } = draft;
  Object.assign(table, { id: tableId, name, season: season.id });
  const seats = season.seats.map((id) => seatById(table, id));
  for (const [side, seat] of seats.entries()) seat.players = [must(season.players[must(players[side])]?.user)];
  await draft.loadProfiles();
  draft.announce(
    phrase`${season.name}, round ${round}: ${allOf(seats.map(seatWithHolder))}. /season show has the table.`,
  );
  startDraft(draft);
  table.channelId = await openThread();
  await saveNewTable(draft);
}

/** Ends a game of someone who has dropped out, and one that nobody has resumed for a week. */
export function settleMatch(services: Services, season: Season, { tableId, players }: Match): Promise<void> {
  return changeTable(services, tableId, null, (draft) => {
    const { table } = draft;
    if (isOver(table)) return;
    const isStalled = !!table.pause && table.age - table.pause.at >= LONGEST_PAUSE;
    const seats = season.seats.map((id) => seatById(table, id));
    const gone = seats.filter(
      (seat, side) => season.players[must(players[side])]?.isOut || (isStalled && seat.timeoutsInARow > 0),
    );
    for (const seat of gone) giveUp(table, seat);
    if (isStalled && gone.length === 0)
      abandonDraft(draft, phrase`The game stood paused for a week, and scores for nobody.`);
  });
}
