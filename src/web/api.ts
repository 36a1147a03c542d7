// The routes that need a link's key. It comes in a header, so no address that a proxy logs has it, and since it is no
// cookie, no other site can make a browser send it.

import express, { type Request, type RequestHandler, type Router } from 'express';
import { ZodError } from 'zod';
import { countCommand, TooManyCommands } from '../commands/limit.js';
import { admit, DeadLink, Declined, type Links, type Pass, type Services, Unreadable } from '../tables/index.js';
import { RecentCounts } from '../util/recent.js';
import { oddsFor, pastTurn, whyLines } from './board.js';
import { answerTap, look } from './play.js';
import { lookRequest, tapRequest, turnRequest, whyRequest } from './protocol.js';

/** For each player, and for all of a table's spectators together. A player's page looks 30 times a minute, and theirs 12. */
const LOOKS_PER_MINUTE = 300;
/** For the spectators of all tables together, so that they cannot crowd out play. */
const SPECTATORS_LOOKS_PER_MINUTE = 1200;
const LARGEST_BODY = '32kb';

class TooManyLooks extends Declined {
  constructor() {
    super('This game is being looked at too often. The page will go on in a minute.');
  }
}

export function apiRoutes(services: Services, links: Links, commandsPerMinute: number): Router {
  const looks = new RecentCounts();
  const isOver = (key: string, most: number): boolean => looks.add(key, services.now()).thisMinute > most;

  function countLook({ tableId, holder }: Pass): void {
    const isTooMany = holder
      ? isOver(`player ${holder.user}`, LOOKS_PER_MINUTE)
      : isOver(`table ${tableId}`, LOOKS_PER_MINUTE) || isOver('spectators', SPECTATORS_LOOKS_PER_MINUTE);
    if (isTooMany) throw new TooManyLooks();
  }

  function countTap(pass: Pass): void {
    if (pass.holder) countCommand(services, pass.holder.user, commandsPerMinute);
    else countLook(pass);
  }

  function route(count: (pass: Pass) => void, answer: (pass: Pass, body: unknown) => Promise<object>): RequestHandler {
    return async (request: Request, response) => {
      const pass = links.read(request.get('Authorization')?.replace(/^Bearer /, '') ?? '', services.now());
      count(pass);
      response.json(await answer(pass, request.body));
    };
  }

  return express
    .Router()
    .use((_, response, next) => {
      response.set('Cache-Control', 'no-store');
      next();
    })
    .use(express.json({ limit: LARGEST_BODY, inflate: false }))
    .post(
      '/look',
      route(countLook, async (pass, body) => look(services, await admit(services, pass), lookRequest.parse(body))),
    )
    .post(
      '/turn',
      route(countLook, async (pass, body) =>
        pastTurn(services, await admit(services, pass), turnRequest.parse(body).turn),
      ),
    )
    .post(
      '/why',
      route(countLook, async (pass, body) =>
        whyLines(services, await admit(services, pass), whyRequest.parse(body).turn),
      ),
    )
    .post(
      '/odds',
      route(countLook, async (pass) => oddsFor(await admit(services, pass))),
    )
    .post(
      '/tap',
      route(countTap, (pass, body) => answerTap(services, pass, tapRequest.parse(body))),
    );
}

/** Only a fault of ours is logged, and nothing of its request. */
export function failureOf({ log }: Services, error: unknown): { status: number; message: string } {
  if (error instanceof DeadLink) return { status: 401, message: error.message };
  if (error instanceof TooManyCommands || error instanceof TooManyLooks) return { status: 429, message: error.message };
  if (error instanceof Declined && !(error instanceof Unreadable)) return { status: 400, message: error.message };
  // Express gives its own refusals a status, as for a body that is too large or no JSON.
  const { status = 500 } = error instanceof ZodError ? { status: 400 } : (Object(error) as { status?: number });
  if (status < 500) return { status, message: 'That request could not be read. Reload the page.' };
  log.error({ err: error }, 'a request to the touch board failed');
  return { status: 500, message: error instanceof Unreadable ? error.message : 'Something went wrong on my side.' };
}
