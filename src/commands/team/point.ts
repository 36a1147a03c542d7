import { pointOf, type Square, squareAt } from '../../engine/board/grid.js';
import type { Scene } from '../../engine/scene.js';
import { distanceFrom, piecesAt } from '../../render/aim/spots.js';
import { decline, type LoadedTable, loadTable, pointAt } from '../../tables/index.js';
import { leastBy } from '../../util/lists.js';
import { must } from '../../util/result.js';
import type { Command, OptionSpec, Request } from '../command.js';
import { control, word } from '../control.js';
import type { Answers } from '../form.js';
import { tableHere } from '../here.js';
import { sceneFor } from '../look/board.js';
import { squaresNamed, suggestLandmarks } from '../look/landmarks.js';
import type { Reply } from '../reply.js';

const LONGEST_CAPTION = 200;
const LONGEST_NAME = 40;
const PARTS = {
  at: 'A square, a room or a piece, to draw a ring round',
  to: 'Another, to draw an arrow from the first',
  caption: 'What you want to say about it',
};

/** The middle of a place, or the piece of a unit that is nearest to its middle. */
function middleOf(scene: Scene, squares: readonly Square[]): Square {
  const halfway = (axis: 'x' | 'y'): number => {
    const places = squares.map((square) => pointOf(square)[axis]);
    return Math.floor((Math.min(...places) + Math.max(...places)) / 2);
  };
  const middle = squareAt(halfway('x'), halfway('y'));
  const isUnit = squares.every((at) => piecesAt(scene, { at }).some(({ group }) => group));
  return isUnit ? must(leastBy(squares, distanceFrom(scene, [middle]))) : middle;
}

async function point({ services, actor }: Request, open: LoadedTable, given: Answers): Promise<Reply> {
  // On the public's board, so that a ring cannot give away a piece that only this player sees.
  const scene = sceneFor(open, null);
  const [at = '', to, caption] = Object.keys(PARTS).map((name) => given.text(name)?.replace(/\s+/g, ' ').trim());
  if (caption && caption.length > LONGEST_CAPTION) decline(`A caption can have ${LONGEST_CAPTION} characters at most.`);
  const squareOf = (typed: string): Square => middleOf(scene, squaresNamed(scene, typed));
  const [from, tip] = [squareOf(at), to ? squareOf(to) : undefined];
  await pointAt(services, open, actor, { at: from, to: tip === from ? undefined : tip, caption: caption || undefined });
  return { text: 'Shared, as everyone may see it.' };
}

function landmarkOption(name: 'at' | 'to'): OptionSpec {
  return {
    name,
    description: PARTS[name],
    type: 'text',
    required: name === 'at',
    suggest: async (request, typed) => suggestLandmarks(sceneFor(await tableHere(request), null), typed),
  };
}

export const pointCommand: Command = {
  name: 'point',
  description: 'Share the board with your ring or arrow, and a caption',
  options: [landmarkOption('at'), landmarkOption('to'), { name: 'caption', description: PARTS.caption, type: 'text' }],
  run: async (request, options) => point(request, await tableHere(request), options),
};

const formControl = control('point', { tableId: word }).opens((_, { tableId }) => ({
  title: 'Point at the board',
  action: { control: 'pointed', tableId },
  fields: [
    { type: 'line', name: 'at', label: 'At', help: PARTS.at, longest: LONGEST_NAME },
    { type: 'line', name: 'to', label: 'To', help: PARTS.to, longest: LONGEST_NAME, optional: true },
    { type: 'line', name: 'caption', label: 'Caption', help: PARTS.caption, longest: LONGEST_CAPTION, optional: true },
  ],
}));

const pointedControl = control('pointed', { tableId: word }).runs(async (request, { tableId }, answers) =>
  point(request, await loadTable(request.services, tableId), answers),
);

export const pointControls = [formControl, pointedControl] as const;
