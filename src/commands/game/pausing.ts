import { nudge, openTableIn, pauseTable, resumeTable, snooze, tablesOf } from '../../tables/index.js';
import { listOf } from '../../util/words.js';
import type { Command, Request } from '../command.js';
import { control, remainingText, word } from '../control.js';
import { plain, timestamp } from '../format/markup.js';
import { refHere, tableHere } from '../here.js';
import { commandAndButton } from './command-and-button.js';

const RESUMED = { text: 'The game goes on.' };

/** One of the person's own games that has lost its channel on this server. */
async function strandedGame({ services, actor, venue }: Request): Promise<string | undefined> {
  return (await tablesOf(services, actor.userId, 'open')).tables.find(
    ({ pause, guildId }) => pause?.stranded && guildId === venue.guildId,
  )?.id;
}

const nudging = commandAndButton('nudge', 'Remind whoever the game waits for, if they are awake').runs(
  async ({ services, actor }, ref) => ({
    text: plain(`${listOf(await nudge(services, ref, actor))} will be nudged.`),
  }),
);

export const pausingCommands: readonly Command[] = [
  {
    name: 'game pause',
    description: 'Stop the game and its clocks',
    async run(request) {
      await pauseTable(request.services, await refHere(request), request.actor);
      return { text: 'The game is paused.' };
    },
  },
  {
    name: 'game resume',
    description: 'Continue a paused game, or move one here that has lost its channel',
    async run(request) {
      const { services, actor, venue } = request;
      const ref =
        (await openTableIn(services, venue.channelId)) ?? (await strandedGame(request)) ?? (await tableHere(request));
      await resumeTable(services, ref, actor, venue.channelId);
      return RESUMED;
    },
  },
  nudging.command,
];

const resumeControl = control('resume', { tableId: word }).runs(async ({ services, actor }, { tableId }) => {
  await resumeTable(services, tableId, actor);
  return RESUMED;
});

const snoozeControl = control('snooze', { tableId: word, turn: remainingText }).runs(
  async ({ services, actor }, { tableId, turn }) => {
    const next = await snooze(services, tableId, actor, turn);
    return {
      text: `Snoozed: nobody can nudge you this turn, and ${next ? `one last reminder comes ${timestamp(next, 'R')}` : 'no more reminders come'}.`,
    };
  },
);

export const pausingControls = [resumeControl, snoozeControl, nudging.control] as const;
