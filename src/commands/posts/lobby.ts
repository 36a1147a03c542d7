import { isDeepStrictEqual } from 'node:util';
import type { Game } from '../../engine/game.js';
import { presetsOf } from '../../engine/options.js';
import {
  gameNamed,
  nextFreeSeat,
  paceText,
  playerCount,
  rulesOf,
  type Table,
  type TableSeat,
} from '../../tables/index.js';
import { lobbyButtons, lobbyNotes } from '../army/lists.js';
import { bold, code, lines, mention, paragraphs, plain, small } from '../format/markup.js';
import { NO_BOT } from '../game/seats.js';
import type { Button, Reply, Row } from '../reply.js';

const IF_EMPTY = {
  wait: 'empty; needs a player or a bot',
  'left-out': 'empty; optional',
  bot: 'empty; the bot plays it if nobody does',
};

function seatLine({ label, players, bot, ifEmpty }: TableSeat, note = ''): string {
  const holder = bot ? `${bot} bot` : players.map(mention).join(', ') || IF_EMPTY[ifEmpty];
  return `- ${bold(label)}: ${holder}${note}`;
}

/** How bots fared at a table of this size with these options, under each preset. */
function figuresFor(game: Game, table: Table): string[] {
  const players = Math.max(playerCount(table), game.players.least);
  const optionsOf = (preset: string, options = table.settings.options): unknown =>
    rulesOf(game, { ...table.settings, preset, options }, players).options;
  const fitting = table.settings.scenario ? [] : game.balance.measurements.filter((each) => each.players === players);
  return fitting
    .filter(({ preset, options = {} }) => isDeepStrictEqual(optionsOf(preset), optionsOf(preset, options)))
    .map(({ preset, result }) => small(plain(`Among bots, ${preset} rules for ${players}: ${result}.`)));
}

function rulesLine(game: Game, { settings: { preset, options, scenario } }: Table): string {
  const chosen = Object.entries(options).map(([name, value]) => code(`${name}: ${String(value)}`));
  const summary = game.balance.presets[preset]?.summary;
  return `Rules: ${[plain(summary ? `${preset} (${summary})` : preset), ...chosen, ...(scenario ? ['from a scenario'] : [])].join(', ')}`;
}

function lobbyRows(game: Game, table: Table): Row[] {
  const { id: tableId, settings } = table;
  const free = nextFreeSeat(table);
  const presets = presetsOf(game).filter((preset) => preset !== settings.preset);
  const lastBot = table.seats.findLast(({ bot }) => bot);
  const removal: Button[] = lastBot
    ? [{ label: 'Remove bot', action: { control: 'bot', tableId, seat: lastBot.seat, level: NO_BOT } }]
    : [];
  const open = table.seats
    .filter(({ players }) => players.length === 0)
    .map(({ seat, label }) => ({ label, value: seat }));
  return [
    [
      { label: 'Join', action: { control: 'join', tableId }, style: 'primary', disabled: !free },
      // The button names the seat, so that a double click adds only one bot.
      { label: 'Add bot', action: { control: 'bot', tableId, seat: free?.seat }, disabled: !free },
      { label: 'Start', action: { control: 'start', tableId }, style: 'success' },
      { label: 'Leave', action: { control: 'leave', tableId } },
    ],
    [
      ...lobbyButtons(table),
      ...presets.map(
        (preset): Button => ({ label: `Use ${preset} rules`, action: { control: 'preset', tableId, preset } }),
      ),
      { label: 'Rules', action: { control: 'rules', gameId: game.id } },
      ...removal,
    ],
    open.length > 0 ? { prompt: 'Or pick a seat', action: { control: 'join', tableId, copy: 0 }, items: open } : [],
  ];
}

export function lobbyPost(table: Table): Reply {
  const game = gameNamed(table.gameId);
  const open = table.phase === 'lobby';
  const notes = lobbyNotes(table);
  return {
    text: paragraphs(
      lines(`## ${plain(game.title)}`, plain(game.pitch)),
      lines(...table.seats.map((seat) => seatLine(seat, notes.get(seat.seat)))),
      lines(
        table.host && `Host: ${mention(table.host)}`,
        `Pace: ${paceText(table.settings)}`,
        rulesLine(game, table),
        ...(open ? figuresFor(game, table) : [small(table.state ? 'The game has started.' : 'This lobby is closed.')]),
      ),
    ),
    rows: open
      ? lobbyRows(game, table)
      : [[{ label: 'Rules', action: { control: 'rules', gameId: game.id } }, ...lobbyButtons(table)]],
  };
}
