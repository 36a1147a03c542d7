import { BALANCED, ORIGINAL, optionHelp, presetsOf } from '../../engine/options.js';
import { games } from '../../games/list.js';
import {
  decline,
  gameNamed,
  isHall,
  LONGEST_NAME,
  type NewGame,
  NO_SEAT,
  openLobby,
  seatsFor,
  settingsFrom,
  USUAL_PACE,
} from '../../tables/index.js';
import { unique } from '../../util/lists.js';
import { type Command, choicesOf, matching, type OptionSpec, type Options, type Request } from '../command.js';
import { control, declineLateForm } from '../control.js';
import type { Field, Form } from '../form.js';
import { lines, small } from '../format/markup.js';
import { channelFor, gameLabel, gameOption } from '../here.js';
import type { Reply } from '../reply.js';
import type { Suggestion } from '../suggestion.js';
import { readScenario } from '../uploads.js';
import { paceIn, paceItems, paceOptions } from './pace.js';
import { welcome } from './proposals.js';
import { ORIGINAL_SUMMARY } from './rules.js';
import { personIn } from './substitutes.js';

const FRIENDS = ['invite', 'invite2', 'invite3'];

export const friendOptions = FRIENDS.map(
  (name): OptionSpec => ({ name, description: 'A friend to keep a seat for', type: 'user' }),
);

export function friendsIn(options: Options): string[] {
  return unique(FRIENDS.filter((name) => options.user(name)).map((name) => personIn(options, name)));
}

/** Completes the last `name: value` of the line. */
function optionSuggestions(typed: string, options: Options): Suggestion[] {
  const done = typed.slice(0, typed.lastIndexOf(',') + 1);
  const settings = optionHelp(gameNamed(options.text('game') ?? '')).flatMap(
    ({ name, description, standard, values }) =>
      (values.length > 0 ? values.filter((value) => value !== standard) : [standard]).map((value) => ({
        setting: `${name}: ${value}`,
        description,
      })),
  );
  const begun = typed
    .slice(done.length)
    .trim()
    .toLowerCase()
    .replace(/\s*[:=]\s*/, ': ');
  return settings
    .filter(({ setting }) => setting.toLowerCase().includes(begun))
    .map(({ setting, description }) => ({ value: `${done} ${setting}`.trim(), detail: description }));
}

const seatOption: OptionSpec = {
  name: 'seat',
  description: 'Your seat, or none to host without playing',
  type: 'text',
  suggest(_, typed, options) {
    const { game, settings } = settingsFrom({ game: options.text('game') ?? '' });
    const seats = seatsFor(game, settings).map(({ label }) => ({ value: label }));
    return matching(typed, [...seats, { value: NO_SEAT, detail: 'I only host' }]);
  },
};

export async function openLobbyHere(request: Request, wanted: NewGame, inThread = false): Promise<Reply> {
  const { services, venue, actor } = request;
  const table = await openLobby(services, venue, actor, wanted, channelFor(request, inThread ? 'wanted' : 'if-needed'));
  const where = table.channelId === venue.channelId ? '' : ` in <#${table.channelId}>`;
  const next = `The lobby is open${where}. Start when your friends have joined, or add a bot.`;
  return welcome(request, table, lines(next, venue.guildId && small('`/game invite` keeps a seat for a friend.')));
}

/** No game is named, and nothing was given that the form has no field for. */
function fitsForm(options: Options): boolean {
  return (
    !options.file('scenario') &&
    !FRIENDS.some((name) => options.user(name)) &&
    !['game', 'name', 'seat', 'timeout', 'preset', 'options'].some((name) => options.text(name))
  );
}

/** A form holds five fields. The hall needs none for a thread, which leaves room for the name. */
async function newGameForm({ services, venue }: Request, given?: Options): Promise<Form> {
  const name: Field = { type: 'line', name: 'name', label: 'Name', optional: true, longest: LONGEST_NAME };
  const thread: Field = {
    type: 'flag',
    name: 'thread',
    label: 'Play in a new thread',
    help: 'One is opened anyway if this channel has a game.',
    value: given?.flag('thread'),
  };
  return {
    title: 'A new game',
    action: { control: 'new' },
    fields: [
      {
        type: 'menu',
        name: 'game',
        label: 'Game',
        items: games.map((game) => ({ label: gameLabel(game), value: game.id, detail: game.pitch })),
      },
      { type: 'menu', name: 'pace', label: 'Pace', items: paceItems((given && paceIn(given).pace) ?? USUAL_PACE) },
      {
        type: 'radio',
        name: 'preset',
        label: 'Rules',
        items: [
          { label: 'Balanced', value: BALANCED, detail: 'With a few changes, for a closer game', chosen: true },
          { label: 'Original', value: ORIGINAL, detail: ORIGINAL_SUMMARY },
        ],
      },
      { type: 'flag', name: 'host', label: 'I only host, and take no seat' },
      ...(venue.guildId ? [(await isHall(services, venue)) ? name : thread] : []),
    ],
  };
}

export const newCommand: Command = {
  name: 'game new',
  description: 'Open a lobby for a new game',
  options: [
    gameOption('What to play; leave out all options for a form'),
    { name: 'name', description: `What the table is called, in up to ${LONGEST_NAME} characters`, type: 'text' },
    ...friendOptions,
    seatOption,
    ...paceOptions,
    {
      name: 'preset',
      description: 'The balanced rules, which are the default, or the original ones',
      type: 'text',
      suggest: (_, typed, options) => matching(typed, choicesOf(presetsOf(gameNamed(options.text('game') ?? '')))),
    },
    {
      name: 'options',
      description: 'Such as: bites: 2, setup: manual',
      type: 'text',
      suggest: (_, typed, options) => optionSuggestions(typed, options),
    },
    { name: 'scenario', description: 'A scenario or mission file, in YAML', type: 'file' },
    { name: 'thread', description: 'Play in a new thread', type: 'flag' },
  ],
  form: (request, options) => (fitsForm(options) ? newGameForm(request, options) : undefined),
  async run(request, options) {
    if (fitsForm(options)) declineLateForm();
    const file = options.file('scenario');
    const game =
      options.text('game') ?? decline('Say what to play with the option game, or leave out all options for a form.');
    const wanted = {
      game,
      name: options.text('name'),
      friends: friendsIn(options),
      seat: options.text('seat'),
      preset: options.text('preset'),
      options: options.text('options'),
      scenario: file && (await readScenario(request, gameNamed(game), file)),
      ...paceIn(options),
    };
    return openLobbyHere(request, wanted, options.flag('thread'));
  },
};

export const newFormControl = control('new-form', {}).opens((request) => newGameForm(request));

export const newControl = control('new', {}).runs((request, _, answers) => {
  const wanted = {
    game: answers.text('game') ?? '',
    name: answers.text('name'),
    seat: answers.flag('host') ? NO_SEAT : undefined,
    // Not every game has a balanced preset, and one that has takes it unasked.
    preset: answers.text('preset') === ORIGINAL ? ORIGINAL : undefined,
    ...paceIn(answers),
  };
  return openLobbyHere(request, wanted, answers.flag('thread'));
});
