import { isSquare, isWithin, type Square } from '../../engine/board/grid.js';
import { wordsOf } from '../../engine/orders/notation.js';
import { viewOf } from '../../engine/position.js';
import type { Scene } from '../../engine/scene.js';
import { decline, type Look, loadTable, type OpenTable, seatOf, shareBoard, whyNotNow } from '../../tables/index.js';
import { groupedBy, unique } from '../../util/lists.js';
import { must } from '../../util/result.js';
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

/** What /board can zoom to by name: places, units, and pieces that share their name with no other. */
function landmarksOf({ places, tokens }: Scene): Map<string, Square[]> {
  const pieces = tokens.filter(({ faction }) => faction);
  const namesakes = groupedBy(pieces, ({ name }) => name);
  // An order calls "Campbell Ma" by the last word alone.
  const alone = pieces.filter(({ name, group }) => !group && namesakes.get(name)?.length === 1);
  const groups = groupedBy(pieces, ({ group }) => group);
  return new Map([
    ...places.map(({ name, from, to }): [string, Square[]] => [name, [from, to]]),
    ...alone.map(({ name, at }): [string, Square[]] => [must(name.split(' ').at(-1)), [at]]),
    ...[...groups].flatMap(([name, all]): [string, Square[]][] => (name ? [[name, all.map(({ at }) => at)]] : [])),
  ]);
}

function zoomTo(scene: Scene, typed: string): Look {
  const wanted = wordsOf(typed).join(' ');
  const landmarks = landmarksOf(scene);
  const named = (text = ''): Square[] | undefined =>
    [...landmarks].find(([name]) => wordsOf(name).join(' ') === text)?.[1];
  const around = named(wanted) ?? named(wanted.split(' ').at(-1));
  if (around) return { around };
  if (isSquare(wanted) && isWithin(scene, wanted)) return { around: [wanted] };
  const hint = didYouMean(wanted, [...landmarks.keys()]);
  return decline(`${quoted(typed)} is no square, place or piece on this board.${hint}`);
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
  return { ...reply, rows: [[...turn, other, share]], linksTo: open.table };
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
