import { viewOf } from '../../engine/position.js';
import type { Scene } from '../../engine/scene.js';
import { decline, type Look, loadTable, type OpenTable, seatOf, shareBoard, whyNotNow } from '../../tables/index.js';
import type { Command, Request } from '../command.js';
import { control, type IdArgument, optional, word } from '../control.js';
import { bold, plain } from '../format/markup.js';
import { boardReply } from '../format/pictures.js';
import { tableHere } from '../here.js';
import { onlyOnce } from '../once.js';
import { type Button, inRows, type Reply } from '../reply.js';
import { backToPanel } from './back.js';
import { squaresNamed, suggestLandmarks } from './landmarks.js';

/** As a person sees it, or the public (`null`). */
export function sceneFor({ table, game, state }: OpenTable, user: string | null): Scene {
  if (!table.state) decline(whyNotNow(table));
  const seat = (user && seatOf(table, user)?.seat) || null;
  return game.scene(viewOf(game, state, seat), seat);
}

function showBoard({ actor }: Request, open: OpenTable, look: Look): Reply {
  const tableId = open.table.id;
  const scene = sceneFor(open, actor.userId);
  const reply = boardReply(`${bold(scene.title)} · ${plain(scene.status)}`, scene, look);
  const other: Button =
    look === 'whole'
      ? { label: 'As text', action: { control: 'board', tableId, look: 'text' } }
      : { label: 'Whole picture', action: { control: 'board', tableId, look: 'whole' } };
  const share: Button = {
    label: 'Share',
    action: { control: 'share', tableId, drawnBy: actor.requestId, look },
  };
  const turn = backToPanel(open.table, actor.userId);
  const point: Button[] = seatOf(open.table, actor.userId)
    ? [{ label: 'Point', action: { control: 'point', tableId } }]
    : [];
  return { ...reply, rows: inRows([...turn, other, share, ...point]), linksTo: open.table };
}

export const boardCommand: Command = {
  name: 'board',
  description: 'See the board now, privately',
  options: [
    {
      name: 'zoom',
      description: 'A square, a room or a piece to look at closely',
      type: 'text',
      suggest: async (request, typed) =>
        suggestLandmarks(sceneFor(await tableHere(request), request.actor.userId), typed),
    },
    { name: 'text', description: 'As text, for a screen reader', type: 'flag' },
  ],
  async run(request, options) {
    const open = await tableHere(request);
    const zoom = options.text('zoom');
    const look = options.flag('text')
      ? 'text'
      : zoom
        ? { around: squaresNamed(sceneFor(open, request.actor.userId), zoom) }
        : 'whole';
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
