// What a learner asks of a lesson as a whole: to begin it, to move through it, to leave it.

import type { Game } from '../../engine/game.js';
import type { Lesson } from '../../engine/lesson.js';
import { draftLobby, type FindChannel, settingsFrom, type Venue } from '../lobby/lobby.js';
import { sitDown } from '../lobby/seating.js';
import { postBoard } from '../outbox/boards.js';
import { phrase } from '../phrase.js';
import { seatToAct } from '../play/orders.js';
import { closeTable } from '../play/turns.js';
import { ownSeat } from '../seats/queries.js';
import type { Actor, Services } from '../services.js';
import { changeTable, saveNewTable } from '../storage/change.js';
import type { TableRef } from '../storage/loading.js';
import { isOver, type OpenTable } from '../table.js';
import { progressOf } from './progress.js';
import { goToStep, stageStep } from './steps.js';

export interface WantedLesson {
  readonly game: Game;
  readonly lesson: Lesson;
  /** The step to begin at, if not the first. */
  readonly from?: number;
}

/** Its first board is all that it ever posts. */
export async function startLesson(
  services: Services,
  venue: Venue,
  actor: Actor,
  { game, lesson, from = 0 }: WantedLesson,
  findChannel: FindChannel,
): Promise<OpenTable> {
  const draft = await draftLobby(services, venue, actor, game, settingsFrom({ game: game.id, pace: 'none' }).settings);
  const learner = sitDown(draft, actor.userId, lesson.seat);
  await draft.loadProfiles();
  draft.table.phase = 'running';
  stageStep(draft, learner, lesson, lesson.steps[from] ? from : 0);
  postBoard(draft, phrase`Only you see its steps, and there is no clock.`);
  draft.table.channelId = await findChannel(draft.table);
  await saveNewTable(draft);
  return draft;
}

/** On to the next step, or back to the start of this one. A lesson that has changed stays as it is. */
export function moveInLesson(
  services: Services,
  ref: TableRef,
  actor: Actor,
  counter: number,
  to: 'next' | 'again',
): Promise<OpenTable> {
  return changeTable(services, ref, actor, (draft) => {
    const learner = seatToAct(draft.table, actor.userId, counter);
    const progress = progressOf(draft);
    if (progress) goToStep(draft, learner, progress.lesson, progress.index + Number(to === 'next'));
    return draft;
  });
}

export function leaveLesson(services: Services, ref: TableRef, actor: Actor): Promise<OpenTable> {
  return changeTable(services, ref, actor, (draft) => {
    const { table } = draft;
    const { seat } = ownSeat(table, actor.userId);
    if (table.lesson && !isOver(table)) {
      closeTable(draft, 'abandoned');
      draft.record({ kind: 'lesson', seat });
    }
    return draft;
  });
}
