import type { IncomingMessage, ServerResponse } from 'node:http';
import { ApiError, Violation } from './errors.js';
import { type Faults, misbehave } from './faults.js';
import { type ApiRequest, type Reply, readBody, send } from './http.js';
import { type Routes, route } from './routes.js';

export const API_PREFIX = '/api/v10';

/** Discord's REST API: the token, faults and errors around the routes. */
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
      else misbehave(fault, response, accept);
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
