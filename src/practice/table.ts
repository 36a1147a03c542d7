import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { extname } from 'node:path';
import type { Failure } from './page/protocol.js';
import { PageActions } from './page-actions.js';
import { PageView } from './page-view.js';
import { ApiError, UserError } from './stand-in/errors.js';
import { readBody, send } from './stand-in/http.js';
import { StandIn } from './stand-in/stand-in.js';
import type { User } from './stand-in/user.js';

const USUAL_PORT = 4747;
const FILES_KEPT = 300;
/** A browser needs the compiled page, even when a test runs this file from src/. */
const PAGE_FOLDER = new URL('../../dist/practice/page/', import.meta.url);
const PAGE_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
};
const POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

export interface PracticeTable {
  /** The page. */
  url: string;
  apiUrl: string;
  token: string;
  guildId: string;
  players: { id: string; name: string }[];
  /** Brings back a thread of an earlier run under its old id. A channel that is there already is left alone. */
  restoreThread(id: string, name: string): void;
  close(): Promise<void>;
}

/** Serves on the port asked for, or on any free one if that is taken. */
export async function startPracticeTable({ port = USUAL_PORT }: { port?: number } = {}): Promise<PracticeTable> {
  const options = { token: randomUUID(), keepFiles: FILES_KEPT };
  const discord = await StandIn.start({ ...options, port }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') throw error;
    return StandIn.start(options);
  });
  const first = discord.addUser('Player 1');
  first.managesServer = true;
  const players = [first, ...[2, 3, 4].map((number) => discord.addUser(`Player ${number}`))];
  discord.page = pageFor(discord, first, players);
  return {
    url: `${discord.world.origin}/`,
    apiUrl: discord.apiUrl,
    token: discord.token,
    guildId: discord.guild.id,
    players: players.map(({ id, name }) => ({ id, name })),
    restoreThread(id, name) {
      if (!discord.world.channels.has(id)) discord.world.addThread(discord.channel, name, { id });
    },
    close: () => discord.close(),
  };
}

function pageFor(discord: StandIn, first: User, players: User[]): StandIn['page'] {
  const view = new PageView(discord, players);
  const actions = new PageActions(discord);
  const pageFiles = new Map(readdirSync(PAGE_FOLDER).map((name) => [name, readFileSync(new URL(name, PAGE_FOLDER))]));

  return async (request, response, { pathname, searchParams }) => {
    const player = players.find(({ id }) => id === searchParams.get('player')) ?? first;
    const name = pathname.slice(1) || 'index.html';
    response.setHeader('Content-Security-Policy', `${POLICY}; img-src 'self' ${discord.world.origin}`);
    response.setHeader('Cache-Control', 'no-store');
    if (pageFiles.has(name)) {
      response.writeHead(200, { 'Content-Type': PAGE_TYPES[extname(name)] }).end(pageFiles.get(name));
    } else if (name === 'changes') {
      streamChanges(discord, response);
    } else if (name === 'view') {
      send(response, { status: 200, json: view.show(player, searchParams.get('channel')) });
    } else if (name === 'act' && request.method === 'POST') {
      try {
        const { body, uploads } = await readBody(request);
        send(response, { status: 200, json: await actions.perform(player, body, uploads) });
      } catch (error) {
        if (!(error instanceof UserError || error instanceof ApiError)) throw error;
        send(response, { status: 400, json: { message: error.message } satisfies Failure });
      }
    } else send(response, { status: 404 });
  };
}

function streamChanges({ world }: StandIn, response: ServerResponse): void {
  const tell = (): void => void response.write('data: changed\n\n');
  response.writeHead(200, { 'Content-Type': 'text/event-stream' }).on('close', () => world.off('change', tell));
  world.on('change', tell);
  tell();
}
