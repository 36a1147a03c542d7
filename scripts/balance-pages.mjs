// Makes the table of figures in each page of docs/balance from the game's content/figures.json.
import { readFileSync } from 'node:fs';
import { percentEnding } from '../src/engine/bots/figures.js';
import { shareOf } from '../src/engine/bots/statistics.js';
import * as apocalypse from '../src/games/apocalypse/balance.js';
import { games } from '../src/games/list.js';
import * as zones from '../src/games/zones/balance.js';
import { groupedBy, unique } from '../src/util/lists.js';

const START = '<!-- Figures: npm run balance writes from here to the next mark. -->';
const END = '<!-- End of figures. -->';

const code = (text) => `\`${text}\``;
const tenths = (share) => (100 * share).toFixed(1);
const percent = (count, { games }) => `${tenths(count / games)}%`;

function withInterval(count, result) {
  const { low, high } = shareOf(count, result.games);
  return `${percent(count, result)} (${tenths(low)} to ${tenths(high)})`;
}

const wonBy = (seat, result) => (seat in result.wins ? withInterval(result.wins[seat], result) : '');
const endedSo = (ending, result) => withInterval(result.endings[ending] ?? 0, result);
const humanSeats = ({ wins }) => Object.keys(wins).filter((seat) => seat !== 'zombies');
const winsOf = (seats, result) => seats.map((seat) => percent(result.wins[seat], result)).join(', ');
const trialColumns = ({ preset, players, options, games, seed }) => ({
  Preset: code(preset),
  ...(options?.mission && { Mission: code(options.mission) }),
  Players: players,
  Games: games,
  Seed: seed,
});

function missionRow(results) {
  const [
    {
      preset,
      options: { mission },
    },
  ] = results;
  const rounds = results.map(({ medianRounds }) => medianRounds);
  const byPlayers = results.map((result) => [`For ${result.players}`, `${percentEnding(zones.WON, result)}%`]);
  return {
    Preset: code(preset),
    Mission: code(mission),
    Label: zones.difficultyOf(preset, mission),
    Overall: `${Math.round(zones.meanPercentWon(preset, mission))}%`,
    ...Object.fromEntries(byPlayers),
    'Median rounds': unique([Math.min(...rounds), Math.max(...rounds)]).join(' to '),
    'Games each': unique(results.map(({ games }) => games)).join(', '),
    Seed: unique(results.map(({ seed }) => seed)).join(', '),
  };
}

/** By game: the rows of its table, each a cell by its column's heading. */
const ROWS = {
  stomp: (results) =>
    results.map((result) => ({
      ...trialColumns(result),
      '`stamina`': result.allOptions.stamina,
      'Somebody escapes': endedSo('somebody escaped', result),
      'Median turns of `survivor-1`': result.medianTurns['survivor-1'],
    })),
  axe: (results) =>
    results.map((result) => ({
      ...trialColumns(result),
      Zombies: wonBy('zombies', result),
      Campbells: wonBy('campbells', result),
      Madmen: wonBy('madmen', result),
      Draws: percent(result.draws, result),
      'Median rounds': result.medianRounds,
    })),
  zones: (results) =>
    [...groupedBy(results, ({ preset, options }) => `${preset} ${options.mission}`).values()].map(missionRow),
  rivals: (results) =>
    results.map((result) => ({
      ...trialColumns(result),
      'Each team, in turn order': winsOf(humanSeats(result), result),
      Zombies: wonBy('zombies', result),
      'Median rounds': result.medianRounds,
    })),
  apocalypse: (results) =>
    results.map((result) => ({
      Preset: code(result.preset),
      Players: 'zombies' in result.wins ? `${result.players - 1} and a zombie player` : result.players,
      Games: result.games,
      Seed: result.seed,
      Label: apocalypse.difficultyOf(result),
      'Somebody is extracted': endedSo(apocalypse.WON, result),
      "Each survivor's wins": winsOf(humanSeats(result), result),
      Zombies: wonBy('zombies', result),
    })),
};

function markdownTable(rows) {
  const headings = Object.keys(rows[0]);
  const lines = [headings, headings.map(() => '---'), ...rows.map((row) => headings.map((heading) => row[heading]))];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

const figuresPath = (id) => `src/games/${id}/content/figures.json`;

export function figuresOf({ id }) {
  return JSON.parse(readFileSync(new URL(`../${figuresPath(id)}`, import.meta.url), 'utf8'));
}

function pageOf(game) {
  const { id } = game;
  if (!ROWS[id]) throw new Error(`Give ${id} its rows in scripts/balance-pages.mjs.`);
  const url = new URL(`../docs/balance/${id}.md`, import.meta.url);
  const page = readFileSync(url, 'utf8');
  const [start, end] = [page.indexOf(START), page.indexOf(END)];
  if (start < 0 || end < start) throw new Error(`docs/balance/${id}.md needs the lines ${START} and ${END}`);
  const table = markdownTable(ROWS[id](figuresOf(game).results));
  const command = ['```sh', `shamble simulate ${id} --figures ${figuresPath(id)}`, '```'].join('\n');
  return { id, url, text: [page.slice(0, start) + START, table, command, page.slice(end)].join('\n\n') };
}

/** The page of each game that has trials, as it should read. */
export function balancePages() {
  return games.filter(({ balance }) => balance.trials.length > 0).map(pageOf);
}
