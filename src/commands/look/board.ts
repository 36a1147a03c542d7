import { isSquare, isWithin } from '../../engine/board/grid.js';
import { viewOf } from '../../engine/position.js';
import type { Scene } from '../../engine/scene.js';
import { decline, type Look, loadTable, type OpenTable, seatOf, shareBoard, whyNotNow } from '../../tables/index.js';
import { unique } from '../../util/lists.js';
import { didYouMean, quoted } from '../../util/words.js';
import { type Command, choicesOf, matching, type Request } from '../command.js';
import { control, type IdArgument, optional, word } from '../control.js';
import { bold, plain } from '../format/markup.js';
import { boardReply } from '../format/pictures.js';
import { tableHere } from '../here.js';
import { onlyOnce } from '../once.js';
import type { Button, Reply } from '../reply.js';

export function sceneFor({ table, game, state }: OpenTable, user: string): Scene {
  if (!table.state) decline(whyNotNow(table));
  const seat = seatOf(table, user)?.seat ?? null;
  return game.scene(viewOf(game, state, seat), seat);
}

/** What /board can zoom to by name: places, and pieces that share their name with no other. */
function landmarksOf({ places, tokens }: Scene): Map<string, string[]> {
  const named = tokens.filter(
    (token) => token.faction && tokens.filter(({ name }) => name === token.name).length === 1,
  );
  return new Map([
    ...places.map(({ name, from, to }): [string, string[]] => [name, [from, to]]),
    ...named.map(({ name, at }): [string, string[]] => [name, [at]]),
  ]);
}

function zoomTo(scene: Scene, typed: string): Look {
  const wanted = typed.trim().toLowerCase();
  const landmarks = landmarksOf(scene);
  const [, around] = [...landmarks].find(([name]) => name.toLowerCase() === wanted) ?? [];
  if (around) return { around };
  if (isSquare(wanted) && isWithin(scene, wanted)) return { around: [wanted] };
  return decline(`${quoted(typed)} is no square or place on this board.${didYouMean(wanted, [...landmarks.keys()])}`);
}

async function showBoard({ actor }: Request, open: OpenTable, look: Look): Promise<Reply> {
  const { id: tableId, phase } = open.table;
  const scene = sceneFor(open, actor.userId);
  const reply = await boardReply(`${bold(scene.title)} · ${plain(scene.status)}`, scene, look);
  const other: Button =
    look === 'whole'
      ? { label: 'As text', action: { control: 'board', tableId, look: 'text' } }
      : { label: 'Whole picture', action: { control: 'board', tableId, look: 'whole' } };
  const share: Button = {
    label: 'Share',
    action: { control: 'share', tableId, drawnBy: actor.requestId, look },
  };
  const turn: Button[] =
    phase === 'running' && seatOf(open.table, actor.userId)
      ? [{ label: 'Take turn', action: { control: 'turn', tableId } }]
      : [];
  return { ...reply, rows: [[...turn, other, share]] };
}

export const boardCommand: Command = {
  name: 'board',
  description: 'See the board now, privately',
  options: [
    {
      name: 'zoom',
      description: 'A square, a room or a piece to look at closely',
      type: 'text',
      async suggest(request, typed) {
        const scene = sceneFor(await tableHere(request), request.actor.userId);
        const square = typed.trim().toLowerCase();
        return matching(
          typed,
          choicesOf(
            unique([...(isSquare(square) && isWithin(scene, square) ? [square] : []), ...landmarksOf(scene).keys()]),
          ),
        );
      },
    },
    { name: 'text', description: 'As text, for a screen reader', type: 'flag' },
  ],
  async run(request, options) {
    const open = await tableHere(request);
    const zoom = options.text('zoom');
    const look = options.flag('text') ? 'text' : zoom ? zoomTo(sceneFor(open, request.actor.userId), zoom) : 'whole';
    return showBoard(request, open, look);
  },
};

/** `text`, `whole`, or the squares to zoom to. */
const look: IdArgument<Look> = {
  read(words) {
    const first = word.read(words);
    return first === 'text' || first === 'whole' ? first : { around: [first, ...words.splice(0)] };
  },
  write: (value) => (typeof value === 'string' ? [value] : value.around),
};

export const boardControl = control('board', { tableId: word, look: optional(look) }).runs(
  async (request, { tableId, look = 'whole' }) => showBoard(request, await loadTable(request.services, tableId), look),
);

export const shareControl = control('share', { tableId: word, drawnBy: word, look }).runs(
  async (request, { tableId, drawnBy, look }) => {
    await onlyOnce(request, drawnBy, ({ services, actor }) => shareBoard(services, tableId, actor, look));
    return { text: 'Shared, as everyone may see it.' };
  },
);
