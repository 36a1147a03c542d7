import {
  dayAhead,
  decline,
  handOverHosting,
  type Invitation,
  invite,
  inviteToLobby,
  LONGEST_STAND_IN,
  phrase,
  unshare,
} from '../../tables/index.js';
import { must } from '../../util/result.js';
import type { Command, OptionSpec, Options, Request } from '../command.js';
import { bold, mention } from '../format/markup.js';
import { refHere, seatOption } from '../here.js';
import type { Reply } from '../reply.js';
import { askedText } from './proposals.js';

const seat = seatOption('By default, your own');

function personOption(description: string): OptionSpec {
  return { name: 'player', description, type: 'user', required: true };
}

export function personIn(options: Options, name = 'player'): string {
  const { id, bot } = must(options.user(name));
  return bot ? decline(phrase`That is a bot. /game bot gives a seat to Shamble’s own.`) : id;
}

async function ask(request: Request, invitation: Invitation): Promise<Reply> {
  return {
    text: askedText(await invite(request.services, await refHere(request), request.actor, invitation), 'Done.'),
  };
}

export const substituteCommands: readonly Command[] = [
  {
    name: 'game invite',
    description: 'Invite a friend to the lobby, and keep a seat for them',
    options: [personOption('The friend, who must accept'), seatOption('By default, the next free one')],
    async run(request, options) {
      const { services, actor } = request;
      const friend = personIn(options);
      const { label } = await inviteToLobby(services, await refHere(request), actor, friend, options.text('seat'));
      return { text: `I have invited ${mention(friend)}, and keep ${bold(label)} for them.` };
    },
  },
  {
    name: 'game replace',
    description: 'Offer a seat to someone else, for the rest of the game',
    options: [personOption('The substitute, who must accept'), seat],
    run: (request, options) => ask(request, { kind: 'replace', user: personIn(options), seat: options.text('seat') }),
  },
  {
    name: 'game share',
    description: 'Invite a friend to share a seat; either of you may act',
    options: [personOption('The friend, who must accept'), seat],
    run: (request, options) => ask(request, { kind: 'share', user: personIn(options), seat: options.text('seat') }),
  },
  {
    name: 'game unshare',
    description: 'Stop sharing your seat with a guest',
    options: [personOption('Your guest')],
    async run(request, options) {
      const guest = personIn(options);
      await unshare(request.services, await refHere(request), request.actor, guest);
      return { text: `${mention(guest)} no longer shares your seat.` };
    },
  },
  {
    name: 'game standin',
    description: 'Ask someone to play a seat during a holiday',
    options: [
      personOption('The stand-in, who must accept'),
      { name: 'until', description: 'The day of return, such as 5 Jan', type: 'text', required: true },
      seat,
    ],
    async run(request, options) {
      const until = await dayAhead(
        request.services,
        request.actor.userId,
        options.text('until') ?? '',
        LONGEST_STAND_IN,
      );
      return ask(request, { kind: 'stand-in', user: personIn(options), seat: options.text('seat'), until });
    },
  },
  {
    name: 'game host',
    description: 'Hand the host’s role to a player',
    options: [personOption('The new host')],
    async run(request, options) {
      const heir = personIn(options);
      await handOverHosting(request.services, await refHere(request), request.actor, heir);
      return { text: `${mention(heir)} is now the host.` };
    },
  },
];
