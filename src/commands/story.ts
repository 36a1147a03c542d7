import type { Mark } from '../engine/scene.js';
import type { Chapter, Hand, Told } from '../tables/table.js';
import { bold, fitted, lines, plain, small } from './markup.js';

const HANDS: Readonly<Record<Hand, string>> = {
  player: '',
  plan: ' (by plan)',
  bot: ' (bot)',
  timeout: ' ran out of time, so the bot finished the turn',
};

export function marksOf(chapters: readonly Chapter[]): Mark[] {
  return chapters.flatMap(({ told }) => told.flatMap(({ marks = [] }) => marks));
}

function tell(chapters: readonly Chapter[], dropped: ReadonlySet<Told>): string {
  const texts = chapters.map(({ label, hand = 'player', told }) => {
    const sentences = told.filter((each) => !dropped.has(each)).map(({ text }) => plain(text));
    return lines(label && bold(label) + HANDS[hand], ...sentences, label && told.length === 0 && 'Nothing happened.');
  });
  return lines(...texts, dropped.size > 0 && small(`${dropped.size} more under Why?`));
}

/** What happened, in sentences. Where room is short, the least weighty go first, and of those the oldest. */
export function storyText(chapters: readonly Chapter[], room: number): string {
  const all = chapters.flatMap(({ told }) => told);
  const expendable = (['minor', undefined, 'major'] as const).flatMap((weight) =>
    all.filter((told) => told.weight === weight),
  );
  const dropped = new Set<Told>();
  let text = tell(chapters, dropped);
  for (const told of expendable) {
    if (text.length <= room) break;
    dropped.add(told);
    text = tell(chapters, dropped);
  }
  return fitted(text, Math.max(room, 1));
}
