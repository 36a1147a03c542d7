import type { Game } from '../../engine/game.js';
import type { Lesson } from '../../engine/lesson.js';
import { isEmpty } from '../seats/queries.js';
import type { Actor, Services } from '../services.js';
import { saveNewTable } from '../storage/change.js';
import type { OpenTable } from '../table.js';
import { draftLobby, type FindChannel, settingsFrom, type Venue } from './lobby.js';
import { sitDown } from './seating.js';
import { playerCount, startDraft } from './start.js';

/** A game that starts at once, with no clock and a new lobby's rules. Its table is the one that a lesson prepares for. */
export async function startAgainstBots(
  services: Services,
  venue: Venue,
  actor: Actor,
  game: Game,
  findChannel: FindChannel,
  lesson: Lesson | undefined = game.lessons[0],
): Promise<OpenTable> {
  const draft = await draftLobby(services, venue, actor, game, settingsFrom({ game: game.id, pace: 'none' }).settings);
  const { table } = draft;
  sitDown(draft, actor.userId, lesson?.seat);
  for (const seat of table.seats.filter(isEmpty))
    if (seat.ifEmpty === 'wait' || playerCount(table) < (lesson?.players ?? 0)) seat.bot = 'normal';
  await draft.loadProfiles();
  startDraft(draft);
  table.channelId = await findChannel(table);
  await saveNewTable(draft);
  return draft;
}
