import { withMarks } from '../../engine/scene.js';
import type { AwaitedSeat, BoardNotice, GameResult } from '../../tables/index.js';
import { listOf } from '../../util/words.js';
import { bold, code, due, fitted, lines, markup, mention, paragraphs, plain, small } from '../format/markup.js';
import { pictureOf } from '../format/pictures.js';
import { marksOf, storyText } from '../format/story.js';
import { type Button, LONGEST_TEXT, type Reply, type Upload } from '../reply.js';

const ROOM_FOR_TURNING_POINTS = 600;

export function awaitedLine({ label, task, hand, players, deadline }: AwaitedSeat): string {
  if (hand) return `Next: ${bold(label)}, ${hand === 'plan' ? 'by plan' : 'played by the bot'}.`;
  return `${listOf(players.map(mention), 'or')}, your turn as ${bold(label)}: ${plain(task)}. ${due(deadline)}`.trim();
}

function resultText({ winners, others, turningPoints, secret }: GameResult): string {
  return lines(
    winners.length > 0 ? `**Won:** ${listOf(winners.map(markup))}` : '**Nobody won.**',
    others.length > 0 && `**${winners.length > 0 ? 'Lost' : 'Played'}:** ${listOf(others.map(markup))}`,
    turningPoints.length > 0 &&
      fitted(lines('**Turning points**', ...turningPoints.map((text) => `- ${plain(text)}`)), ROOM_FOR_TURNING_POINTS),
    small(`The dice secret was ${code(secret)}. With \`/game export\`, anyone can check every roll.`),
  );
}

function buttonsOf(tableId: string, { result, turns, awaited }: BoardNotice): Button[] {
  const why: Button = { label: 'Why?', action: { control: 'why', tableId, turns } };
  if (result)
    return [
      { label: 'Rematch', action: { control: 'rematch', tableId }, style: 'primary' },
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

export function boardPicture({ scene, chapters }: BoardNotice): Promise<Upload> {
  return pictureOf(withMarks(scene, marksOf(chapters)));
}

/** A board post's text and buttons. `boardPicture` draws its picture. */
export function boardPost(tableId: string, notice: BoardNotice): Reply {
  const { preface, chapters, result, awaited, commitment } = notice;
  const opening = result ? `## ${plain(result.summary)}` : preface && markup(preface);
  const seal =
    commitment && small(`So that the dice can be checked afterwards, their secret’s hash is ${code(commitment)}.`);
  const closing = lines(result && resultText(result), ...awaited.map(awaitedLine), seal);
  const story = storyText(chapters, LONGEST_TEXT - paragraphs(opening, '.', closing).length);
  return { text: paragraphs(opening, story, closing), rows: [buttonsOf(tableId, notice)] };
}
