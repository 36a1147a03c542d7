import {
  isHall,
  nudge,
  openTableIn,
  pauseTable,
  resumeTable,
  snooze,
  type Table,
  tablesOf,
} from '../../tables/index.js';
import { listOf } from '../../util/words.js';
import type { Command, Request } from '../command.js';
import { control, remainingText, word } from '../control.js';
import { plain, timestamp } from '../format/markup.js';
import { channelFor, refHere, tableHere } from '../here.js';
import { commandAndButton } from './command-and-button.js';

const RESUMED = { text: 'The game goes on.' };

/** One of the person's own games that has lost its channel on this server. */
async function strandedGame({ services, actor, venue }: Request): Promise<Table | undefined> {
  return (await tablesOf(services, actor.userId, 'open')).tables.find(
    ({ pause, guildId }) => pause?.stranded && guildId === venue.guildId,
  );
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
      const here = await openTableIn(services, venue.channelId);
      const stranded = here ? undefined : await strandedGame(request);
      const needsThread = stranded && (await isHall(services, venue));
      const channelId = needsThread ? await channelFor(request, 'wanted')(stranded) : venue.channelId;
      await resumeTable(services, here ?? stranded?.id ?? (await tableHere(request)), actor, channelId);
      return needsThread ? { text: `The game goes on in <#${channelId}>.` } : RESUMED;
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
