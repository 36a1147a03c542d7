import type { IncomingMessage, ServerResponse } from 'node:http';
import { ApiError, Violation } from './errors.js';
import { type Faults, injectFault } from './faults.js';
import { type ApiRequest, type Reply, readBody, send } from './http.js';

export const API_PREFIX = '/api/v10';

/** Keyed by "METHOD /path", where each * is passed to the handler. A handler that returns nothing answers 204. */
export type Routes = Record<string, (request: ApiRequest, first: string, second: string, third: string) => unknown>;

function route(routes: Routes, request: ApiRequest): unknown {
  for (const [pattern, handler] of Object.entries(routes)) {
    const match = new RegExp(`^${pattern.replaceAll('*', '([^/]+)')}$`).exec(`${request.method} ${request.path}`);
    if (match) return handler(request, match[1] ?? '', match[2] ?? '', match[3] ?? '');
  }
  throw new Violation('The stand-in has no such route');
}

/** Discord's REST API. It checks the token, injects faults, calls the route and turns its errors into responses. */
export class Api {
  readonly violations: string[] = [];

  constructor(
    private readonly routes: Routes,
    private readonly token: string,
    private readonly faults: Faults,
    private readonly onRequest?: (request: ApiRequest) => void,
  ) {}

  async serve(incoming: IncomingMessage, response: ServerResponse, url: URL): Promise<void> {
    const method = incoming.method ?? '';
    const path = decodeURIComponent(url.pathname.slice(API_PREFIX.length));
    try {
      const carriesOwnToken = /^\/(interactions|webhooks)\//.test(path);
      if (!carriesOwnToken && incoming.headers.authorization !== `Bot ${this.token}`) throw new ApiError(0);
      const request = { method, path, query: url.searchParams, ...(await readBody(incoming)) };
      const accept = (): Reply => this.accept(request);
      const fault = this.faults.onRequest(request);
      if (fault === undefined) send(response, accept());
      else injectFault(fault, response, accept);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error instanceof Violation) this.violations.push(`${method} ${path}: ${error.message}`);
      send(response, { status: error.status, json: { code: error.code, message: error.message } });
    }
  }

  private accept(request: ApiRequest): Reply {
    try {
      this.onRequest?.(request);
    } catch (error) {
      throw new Violation((error as Error).message);
    }
    const json = route(this.routes, request);
    return { status: json === undefined ? 204 : 200, json };
  }
}
