import type { Mark } from '../../engine/scene.js';
import type { Chapter, PlayedBy, Told } from '../../tables/index.js';
import { listOf } from '../../util/words.js';
import { bold, fitted, lines, plain, small } from './markup.js';

const PLAYED_BY: Readonly<Record<PlayedBy, string>> = {
  player: '',
  plan: ' (by plan)',
  bot: ' (bot)',
  timeout: ' ran out of time, so the bot finished the turn',
};

export function marksOf(chapters: readonly Chapter[]): Mark[] {
  return chapters.flatMap(({ told }) => told.flatMap(({ marks = [] }) => marks));
}

function isAlike(a: Told, b: Told): boolean {
  return !!a.inRun && a.by === b.by && a.inRun.before === b.inRun?.before && a.inRun.after === b.inRun.after;
}

function withRunsJoined(told: readonly Told[]): Told[] {
  const runs: [Told, ...Told[]][] = [];
  for (const each of told) {
    const run = runs.at(-1);
    if (run && isAlike(run[0], each)) run.push(each);
    else runs.push([each]);
  }
  return runs.map((run) => {
    const [first] = run;
    if (!first.inRun || run.length === 1) return first;
    const items = run.flatMap(({ inRun }) => inRun?.item ?? []);
    return { ...first, text: first.inRun.before + listOf(items) + first.inRun.after };
  });
}

function chapterText({ label, hand = 'player', told }: Chapter, dropped: ReadonlySet<Told>): string {
  const kept = withRunsJoined(told.filter((each) => !dropped.has(each)));
  if (!label) return lines(...kept.map(({ text }) => plain(text)));
  const headingOf = (by: string): string => bold(by) + (by === label ? PLAYED_BY[hand] : '');
  const sentences = kept.flatMap(({ text, by = label }, index) => [
    by !== kept[index - 1]?.by && headingOf(by),
    plain(text),
  ]);
  const passed = !told.some(({ by }) => by === label);
  return lines(...sentences, passed && headingOf(label), passed && 'Nothing to tell.');
}

function tell(chapters: readonly Chapter[], dropped: ReadonlySet<Told>): string {
  const texts = chapters.map((chapter) => chapterText(chapter, dropped));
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
