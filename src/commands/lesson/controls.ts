import type { Game } from '../../engine/game.js';
import type { Lesson } from '../../engine/lesson.js';
import {
  type FindChannel,
  findTableIn,
  gameNamed,
  isOver,
  leaveLesson,
  lessonNamed,
  loadTable,
  moveInLesson,
  openTableIn,
  progressOf,
  putLessonAway,
  seatOf,
  startAgainstBots,
  startLesson,
  type Table,
  tablesOf,
} from '../../tables/index.js';
import type { Request } from '../command.js';
import { control, integer, oneOf, optional, word } from '../control.js';
import { bold, small } from '../format/markup.js';
import { channelFor } from '../here.js';
import { oneAtATime, onlyOnce } from '../once.js';
import { orCurrentPanel } from '../panel/give.js';
import { showPanel, showPanelWithRecap } from '../panel/show.js';
import { type Button, inRows, type Reply } from '../reply.js';

/** In this channel, or in one of its threads. */
async function isNearby(request: Request, { guildId, channelId }: Table): Promise<boolean> {
  const { venue } = request;
  if (channelId === venue.channelId) return true;
  return guildId !== null && guildId === venue.guildId && (await request.parentOf(channelId)) === venue.channelId;
}

async function ownLessonsNearby(request: Request): Promise<Table[]> {
  const { tables } = await tablesOf(request.services, request.actor.userId, 'open');
  const lessons = tables.filter(({ lesson }) => lesson);
  const nearby = await Promise.all(lessons.map((table) => isNearby(request, table)));
  return lessons.filter((_, index) => nearby[index]);
}

/**
 * Puts away the person's lessons here, so that commands find what is starting. It takes over the thread of the lesson that it
 * follows, or of one in the same game.
 */
function channelAfterLessons(request: Request, followed?: Table): FindChannel {
  const { services, actor } = request;
  return async (starting) => {
    const open = await ownLessonsNearby(request);
    for (const { id } of open) await putLessonAway(services, id, actor.userId);
    for (const table of followed ? [followed, ...open] : open) {
      const suits = table.gameId === starting.gameId && (await isNearby(request, table));
      if (suits && !(await openTableIn(services, table.channelId))) return table.channelId;
    }
    return channelFor(request, 'if-possible')(starting);
  };
}

/** One that is under way here goes on. */
function beginLesson(request: Request, game: Game, lesson: Lesson, followed?: Table, from?: number): Promise<Reply> {
  const { services, venue, actor } = request;
  return oneAtATime(`lesson of ${actor.userId}`, async () => {
    const begun = (await ownLessonsNearby(request)).find(
      (table) => table.gameId === game.id && progressOf({ table, game })?.lesson === lesson,
    );
    const open = begun
      ? await loadTable(services, begun.id)
      : await startLesson(services, venue, actor, { game, lesson, from }, channelAfterLessons(request, followed));
    const note = small(`Your lesson is in <#${open.table.channelId}>. \`/turn\` brings it back at any time.`);
    return showPanel(open, actor.userId, { note });
  });
}

async function beginGame(request: Request, game: Game, followed?: Table): Promise<Reply> {
  const { services, venue, actor } = request;
  const lesson = lessonNamed(game, followed?.lesson?.id);
  const open = await startAgainstBots(services, venue, actor, game, channelAfterLessons(request, followed), lesson);
  const note = `Your game has begun in <#${open.table.channelId}>. It has no clock, and **Suggest** shows what the bot would do.`;
  return showPanel(open, actor.userId, { note });
}

function choiceOfLessons({ id: gameId, title, lessons }: Game): Reply {
  const buttons = lessons.map(
    (lesson, index): Button => ({
      label: lesson.title,
      action: { control: 'lesson', gameId, lessonId: lesson.id },
      style: index === 0 ? 'primary' : undefined,
    }),
  );
  return {
    text: `Each side of ${bold(title)} plays in its own way, and has a lesson of about five minutes. Which first?`,
    rows: inRows(buttons),
  };
}

/** A game's one lesson, or the choice of its several, or a game against bots if it has none. */
const learnControl = control('learn', { gameId: word, drawnBy: word }).runs((request, { gameId, drawnBy }) => {
  const game = gameNamed(gameId);
  const [first, second] = game.lessons;
  if (!first) return onlyOnce(request, drawnBy, (once) => beginGame(once, game));
  return second ? choiceOfLessons(game) : beginLesson(request, game, first);
});

/** `after` is the table of the lesson that this one follows. One that has been dropped gives way to another. */
const lessonControl = control('lesson', {
  gameId: word,
  lessonId: word,
  after: optional(word),
  from: optional(integer),
}).runs(async (request, { gameId, lessonId, after, from }) => {
  const game = gameNamed(gameId);
  const lesson = lessonNamed(game, lessonId) ?? game.lessons[0];
  const followed = after ? (await loadTable(request.services, after)).table : undefined;
  return lesson ? beginLesson(request, game, lesson, followed, from) : beginGame(request, game, followed);
});

const stepControl = control('lesson-step', { tableId: word, counter: integer, to: oneOf('next', 'again') }).runs(
  (request, { tableId, counter, to }) => {
    const { services, actor } = request;
    return orCurrentPanel(request, tableId, async () =>
      showPanel(await moveInLesson(services, tableId, actor, counter, to), actor.userId),
    );
  },
);

const leaveControl = control('lesson-leave', { tableId: word }).runs(async ({ services, actor }, { tableId }) =>
  showPanel(await leaveLesson(services, tableId, actor), actor.userId),
);

/** A second click finds the game that the first began. */
const playBotsControl = control('play-bots', { tableId: word }).runs((request, { tableId }) => {
  const { services, actor } = request;
  return oneAtATime(`lesson of ${actor.userId}`, async () => {
    const { table, game } = await loadTable(services, tableId);
    const next = await findTableIn(services, table.channelId);
    const isBegun =
      next?.game === game && !next.table.lesson && !isOver(next.table) && seatOf(next.table, actor.userId);
    return isBegun ? showPanelWithRecap(request, next) : beginGame(request, game, table);
  });
});

export const lessonControls = [learnControl, lessonControl, stepControl, leaveControl, playBotsControl] as const;
