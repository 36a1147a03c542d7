import type { Aim, Spot } from '../../engine/aim.js';
import type { Square } from '../../engine/board/grid.js';
import { withAim, withMarks } from '../../engine/scene.js';
import { distanceFrom, piecesAt, squaresOfSpot } from '../../render/aim/spots.js';
import type { Chapter } from '../../tables/index.js';
import { sortedBy, unique } from '../../util/lists.js';
import { fitted, lines, paragraphs } from '../format/markup.js';
import { rowsOf } from '../format/phone.js';
import { pictureOf } from '../format/pictures.js';
import { marksOf, recapText } from '../format/story.js';
import { guided } from '../lesson/guide.js';
import { componentsIn, LONGEST_TEXT, MOST_COMPONENTS, type Reply, type Row } from '../reply.js';
import { type PanelContext, sceneOf } from './context.js';

/** What is left for rows and their controls, after the text, the picture and the prompt. */
export const ROOM_FOR_ROWS = MOST_COMPONENTS - 3;
const ROOM_FOR_STORY = 300;
/** A longer story goes above the picture, so that it does not part the board from its buttons. */
const MOST_ROWS_OF_RESULT = 4;
const MOST_THREATS = 3;

/** One screen of the panel. From the top: its text, its picture, its prompt and its rows. */
export interface Screen {
  readonly text?: string;
  readonly aim: Aim;
  readonly prompt: string;
  readonly rows: readonly Row[];
}

/** What a panel says besides its screen. */
export interface Intro {
  readonly story?: readonly Chapter[];
  /** Markup about the last request. */
  readonly note?: string;
  /** Orders that were typed and not given, which the Type form gets back. */
  readonly unplayed?: string;
}

/** The nearest enemies of the selected pieces, or of any of the seat's, and one for each group that is not a target already. */
function threatsTo(context: PanelContext, { selected = [], targets = [] }: Aim): Pick<Aim, 'threats' | 'threatened'> {
  const { game, position } = context;
  const scene = sceneOf(context);
  const spots = selected.length > 0 ? selected : game.threats.ownSquares(position).map((at) => ({ at }));
  const own = unique(spots.flatMap((spot) => squaresOfSpot(scene, spot)));
  const nearness = distanceFrom(scene, own);
  const groupOn = (at: Square): string => piecesAt(scene, { at })[0]?.group ?? at;
  const shown = new Set(targets.flatMap((target) => piecesAt(scene, target)[0]?.group ?? []));
  const threats: Spot[] = [];
  for (const at of sortedBy(unique(game.threats.enemies(position)), nearness)) {
    if (!shown.has(groupOn(at)) && threats.push({ at }) === MOST_THREATS) break;
    shown.add(groupOn(at));
  }
  return { threats, threatened: own };
}

/** As many of the first rows as there is room for. */
export function within<R extends Row>(room: number, rows: readonly R[]): R[] {
  return rows.filter((_, index) => componentsIn(rows.slice(0, index + 1)) <= room);
}

export function panelOf(context: PanelContext, usual: Screen, { story = [], note }: Intro = {}): Reply {
  const screen = guided(context, usual, ROOM_FOR_ROWS);
  const own = fitted(screen.text ?? '', LONGEST_TEXT - (story.length > 0 ? ROOM_FOR_STORY : 0));
  const told = story.length > 0 ? recapText(context, story, LONGEST_TEXT - own.length - 2) : '';
  const isResult = story.every(({ label }) => !label) && rowsOf(told) <= MOST_ROWS_OF_RESULT;
  const scene = withMarks(sceneOf(context), marksOf(story));
  const aim = { ...screen.aim, ...threatsTo(context, screen.aim) };
  return {
    text: paragraphs(!isResult && told, own),
    files: [pictureOf(withAim(scene, aim))],
    prompt: lines(isResult && told, note, screen.prompt),
    rows: screen.rows,
    linksTo: context.table,
  };
}
