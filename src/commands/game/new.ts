import { optionHelp, presetsOf } from '../../engine/options.js';
import { SCENARIO_BYTES } from '../../engine/scenarios/scenario.js';
import { gameNamed, NO_SEAT, openLobby, rulesOf, settingsFrom } from '../../tables/index.js';
import { type Command, choicesOf, matching, type OptionSpec, type Options } from '../command.js';
import { bytesOf, channelFor, gameOption } from '../here.js';
import type { Suggestion } from '../suggestion.js';
import { paceIn, paceOptions } from './pace.js';
import { welcome } from './proposals.js';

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
    const seats = game.seats(rulesOf(game, settings, game.players.least)).map(({ label }) => ({ value: label }));
    return matching(typed, [...seats, { value: NO_SEAT, detail: 'I only host' }]);
  },
};

export const newCommand: Command = {
  name: 'game new',
  description: 'Open a lobby for a new game',
  options: [
    { ...gameOption('What to play'), required: true },
    seatOption,
    ...paceOptions,
    {
      name: 'preset',
      description: 'The original rules, or a set of options that evens the sides',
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
  async run(request, options) {
    const { services, venue, actor } = request;
    const file = options.file('scenario');
    const wanted = {
      game: options.text('game') ?? '',
      seat: options.text('seat'),
      preset: options.text('preset'),
      options: options.text('options'),
      scenario: file && (await bytesOf(file, SCENARIO_BYTES)),
      ...paceIn(options),
    };
    const table = await openLobby(
      services,
      venue,
      actor,
      wanted,
      channelFor(request, options.flag('thread') ? 'wanted' : 'if-needed'),
    );
    return welcome(
      request,
      table,
      `The lobby is open${table.channelId === venue.channelId ? '' : ` in <#${table.channelId}>`}. Start when your friends have joined, or add a bot.`,
    );
  },
};
