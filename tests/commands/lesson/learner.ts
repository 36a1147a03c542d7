import type { Game } from '../../../src/engine/game.js';
import type { Lesson } from '../../../src/engine/lesson.js';
import type { Message } from '../../../src/practice/stand-in/messages.js';
import { controlsOf } from '../../../src/practice/stand-in/user.js';
import { startShamble } from '../../support/shamble.js';

const PRIMARY = 1;

export const blueOn = (panel: Message) =>
  controlsOf(panel).flatMap((control) => ('style' in control && control.style === PRIMARY ? control.label! : []));

/** Ada, who has pressed Learn in the main channel. Her lesson is in a thread. */
export async function learner(game: Game, lesson: Lesson = game.lessons[0]!, services = {}) {
  const shamble = await startShamble({ services });
  const [ada, bea] = shamble.users;
  const me = {
    shamble,
    ada,
    bea,
    panel: await shamble.slash(ada, 'help'),
    tap: async (label: string) => (me.panel = await shamble.click(ada, me.panel, label)).content,
    slash: async (name: string, values = {}) => (me.panel = await shamble.slash(ada, name, values)).content,
    /** Being added to the thread is none. */
    pings: () => shamble.pingsOf(ada).filter(({ messageId }) => messageId),
    thread: () => shamble.discord.threads.at(-1)!.id,
    table: async () => (await shamble.table(me.thread())).table,
  };
  await me.tap(`Learn ${game.title}`);
  if (game.lessons.length > 1) await me.tap(lesson.title);
  return me;
}
