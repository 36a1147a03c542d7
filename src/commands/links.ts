// Links to the touch board, where the host serves one. A seat's link is a key, so replies only ask for it: it is put in
// last of all, and only into a private answer.

import type { Services, Table } from '../tables/index.js';
import type { Request } from './command.js';
import { lines } from './format/markup.js';
import { type Button, inRows, type Reply } from './reply.js';

/** A lesson points at the panel's buttons, and is played there. */
function hasBoard({ state, lesson }: Table): boolean {
  return state !== undefined && !lesson;
}

function withButton(reply: Reply, button: Button): Reply {
  const { rows = [] } = reply;
  const last = rows.at(-1) ?? [];
  return {
    ...reply,
    rows: 'items' in last ? [...rows, [button]] : [...rows.slice(0, -1), ...inRows([...last, button])],
  };
}

/** For a private answer. A panel can be full of buttons, so there the link is a line under the picture. */
export function withOwnLink({ services, actor }: Request, reply: Reply): Reply {
  const { links } = services;
  if (!links || !reply.linksTo || !hasBoard(reply.linksTo)) return reply;
  const url = links.forPerson(reply.linksTo, actor.userId, services.now());
  return reply.prompt === undefined
    ? withButton(reply, { label: 'Open board', url })
    : { ...reply, prompt: lines(`### [Open board](<${url}>)`, reply.prompt) };
}

export function withSpectatorLink(services: Services, table: Table, post: Reply): Reply {
  const { links } = services;
  return links && hasBoard(table)
    ? withButton(post, { label: 'Watch', url: links.forSpectators(table, services.now()) })
    : post;
}
