import type { Commit } from '../../src/store/tables.js';

export const at = (seconds: number) => new Date(Date.UTC(2027, 0, 1) + seconds * 1000);

/** A change to a table that writes one row of every kind. */
export function commitOf(id: string, revision: number, { table = {}, interactionId = null, ...more }: object = {}) {
  const number = revision + 1;
  const document = `${id} ${number}`;
  return {
    table: {
      ...{ id, revision, guildId: '1', channelId: id, openChannelId: id, gameId: 'stomp', phase: 'running' },
      ...{ document, dueAt: null, createdAt: at(0), ...table },
    },
    log: [{ number, interactionId, userId: 'ada', at: at(number), document }],
    outbox: [{ number, nonce: document, document, dueAt: at(0) }],
    turns: [{ number, document, scene: document, state: document }],
    undo: [{ depth: revision, state: document }],
    seatings: [{ seat: 'zombies', userId: 'ada', hasLeft: false }],
    result: { endedAt: at(number), document },
    ...more,
  } satisfies Commit;
}
