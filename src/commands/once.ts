import { AlreadyDone, isCarriedOut } from '../tables/index.js';
import type { Request } from './command.js';

const inFlight = new Set<string>();

/** Turns away a click that comes while another with the same key is still being answered. */
export async function oneAtATime<T>(key: string, act: () => Promise<T>): Promise<T> {
  if (inFlight.has(key)) throw new AlreadyDone();
  inFlight.add(key);
  try {
    return await act();
  } finally {
    inFlight.delete(key);
  }
}

/**
 * Makes a button act only once, where no seat's counter can put it out of date. The button carries the id of the
 * request that drew it, so that all its clicks count as one request, which the log accepts only once.
 */
export function onlyOnce<T>(request: Request, drawnBy: string, act: (request: Request) => Promise<T>): Promise<T> {
  const requestId = `after ${drawnBy}`;
  const actor = { ...request.actor, requestId };
  return oneAtATime(requestId, async () => {
    // The log would refuse it too, but only after a thread had been opened for a new table.
    if (await isCarriedOut(request.services, actor)) throw new AlreadyDone();
    return act({ ...request, actor });
  });
}
