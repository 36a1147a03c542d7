import { usageOf } from '../../engine/verb.js';
import { games } from '../../games/list.js';
import type { Command } from '../command.js';
import { bold, code, lines, paragraphs, plain } from '../format/markup.js';
import { gameMeant } from '../here.js';
import { type Button, inRows, MOST_ROWS } from '../reply.js';
import { privacyNote } from './privacy.js';

const HOW_TO_PLAY = lines(
  '**Shamble** referees zombie games played by post. Take your turn when it suits you: I post the board, and ping whoever is next.',
  '- `/game new` opens a table here. Friends press **Join**, and bots can fill the rest. `/tables` lists those that are open.',
  '- **Take turn** or `/turn` gives you buttons. `/do` takes typed orders, and `/undo` takes them back.',
  '- `/my timezone` keeps your nights quiet. `/games` shows where you are awaited, and `/plan` holds orders for your next turn.',
  '- `/campaign new` starts a run of missions for a group, and `/library show` has those written here.',
  '- `/board`, `/recap`, `/rules`, `/odds`, `/replay` and `/stats` are for looking. `/standings` has the ratings, and `/season new` opens a league.',
);

export const helpCommand: Command = {
  name: 'help',
  description: 'How Shamble works, and a five-minute lesson in each game',
  anywhere: true,
  async run(request) {
    const here = await gameMeant(request, undefined);
    const buttons = games.map(
      ({ id, title }, index): Button => ({
        label: `Learn ${title}`,
        action: { control: 'learn', gameId: id, drawnBy: request.actor.requestId },
        style: index === 0 ? 'primary' : undefined,
      }),
    );
    const privacy = privacyNote(await request.host());
    return {
      text: paragraphs(
        HOW_TO_PLAY,
        lines(...games.map(({ title, pitch }) => `${bold(title)}: ${plain(pitch)}`)),
        privacy.text,
      ),
      page: here && {
        title: `Orders in ${here.title}`,
        text: lines(...here.verbs.map((verb) => `${code(usageOf(verb))} ${plain(verb.summary)}`)),
      },
      rows: inRows([...buttons, privacy.button], MOST_ROWS),
    };
  },
};
