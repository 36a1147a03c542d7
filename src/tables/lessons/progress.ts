import { createHash } from 'node:crypto';
import type { Game } from '../../engine/game.js';
import { type Lesson, type LessonStep, optionsOf } from '../../engine/lesson.js';
import { HOUR } from '../../util/time.js';
import type { OpenTable, Table } from '../table.js';

const EDITION_LENGTH = 8;

/** Where a learner is. */
export interface Progress {
  readonly lesson: Lesson;
  readonly index: number;
  readonly step: LessonStep;
  /** The step's order has been given, and the table shows what came of it. */
  readonly done: boolean;
}

export function lessonNamed(game: Game, id: string | undefined): Lesson | undefined {
  return game.lessons.find((lesson) => lesson.id === id);
}

/** Changes with anything that a stored position depends on, though not with a lesson's wording. */
export function editionOf(game: Game, lesson: Lesson): string {
  const script = lesson.steps.map(({ position, order, dice, replies }) => [position, order, dice, replies]);
  const whole = JSON.stringify([game.rulesVersion, optionsOf(game, lesson), lesson.seat, script]);
  return createHash('sha256').update(whole).digest('hex').slice(0, EDITION_LENGTH);
}

/** There is none at a real game, or where a later release has changed the table's lesson or dropped it. */
export function progressOf({ table, game }: Pick<OpenTable, 'table' | 'game'>): Progress | undefined {
  const lesson = lessonNamed(game, table.lesson?.id);
  if (!lesson || table.lesson?.edition !== editionOf(game, lesson)) return undefined;
  const { step: index, done } = table.lesson;
  const step = lesson.steps[index];
  return step && { lesson, index, step, done };
}

/** A lesson that its learner has wandered off from. */
export function isIdleLesson({ lesson, readAt, age, hostHeardAt }: Table, now: number): boolean {
  return lesson !== undefined && age - hostHeardAt + now - readAt > HOUR;
}
