import type { ServerResponse } from 'node:http';
import { ApiError } from './errors.js';
import { type ApiRequest, type Reply, send } from './http.js';

/** A fault that ends in "after" lets the request take effect first, though the bot cannot tell. A number is a JSON error code. */
export type Fault = '429' | '429-long' | '500-before' | '500-after' | 'reset-before' | 'reset-after' | number;

/** Hooks that a test replaces to make Discord fail. */
export class Faults {
  onRequest: (request: ApiRequest) => Fault | undefined = () => undefined;
  /** Whether to send a gateway event, such as INTERACTION_CREATE, twice. */
  repeatEvent: (type: string) => boolean = () => false;
  /** Whether to answer a new connection to the gateway with 503. */
  refuseGateway: () => boolean = () => false;
}

const RETRY_AFTER_SECONDS = { '429': 0.05, '429-long': 600 };

export function injectFault(fault: Fault, response: ServerResponse, accept: () => Reply): void {
  if (typeof fault === 'number') throw new ApiError(fault);
  if (fault.endsWith('after')) accept();
  if (fault === '429' || fault === '429-long') {
    const retry_after = RETRY_AFTER_SECONDS[fault];
    response.setHeader('Retry-After', retry_after).setHeader('X-RateLimit-Scope', 'shared');
    send(response, { status: 429, json: { message: 'Rate limited', retry_after, global: false } });
  } else if (fault.startsWith('500')) {
    send(response, { status: 500, json: { code: 0, message: '500: Internal Server Error' } });
  } else {
    response.socket?.resetAndDestroy();
  }
}
