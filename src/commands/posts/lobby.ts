import { isDeepStrictEqual } from 'node:util';
import type { Game } from '../../engine/game.js';
import {
  gameNamed,
  invitationsAt,
  missionAt,
  missionMap,
  nextFreeSeat,
  paceText,
  playerCount,
  rulesOf,
  type Table,
  type TableSeat,
  tableName,
  whyFriendly,
} from '../../tables/index.js';
import { capitalised } from '../../util/words.js';
import { lobbyButtons, lobbyNotes } from '../army/lists.js';
import { bold, code, lines, mention, paragraphs, plain, small } from '../format/markup.js';
import { pictureOf } from '../format/pictures.js';
import { missionMenu, rulesAndPaceMenu } from '../game/rules.js';
import { NO_BOT } from '../game/seats.js';
import type { Button, Picture, Reply, Row } from '../reply.js';
import { campaignLines, partyButtons } from './campaign.js';

const IF_EMPTY = {
  wait: 'empty; needs a player or a bot',
  'left-out': 'empty; optional',
  bot: 'empty; the bot plays it if nobody does',
};

function seatLine(table: Table, { seat, label, players, bot, ifEmpty }: TableSeat, note = ''): string {
  const invited = invitationsAt(table).find((each) => each.seat === seat);
  const empty = invited ? `kept for ${mention(invited.user)}` : IF_EMPTY[ifEmpty];
  const holder = bot ? `${bot} bot` : players.map(mention).join(', ') || empty;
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

function rulesLine(game: Game, { campaign, settings: { preset, options, scenario, library } }: Table): string {
  const chosen = Object.entries(options)
    .filter(([name]) => name !== 'mission' || !game.mission)
    .map(([name, value]) => code(`${name}: ${String(value)}`));
  const source = library ? ['from the library'] : scenario && !campaign ? ['from a scenario'] : [];
  const summary = game.balance.presets[preset]?.summary;
  return lines(
    `Rules: ${[plain(preset), ...chosen, ...source].join(', ')}`,
    summary && small(plain(`${capitalised(summary)}.`)),
  );
}

function lobbyRows(game: Game, table: Table): Row[] {
  const { id: tableId } = table;
  const free = nextFreeSeat(table);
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
      ...partyButtons(table),
      ...lobbyButtons(table),
      { label: 'Rules', action: { control: 'rules', gameId: game.id } },
      ...removal,
    ],
    open.length > 0 ? { prompt: 'Or pick a seat', action: { control: 'join', tableId, copy: 0 }, items: open } : [],
    missionMenu(game, table),
    rulesAndPaceMenu(game, table),
  ];
}

/** The mission's map, until the game's first board takes its place. */
export function lobbyPictures(table: Table): Picture[] {
  const map = table.phase === 'lobby' && missionMap(gameNamed(table.gameId), table);
  return map ? [{ ...pictureOf(map, 'whole'), name: 'map.jpg' }] : [];
}

/** Its text and controls. */
export function lobbyPost(table: Table): Reply {
  const game = gameNamed(table.gameId);
  const name = tableName(table);
  const open = table.phase === 'lobby';
  const notes = lobbyNotes(table);
  const friendly = open && table.guildId && whyFriendly({ table, game });
  const mission = missionAt(game, table);
  return {
    text: paragraphs(
      lines(`## ${plain(name)}`, !name.includes(game.title) && bold(game.title), plain(game.pitch)),
      campaignLines(table),
      mission && lines(bold(`Mission: ${mission.title}`), plain(mission.story)),
      lines(...table.seats.map((seat) => seatLine(table, seat, notes.get(seat.seat)))),
      lines(
        table.host && `Host: ${mention(table.host)}`,
        `Pace: ${paceText(table.settings)}`,
        rulesLine(game, table),
        friendly && small(`It has ${friendly}, so it will not count for the standings.`),
        ...(open ? figuresFor(game, table) : [small(table.state ? 'The game has started.' : 'This lobby is closed.')]),
      ),
    ),
    rows: open
      ? lobbyRows(game, table)
      : [[{ label: 'Rules', action: { control: 'rules', gameId: game.id } }, ...lobbyButtons(table)]],
  };
}
