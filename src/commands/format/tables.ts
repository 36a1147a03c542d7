// How a list of games names each.

import { type Table, tableName } from '../../tables/index.js';
import { clipped } from '../../util/words.js';
import type { Button } from '../reply.js';
import { channelUrl, plain } from './markup.js';

const LONGEST_LABEL = 34;
const ENDING = /(?: · (?:game|rematch))?(?: \d{1,6})?$/;

export const MY_GAMES: Button = { label: 'My games', action: { control: 'games' } };

export function linkTo(table: Pick<Table, 'name' | 'gameId' | 'guildId' | 'channelId'>): string {
  // A square bracket in a name must not end the link's text.
  const name = tableName(table).replaceAll('[', '(').replaceAll(']', ')');
  return `[${plain(name)}](${channelUrl(table)})`;
}

/** It keeps the name's ending, which alone tells a season's games apart. */
function shortened(name: string): string {
  const [ending = ''] = ENDING.exec(name) ?? [];
  return clipped(name.slice(0, name.length - ending.length), LONGEST_LABEL - ending.length) + ending;
}

/** Opens the table's panel, wherever it is pressed. */
export function turnButton(table: Table, isFirst: boolean, prefix = ''): Button {
  return {
    label: shortened(prefix + tableName(table)),
    action: { control: 'turn', tableId: table.id },
    style: isFirst ? 'primary' : undefined,
  };
}
