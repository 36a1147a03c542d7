import { nudge, snooze } from '../../tables/clocks/reminders.js';
import { pauseTable, resumeTable } from '../../tables/play/pausing.js';
import { openTableIdIn, tablesOf } from '../../tables/storage/loading.js';
import { listOf } from '../../util/words.js';
import type { Command, Control, Request } from '../command.js';
import { plain, timestamp } from '../format/markup.js';
import { idHere } from '../here.js';
import { commandAndButton } from './command-and-button.js';

const RESUMED = { text: 'The game goes on.' };

/** In a channel without a game, one of the person's own that has lost its channel on this server. */
async function strandedGame({ services, actor, venue }: Request): Promise<string | undefined> {
  if (await openTableIdIn(services, venue.channelId)) return undefined;
  return (await tablesOf(services, actor.userId, 'open')).tables.find(
    ({ pause, guildId }) => pause?.stranded && guildId === venue.guildId,
  )?.id;
}

const nudging = commandAndButton(
  'nudge',
  { description: 'Remind whoever the game waits for, if they are awake' },
  async ({ services, actor }, tableId) => ({
    text: plain(`${listOf(await nudge(services, tableId, actor))} will be nudged.`),
  }),
);

export const pausingCommands: readonly Command[] = [
  {
    name: 'game pause',
    description: 'Stop the game and its clocks',
    async run(request) {
      await pauseTable(request.services, await idHere(request), request.actor);
      return { text: 'The game is paused.' };
    },
  },
  {
    name: 'game resume',
    description: 'Continue a paused game, or move one here that has lost its channel',
    async run(request) {
      const id = (await strandedGame(request)) ?? (await idHere(request));
      await resumeTable(request.services, id, request.actor, request.venue.channelId);
      return RESUMED;
    },
  },
  nudging.command,
];

export const pausingControls: readonly Control[] = [
  {
    name: 'resume',
    async run({ services, actor }, [tableId = '']) {
      await resumeTable(services, tableId, actor);
      return RESUMED;
    },
  },
  {
    name: 'snooze',
    async run({ services, actor }, [tableId = '', ...turn]) {
      const next = await snooze(services, tableId, actor, turn.join(' '));
      return {
        text: `Snoozed: nobody can nudge you this turn, and ${next ? `one last reminder comes ${timestamp(next, 'R')}` : 'no more reminders come'}.`,
      };
    },
  },
  nudging.control,
];
