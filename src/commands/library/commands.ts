import {
  addToLibrary,
  choosePlayable,
  libraryOf,
  mayRemove,
  playableEntry,
  removeFromLibrary,
  withTitle,
} from '../../tables/index.js';
import { must } from '../../util/result.js';
import { type Command, matching, type OptionSpec, type Request } from '../command.js';
import { control, integer, oneOf, picked, word } from '../control.js';
import { bold, lines } from '../format/markup.js';
import { openLobbyHere } from '../game/new.js';
import { chosenText } from '../game/rules.js';
import { onlyOnce } from '../once.js';
import type { Reply } from '../reply.js';
import { readPlayable } from '../uploads.js';
import { entryScreen, kindOf, libraryScreen, NO_LOBBY } from './screens.js';

function titleOption(description: string, which: 'all' | 'removable'): OptionSpec {
  return {
    name: 'title',
    description,
    type: 'text',
    async suggest({ services, venue, actor }, typed) {
      const entries = (await libraryOf(services, venue)).filter((entry) => which === 'all' || mayRemove(entry, actor));
      return matching(
        typed,
        entries.map((entry) => ({ value: entry.title, detail: kindOf(entry) })),
      );
    },
  };
}

async function idOfTitle({ services, venue }: Request, title: string): Promise<string> {
  return withTitle(await libraryOf(services, venue), title).id;
}

async function remove({ services, venue, actor }: Request, id: string, confirmed: boolean): Promise<Reply> {
  const { title } = await removeFromLibrary(services, venue, actor, id, confirmed);
  if (confirmed) return { text: `${bold(title)} is removed.` };
  return {
    text: `Remove ${bold(title)} from the library? That cannot be undone. Games and campaigns that use it go on.`,
    rows: [
      [
        { label: 'Remove it', action: { control: 'library-remove', id, step: 'do' }, style: 'danger' },
        { label: 'Keep it', action: { control: 'keep' } },
      ],
    ],
  };
}

export const libraryCommands: readonly Command[] = [
  {
    name: 'library show',
    description: 'The missions and campaigns that people here have written',
    anywhere: true,
    options: [titleOption('One to look at', 'all')],
    async run(request, options) {
      const title = options.text('title');
      return title ? entryScreen(request, NO_LOBBY, await idOfTitle(request, title)) : libraryScreen(request, NO_LOBBY);
    },
  },
  {
    name: 'library add',
    description: 'Share a mission or a campaign with this server',
    options: [
      { name: 'file', description: 'The mission or campaign, in YAML', type: 'file', required: true },
      { name: 'replace', description: 'Put it in place of your own of the same title', type: 'flag' },
    ],
    async run(request, options) {
      const { services, venue, actor } = request;
      const playable = await readPlayable(request, must(options.file('file')));
      const id = await addToLibrary(services, venue, actor, playable, options.flag('replace') ?? false);
      const screen = await entryScreen(request, NO_LOBBY, id);
      return { ...screen, text: lines('It is in the library. Keep your file: I never hand it out.', screen.text) };
    },
  },
  {
    name: 'library remove',
    description: 'Take a mission or a campaign out of the library',
    anywhere: true,
    options: [{ ...titleOption('One of yours, or any if you have Manage Threads', 'removable'), required: true }],
    run: async (request, options) => remove(request, await idOfTitle(request, options.text('title') ?? ''), false),
  },
];

const playControl = control('library-play', { lobby: word, id: word, drawnBy: word }).runs(
  async (request, { lobby, id, drawnBy }) => {
    const { services, venue, actor } = request;
    const playable = await playableEntry(services, venue, id);
    if (lobby === NO_LOBBY)
      return onlyOnce(request, drawnBy, (once) => openLobbyHere(once, { game: playable.gameId, playable }));
    return { text: chosenText(await choosePlayable(services, lobby, actor, playable)) };
  },
);

export const libraryControls = [
  control('library', { lobby: word, page: integer }, { anywhere: true }).runs((request, { lobby, page }) =>
    libraryScreen(request, lobby, page),
  ),
  control('library-entry', { lobby: word, id: picked(word) }, { anywhere: true }).runs((request, { lobby, id }) =>
    entryScreen(request, lobby, id),
  ),
  control('library-remove', { id: word, step: oneOf('ask', 'do') }, { anywhere: true }).runs((request, { id, step }) =>
    remove(request, id, step === 'do'),
  ),
  playControl,
] as const;
