import { gameNamed, type Listing, PACE_NAMES, tableName } from '../../tables/index.js';
import { counted, listOf } from '../../util/words.js';
import { bold, lines, mention, paragraphs, plain, small } from '../format/markup.js';
import { linkTo } from '../format/tables.js';
import type { Button, Menu, Reply, Row } from '../reply.js';

/** About as many as a message holds, with their links and players. */
export const TABLES_A_PAGE = 8;
const MOST_PLAYERS_NAMED = 3;
const MOST_ANNOUNCED = 5;

function playersOf({ players }: Listing): string {
  const more = players.length - MOST_PLAYERS_NAMED;
  return listOf([...players.slice(0, MOST_PLAYERS_NAMED).map(mention), ...(more > 0 ? [`${more} more`] : [])]);
}

function stateOf({ phase, freeSeats, invited, pace }: Listing): string {
  if (phase !== 'lobby') return phase === 'paused' ? 'paused' : '';
  if (freeSeats > 0) return `${counted(freeSeats, 'seat')} free, ${PACE_NAMES[pace]}`;
  return invited.length > 0 ? 'by invitation' : 'full';
}

/** The game's title is left out where the table's name has it. */
function detailsOf(listing: Listing): string[] {
  const { title } = gameNamed(listing.gameId);
  return [tableName(listing).includes(title) ? '' : title, stateOf(listing)];
}

function lineOf(listing: Listing): string {
  const about = [playersOf(listing), ...detailsOf(listing).map(plain)].filter(Boolean).join(' · ');
  return lines(`**${linkTo(listing)}**`, about && small(about));
}

function section(heading: string, listings: readonly Listing[]): string | false {
  return listings.length > 0 && lines(`### ${heading}`, ...listings.map(lineOf));
}

function menuOf(prompt: string, deed: 'join' | 'watch', listings: readonly Listing[]): Menu | [] {
  const items = listings.map((listing) => ({
    label: tableName(listing),
    value: listing.id,
    detail: detailsOf(listing).filter(Boolean).join(' · '),
  }));
  return items.length > 0 ? { prompt, action: { control: 'listed', deed }, items } : [];
}

/** One page of tables, with Join and Watch. */
export function listOfTables(listings: readonly Listing[]): { text: string; rows: Row[] } {
  const lobbies = listings.filter(({ phase }) => phase === 'lobby');
  const running = listings.filter(({ phase }) => phase !== 'lobby');
  const joinable = lobbies.filter(({ freeSeats, invited }) => freeSeats + invited.length > 0);
  return {
    text: lines(section('Lobbies', lobbies), section('In play', running)),
    rows: [menuOf('Join a lobby', 'join', joinable), menuOf('Watch a game', 'watch', running)],
  };
}

export const NEW_GAME: Button = { label: 'New game', action: { control: 'new-form' }, style: 'primary' };
const ALL_TABLES: Button = { label: 'All tables', action: { control: 'tables', page: 0 } };

export function hallPost(listings: readonly Listing[]): Reply {
  const { text, rows } = listOfTables(listings.slice(0, TABLES_A_PAGE));
  const more = listings.length - TABLES_A_PAGE;
  return {
    text: paragraphs(
      lines('## Tables', text || 'No table is open. **New game** opens one, and `/help` has a lesson in each game.'),
      more > 0 && small(`**All tables** has ${more} more.`),
    ),
    rows: [[NEW_GAME, ALL_TABLES], ...rows],
  };
}

/**
 * It holds nothing that a person wrote, so that nobody can send the role a message of their own. It is never edited, so
 * it says only what stays true, and leaves joining to the list.
 */
export function newLobbiesPost(roleId: string, lobbies: readonly Listing[]): Reply {
  const news = lobbies
    .slice(0, MOST_ANNOUNCED)
    .map(({ host, gameId }) => `${mention(host ?? '')} has opened a lobby for ${bold(gameNamed(gameId).title)}.`);
  return { text: `<@&${roleId}>: ${lines(...news)}`, rows: [[ALL_TABLES]] };
}
