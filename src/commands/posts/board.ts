import { withMarks } from '../../engine/scene.js';
import type { BoardNotice, GameResult, Table } from '../../tables/index.js';
import { unique } from '../../util/lists.js';
import { listOf } from '../../util/words.js';
import { code, lines, markup, plain, small } from '../format/markup.js';
import { fitsScreen, isShortLine } from '../format/phone.js';
import { pictureOf } from '../format/pictures.js';
import { marksOf, storyText } from '../format/story.js';
import { type Button, inRows, LONGEST_TEXT, type Picture, type Reply } from '../reply.js';
import { callLines } from './call.js';

const ROWS_FOR_LAST_TURN = 5;
const REMATCH = 'Rematch';

export function boardButtons(
  tableId: string,
  { result, turns, awaited }: Pick<BoardNotice, 'result' | 'turns' | 'awaited'>,
): Button[] {
  const why: Button = { label: 'Why?', action: { control: 'why', tableId, turns } };
  if (result)
    return [
      { label: REMATCH, action: { control: 'rematch', tableId }, style: 'primary' },
      { label: 'Replay', action: { control: 'replay', tableId, turn: 1 } },
      why,
    ];
  const nudge: Button[] = awaited.some(({ players }) => players.length > 0)
    ? [{ label: 'Nudge', action: { control: 'nudge', tableId } }]
    : [];
  return [
    { label: 'Take turn', action: { control: 'turn', tableId }, style: 'primary' },
    why,
    { label: 'Board', action: { control: 'board', tableId } },
    ...nudge,
  ];
}

export function boardPicture({ scene, chapters }: BoardNotice): Picture {
  return pictureOf(withMarks(scene, marksOf(chapters)));
}

/** The story of the last turns comes before the turning points, which take what room it leaves. */
function resultText(table: Table, { chapters }: BoardNotice, result: GameResult): string {
  const { summary, winners, others, turningPoints, secret, ratings } = result;
  const opening = lines(
    `### ${plain(summary)}`,
    winners.length > 0 ? `**Won:** ${listOf(winners.map(markup))}` : '**Nobody won.**',
    others.length > 0 && `**${winners.length > 0 ? 'Lost' : 'Played'}:** ${listOf(others.map(markup))}`,
    ratings && `**Ratings:** ${markup(ratings)}`,
  );
  const closing = small(`The dice secret was ${code(secret)}. \`/game export\` has every roll.`);
  const beside = lines(opening, closing);
  const story = storyText(chapters, LONGEST_TEXT - beside.length - 1, { table, beside, mostRows: ROWS_FOR_LAST_TURN });
  const justTold = chapters.flatMap(({ told }) => told.map(({ text }) => text));
  const earlier = unique(turningPoints).filter((text) => !justTold.includes(text));
  const versions = earlier.map((_, from) =>
    lines(opening, story, '**Turning points**', ...earlier.slice(from).map((text) => `- ${plain(text)}`), closing),
  );
  const isShort = (text: string): boolean => fitsScreen(text) && text.split('\n').every(isShortLine);
  return versions.find(isShort) ?? lines(opening, story, closing);
}

function turnText(table: Table, { preface, chapters, awaited, commitment }: BoardNotice): string {
  const opening = lines(...callLines(table, awaited), preface && markup(preface));
  const seal = commitment && small(`For checking the dice afterwards, their secret’s hash is ${code(commitment)}.`);
  const beside = lines(opening, seal);
  return lines(opening, storyText(chapters, LONGEST_TEXT - beside.length - 1, { table, beside }), seal);
}

/** A board post's text and buttons: the call or the result, and then the story. `boardPicture` draws its picture. */
export function boardPost(table: Table, notice: BoardNotice): Reply {
  const text = notice.result ? resultText(table, notice, notice.result) : turnText(table, notice);
  // In a campaign, the post that follows the result has the way on.
  const buttons = boardButtons(table.id, notice).filter(({ label }) => !table.campaign || label !== REMATCH);
  return { text, rows: inRows(buttons) };
}
