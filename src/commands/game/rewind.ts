import { askToRewind, recentTurns, turnName } from '../../tables/index.js';
import { capitalised } from '../../util/words.js';
import { type Command, matching } from '../command.js';
import { refHere, tableHere } from '../here.js';
import { askedText } from './proposals.js';

export const rewindCommand: Command = {
  name: 'game rewind',
  description: 'Go back to the start of a recent turn, if the others agree',
  options: [
    {
      name: 'turn',
      description: 'By default, your last one',
      type: 'text',
      async suggest(request, typed) {
        const turns = await recentTurns(request.services, (await tableHere(request)).table);
        return matching(
          typed,
          turns.map((turn) => ({ value: capitalised(turnName(turn)) })),
        );
      },
    },
  ],
  async run(request, options) {
    const typed = options.text('turn');
    const number = typed === undefined ? undefined : Number(/\d+/.exec(typed)?.[0]);
    const asked = await askToRewind(request.services, await refHere(request), request.actor, number);
    return { text: askedText(asked, 'The game is rewound.') };
  },
};
