import { closeHall, decline, openHall } from '../../tables/index.js';
import type { Command, Request } from '../command.js';
import { lines } from '../format/markup.js';
import { requirePermissions, TO_OPEN_A_THREAD } from '../permissions.js';

function managedServer({ venue, managesServer }: Request): string {
  if (!venue.guildId) decline('A hall is one of a server’s channels. Give the command on one.');
  return managesServer ? venue.guildId : decline('Only someone with Manage Server can open or close the hall.');
}

export const hallCommands: readonly Command[] = [
  {
    name: 'hall open',
    description: 'Make this channel the server’s hall, with a live list of its tables',
    options: [{ name: 'role', description: 'Who is to hear of new lobbies; by default, nobody', type: 'role' }],
    async run(request, options) {
      const guildId = managedServer(request);
      if (request.inThread) decline('The hall must be a text channel, in which I open a thread for each game.');
      requirePermissions(request, TO_OPEN_A_THREAD, 'open a thread for each game');
      const role = options.role('role');
      if (role?.id === guildId) decline('I do not ping everyone. Pick a role that people choose to have.');
      if (role && !role.mentionable && request.lacks('MentionEveryone').length > 0)
        decline(
          'I may not ping that role. Give me the permission to mention all roles here, or let anyone mention it.',
        );
      await openHall(request.services, guildId, request.venue.channelId, role?.id);
      return {
        text: lines(
          'This channel is now the hall. Pin its list of tables, which I keep up to date. Each game that is started here gets a thread.',
          role && `<@&${role.id}> hears of new lobbies: once an hour at most, and once a day for any one host.`,
        ),
      };
    },
  },
  {
    name: 'hall close',
    description: 'Take down the hall’s list, and ping nobody about new lobbies',
    anywhere: true,
    async run(request) {
      await closeHall(request.services, managedServer(request));
      return { text: 'The hall is closed. Its games go on, and `/tables` still lists them.' };
    },
  },
];
