import type { Game } from '../../engine/game.js';
import type { Loadout, LoadoutReview } from '../../engine/loadout.js';
import { games } from '../../games/list.js';
import {
  addLoadout,
  bringLoadout,
  decline,
  deleteLoadout,
  LONGEST_LINE,
  LONGEST_LOADOUT_NAME,
  loadoutsOf,
  loadTable,
  type NamedLoadout,
  orDecline,
  ownLoadout,
  saveLoadout,
  type TableRef,
} from '../../tables/index.js';
import { must } from '../../util/result.js';
import { quoted } from '../../util/words.js';
import { type Command, choicesOf, matching, type OptionSpec, type Options, type Request } from '../command.js';
import { control, oneOf, optional, remainingText, word } from '../control.js';
import { bold, code, lines, longText, plain } from '../format/markup.js';
import { bytesOf, refHere } from '../here.js';
import { MENU_SIZE, type Reply, textFile } from '../reply.js';

function reviewReply(heading: string, { lines: contents, problems, notUnderstood }: LoadoutReview): Reply {
  const listed = (title: string, items: readonly string[]): string[] =>
    items.length > 0 ? [title, ...items.map((item) => `• ${item}`), ''] : [];
  const text = [
    ...listed('It cannot play yet:', problems),
    ...listed('Not understood, so check or correct these:', notUnderstood),
    ...contents,
  ];
  return longText(heading, text.join('\n'), 'review.txt');
}

function readyMadeLoadout(rules: Loadout, id: string): NamedLoadout {
  const { label, loadout } =
    rules.readyMade.find((each) => each.id === id) ??
    decline(`${quoted(id)} is no ready-made ${rules.name}. Pick one from the list.`);
  return { name: label.slice(0, LONGEST_LOADOUT_NAME), loadout };
}

async function bring(
  { services, actor }: Request,
  ref: TableRef,
  game: Game,
  { name, loadout }: NamedLoadout,
): Promise<Reply> {
  return reviewReply(`You bring ${bold(name)}.`, await bringLoadout(services, ref, actor, game, loadout));
}

function commandsFor(game: Game, rules: Loadout): Command[] {
  const { name: noun } = rules;
  const shown = ({ name, loadout }: NamedLoadout): Reply => reviewReply(bold(name), rules.review(loadout));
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
      description: `Start your own ${noun} from a ready-made one`,
      options: [
        {
          name: 'from',
          description: 'What to start from',
          type: 'text',
          required: true,
          suggest: (_, typed) => matching(typed, readyMade),
        },
        newName,
      ],
      async run({ services, actor }, options) {
        const { name, loadout } = readyMadeLoadout(rules, options.text('from') ?? '');
        return shown(await addLoadout(services, actor.userId, game, { name: options.text('name') ?? name, loadout }));
      },
    },
    {
      name: 'edit',
      description: `Change your ${noun}; without changes, list what can be changed`,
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
        return shown(edited);
      },
    },
    {
      name: 'show',
      description: `Your ${noun}, its cost and any rule that it breaks`,
      options: [which],
      run: async (request, options) => shown(await meant(request, options)),
    },
    {
      name: 'import',
      description: `Read your ${noun} from a file`,
      options: [
        { name: 'file', description: 'YAML, or a file from a list builder', type: 'file', required: true },
        newName,
      ],
      async run({ services, actor }, options) {
        const file = must(options.file('file'));
        const loadout = orDecline(rules.read(file.name, await bytesOf(file, rules.fileBytes)));
        const name = options.text('name') ?? file.name.replace(/\.\w+$/, '').slice(0, LONGEST_LOADOUT_NAME);
        return shown(await addLoadout(services, actor.userId, game, { name, loadout }));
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
      run: async (request, options) => bring(request, await refHere(request), game, await meant(request, options)),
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

/** The lobby's button: one's own and the ready-made ones, in a menu. */
export const loadoutControl = control('kit', {
  tableId: word,
  source: optional(oneOf('own', 'ready')),
  name: optional(remainingText),
}).runs(async (request, { tableId, source, name: picked = '' }) => {
  const { services, actor } = request;
  const loaded = await loadTable(services, tableId);
  const { game } = loaded;
  const rules = must(game.extras.loadout);
  if (source)
    return bring(
      request,
      loaded,
      game,
      source === 'own' ? await ownLoadout(services, actor.userId, game, picked) : readyMadeLoadout(rules, picked),
    );
  const own = (await loadoutsOf(services, actor.userId, game)).map(({ name }) => ({ label: name, value: name }));
  const readyMade = rules.readyMade.slice(0, MENU_SIZE).map(({ id, label }) => ({ label, value: id }));
  return {
    text: plain(
      `Which ${rules.name} do you bring? If you choose none, you get a ready-made one. /${rules.name} new builds your own.`,
    ),
    rows: [
      own.length > 0 ? { prompt: 'One of yours', action: { control: 'kit', tableId, source: 'own' }, items: own } : [],
      { prompt: 'A ready-made one', action: { control: 'kit', tableId, source: 'ready' }, items: readyMade },
    ],
  };
});
