import type { ApiRequest } from '../../src/practice/stand-in/http.js';
import { changeTable } from '../../src/tables/storage/change.js';
import { DUEL } from '../support/duel.js';
import { type Shamble, startShamble } from '../support/shamble.js';

type Match = (request: ApiRequest) => boolean;

export const isPost: Match = ({ method, path }) => method === 'POST' && /^\/channels\/\d+\/messages$/.test(path);
export const isAnswer: Match = ({ method, path }) => method === 'PATCH' && path.endsWith('/@original');
export const isAcknowledgement: Match = ({ path }) => path.endsWith('/callback');

/** Meets the next matching requests with these faults, one each. Gives the list in which all that match are kept. */
export function failNext({ discord }: Pick<Shamble, 'discord'>, matches: Match, ...faults) {
  const requests: ApiRequest[] = [];
  discord.faults.onRequest = (request) => (matches(request) ? faults[requests.push(request) - 1] : undefined);
  return requests;
}

/** A game of two people that waits for Ada, in a thread if wanted. */
export async function startDuel({ thread = false, ...wishes } = {}) {
  const shamble = await startShamble(wishes);
  const [ada, bea] = shamble.users;
  await shamble.slash(ada, 'game new', { ...DUEL, thread });
  const channel = shamble.discord.threads[0] ?? shamble.discord.channel;
  for (const user of shamble.users) user.channel = channel;
  await shamble.slash(bea, 'game join', { seat: 'zombies' });
  await shamble.slash(ada, 'game start');
  const table = async () => (await shamble.table(channel.id)).table;
  const { id } = await table();
  /** Has the game post some text, which costs no picture. */
  const announce = async (text: string) => {
    await changeTable(shamble.services, id, null, (draft) => draft.announce([text]));
    await shamble.settle();
  };
  const texts = (where = channel) => shamble.posts(where.id).map(({ content }) => content);
  return { shamble, discord: shamble.discord, ada, bea, channel, id, table, announce, texts };
}
