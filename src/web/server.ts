import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import express, { type NextFunction, type Request, type Response, type Router } from 'express';
import { outlineOf } from '../render/icon-set.js';
import { Links, type Services } from '../tables/index.js';
import { PlainError } from '../util/plain-error.js';
import { SECOND } from '../util/time.js';
import { apiRoutes, failureOf } from './api.js';
import type { Failure } from './protocol.js';

/** A browser needs the bundled page, even when a test runs this file from src/. */
const PAGE_FOLDER = fileURLToPath(new URL('../../dist/web/page/', import.meta.url));
const REQUEST_WITHIN = 20 * SECOND;
const MOST_ICONS = 100;

const HEADERS = {
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Robots-Tag': 'noindex',
};

export interface WebSettings {
  readonly host: string;
  readonly port: number;
  /** Where people reach it, ending in a slash. By default, where it listens. */
  readonly publicUrl?: string;
  /** The bot's, from which the links' signing secret is derived. */
  readonly token: string;
  readonly commandsPerMinute: number;
}

export interface Web {
  readonly links: Links;
  readonly port: number;
  /** Answers the requests that are in flight first. */
  close(): Promise<void>;
}

/** The page and its icons are the same for everybody, and need no key. */
function publicRoutes(): Router {
  return express
    .Router()
    .get('/icons', ({ query: { names } }, response) => {
      const wanted = typeof names === 'string' ? names.split(',', MOST_ICONS) : [];
      response.set('Cache-Control', 'max-age=86400').json(wanted.map(outlineOf));
    })
    .use(express.static(PAGE_FOLDER, { redirect: false }));
}

/** Serves the touch board. The bot makes links to it once they are among its services. */
export async function startWeb(services: Services, settings: WebSettings): Promise<Web> {
  const { host, publicUrl, token, commandsPerMinute } = settings;
  const app = express().disable('x-powered-by').disable('etag');
  const server = app.listen(settings.port, host);
  server.requestTimeout = server.headersTimeout = REQUEST_WITHIN;
  await once(server, 'listening').catch((error: Error) => {
    throw new PlainError(`Check WEB_HOST and WEB_PORT: ${error.message}`);
  });
  const { port } = server.address() as AddressInfo;
  const links = new Links(publicUrl ?? `http://${host}:${port}/`, token);

  app
    .use((_, response, next) => {
      response.set(HEADERS);
      next();
    })
    .use('/api', apiRoutes(services, links, commandsPerMinute))
    .use(publicRoutes())
    .use((_, response) => void response.status(404).json({ message: 'There is no such page.' } satisfies Failure))
    .use((error: unknown, _: Request, response: Response, _next: NextFunction) => {
      const { status, message } = failureOf(services, error);
      response.status(status).json({ message } satisfies Failure);
    });
  services.log.info({ host, port }, 'serving the touch board');
  return { links, port, close: () => new Promise((resolve) => server.close(() => resolve())) };
}
