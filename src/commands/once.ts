import { AlreadyDone } from '../tables/index.js';
import type { Request } from './command.js';

const inFlight = new Set<string>();

/**
 * Makes a button act only once, where no seat's counter can put it out of date. The button carries the id of the
 * request that drew it, so that all its clicks count as one request, which the log accepts only once.
 */
export async function onlyOnce<T>(
  request: Request,
  drawnBy: string,
  act: (request: Request) => Promise<T>,
): Promise<T> {
  const requestId = `after ${drawnBy}`;
  if (inFlight.has(requestId)) throw new AlreadyDone();
  inFlight.add(requestId);
  try {
    return await act({ ...request, actor: { ...request.actor, requestId } });
  } finally {
    inFlight.delete(requestId);
  }
}
