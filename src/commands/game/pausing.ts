import { nudge, snooze } from '../../tables/clocks/reminders.js';
import { pauseTable, resumeTable } from '../../tables/play/pausing.js';
import { openTableIdIn, tablesOf } from '../../tables/storage/finding.js';
import { listOf } from '../../util/words.js';
import type { Command, Control, Request } from '../command.js';
import { idHere } from '../here.js';
import { plain, timestamp } from '../markup.js';
import { twins } from './command-and-button.js';

const RESUMED = { text: 'The game goes on.' };

/** In a channel without a game, one of the person's own that has lost its channel on this server. */
async function strandedGame({ club, actor, venue }: Request): Promise<string | undefined> {
  if (await openTableIdIn(club, venue.channelId)) return undefined;
  return (await tablesOf(club, actor.userId, 'open')).tables.find(
    ({ pause, guildId }) => pause?.stranded && guildId === venue.guildId,
  )?.id;
}

const nudging = twins(
  'nudge',
  { description: 'Remind whoever the game waits for, if they are awake' },
  async ({ club, actor }, tableId) => ({
    text: plain(`${listOf(await nudge(club, tableId, actor))} will be nudged.`),
  }),
);

export const pausingCommands: readonly Command[] = [
  {
    name: 'game pause',
    description: 'Stop the game and its clocks',
    async run(request) {
      await pauseTable(request.club, await idHere(request), request.actor);
      return { text: 'The game is paused.' };
    },
  },
  {
    name: 'game resume',
    description: 'Continue a paused game, or move one here that has lost its channel',
    async run(request) {
      const id = (await strandedGame(request)) ?? (await idHere(request));
      await resumeTable(request.club, id, request.actor, request.venue.channelId);
      return RESUMED;
    },
  },
  nudging.command,
];

export const pausingControls: readonly Control[] = [
  {
    name: 'resume',
    async run({ club, actor }, [tableId = '']) {
      await resumeTable(club, tableId, actor);
      return RESUMED;
    },
  },
  {
    name: 'snooze',
    async run({ club, actor }, [tableId = '', ...turn]) {
      const next = await snooze(club, tableId, actor, turn.join(' '));
      return {
        text: `Snoozed: nobody can nudge you this turn, and ${next ? `one last reminder comes ${timestamp(next, 'R')}` : 'no more reminders come'}.`,
      };
    },
  },
  nudging.control,
];
