import type { Game } from '../../engine/game.js';
import { AFTER_IMPORT, BUILDER_START, type Loadout } from '../../engine/loadout.js';
import { games } from '../../games/list.js';
import {
  addLoadout,
  decline,
  deleteLoadout,
  LONGEST_LINE,
  loadoutsOf,
  type NamedLoadout,
  orDecline,
  ownLoadout,
  saveLoadout,
} from '../../tables/index.js';
import { must } from '../../util/result.js';
import { type Command, choicesOf, matching, type OptionSpec, type Options, type Request } from '../command.js';
import { bold, code, lines } from '../format/markup.js';
import { refHere, tableHere } from '../here.js';
import { type Reply, textFile } from '../reply.js';
import { readLoadout } from '../uploads.js';
import { bring, bringControl, readyMadeLoadout } from './bringing.js';
import { builderControls, builderReply } from './builder.js';
import { listControls, listsReply } from './lists.js';
import { reviewFile } from './review.js';
import { fullList, workbenchOf } from './workbench.js';

function commandsFor(game: Game, rules: Loadout): Command[] {
  const { name: noun } = rules;
  const shown = async (request: Request, own: NamedLoadout): Promise<Reply> =>
    fullList(await workbenchOf(request, game, own));
  const inBuilder = async (request: Request, own: NamedLoadout, place: string): Promise<Reply> =>
    builderReply(await workbenchOf(request, game, own), place);
  /** A name that was typed also becomes the loadout's own. */
  const add = (
    { services, actor }: Request,
    options: Options,
    { name, loadout }: NamedLoadout,
  ): Promise<NamedLoadout> => {
    const typed = options.text('name');
    return addLoadout(
      services,
      actor.userId,
      game,
      { name: typed ?? name, loadout },
      { suggested: typed === undefined },
    );
  };
  const meant = ({ services, actor }: Request, options: Options): Promise<NamedLoadout> =>
    ownLoadout(services, actor.userId, game, options.text('name'));
  const which: OptionSpec = {
    name: 'name',
    description: `Which ${noun}; not needed if you have only one`,
    type: 'text',
    suggest: async ({ services, actor }, typed) =>
      matching(typed, choicesOf((await loadoutsOf(services, actor.userId, game)).map(({ name }) => name))),
  };
  const newName: OptionSpec = { name: 'name', description: 'What to call it', type: 'text' };
  const readyMade = rules.readyMade.map(({ id, label }) => ({ value: id, detail: label }));
  const commands: Command[] = [
    {
      name: 'new',
      description: `Build your own ${noun}, from nothing or from a ready-made one`,
      options: [
        {
          name: 'from',
          description: 'What to start from; by default, nothing',
          type: 'text',
          suggest: (_, typed) => matching(typed, readyMade),
        },
        newName,
      ],
      async run(request, options) {
        const from = options.text('from');
        const start = from ? readyMadeLoadout(rules, from) : { name: `New ${noun}`, loadout: rules.empty };
        return inBuilder(request, await add(request, options, start), BUILDER_START);
      },
    },
    {
      name: 'build',
      description: `Change your ${noun} with menus and buttons`,
      options: [which],
      run: async (request, options) => inBuilder(request, await meant(request, options), BUILDER_START),
    },
    {
      name: 'edit',
      description: `Type changes to your ${noun}; without changes, list what can be changed`,
      options: [
        which,
        {
          name: 'changes',
          description: 'One or more, with ; between them',
          type: 'text',
          suggest: async (request, typed, options) =>
            rules
              .suggest((await meant(request, options)).loadout, typed)
              .map(({ line, detail }) => ({ value: line, detail })),
        },
      ],
      async run(request, options) {
        const changes = options.text('changes');
        if (!changes)
          return { text: '', page: { title: 'What can be changed', text: lines(...rules.edits.map(code)) } };
        if (changes.length > LONGEST_LINE) decline(`A line can hold ${LONGEST_LINE} characters at most.`);
        const { name, loadout } = await meant(request, options);
        const edited = { name, loadout: orDecline(rules.edit(loadout, changes)) };
        await saveLoadout(request.services, request.actor.userId, game, edited);
        return shown(request, edited);
      },
    },
    {
      name: 'show',
      description: `Your ${noun}, its cost and any rule that it breaks`,
      options: [which],
      run: async (request, options) => shown(request, await meant(request, options)),
    },
    {
      name: 'import',
      description: `Read your ${noun} from a file`,
      options: [
        { name: 'file', description: 'YAML, or a file from a list builder', type: 'file', required: true },
        newName,
      ],
      async run(request, options) {
        const file = must(options.file('file'));
        const loadout = await readLoadout(request, game, file);
        const own = await add(request, options, { name: file.name.replace(/\.\w+$/, ''), loadout });
        return { ...(await inBuilder(request, own, AFTER_IMPORT)), files: reviewFile(rules.review(own.loadout)) };
      },
    },
    {
      name: 'export',
      description: `Your ${noun} as a YAML file`,
      options: [which],
      async run(request, options) {
        const { name, loadout } = await meant(request, options);
        return { text: bold(name), files: [textFile(`${noun}.yaml`, rules.write(loadout))] };
      },
    },
    {
      name: 'bring',
      description: `Bring your ${noun} to the lobby here`,
      options: [which],
      run: async (request, options) =>
        bring(request, await refHere(request), game, await meant(request, options), 'own'),
    },
    {
      name: 'lists',
      description: `See each ${noun} at this table, and accept those that need it`,
      run: async (request) => listsReply(request, (await tableHere(request)).table),
    },
    {
      name: 'delete',
      description: `Delete one of yours, and get it back as a file`,
      options: [{ ...which, required: true }],
      async run(request, options) {
        const { name, loadout } = await meant(request, options);
        await deleteLoadout(request.services, request.actor.userId, game, name);
        return {
          text: `${bold(name)} is deleted. Import this file to have it again.`,
          files: [textFile(`${noun}.yaml`, rules.write(loadout))],
        };
      },
    },
  ];
  return commands.map((command) => ({ ...command, name: `${noun} ${command.name}`, anywhere: true }));
}

export const loadoutCommands: readonly Command[] = games.flatMap((game) =>
  game.extras.loadout ? commandsFor(game, game.extras.loadout) : [],
);

export const loadoutControls = [bringControl, ...builderControls, ...listControls] as const;
