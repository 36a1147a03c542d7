import type { Actor, Services } from '../services.js';

/** Whether a request has changed its table, for someone who never got its answer. */
export function isCarriedOut({ store }: Services, { requestId }: Actor): Promise<boolean> {
  return store.history.hasRequest(requestId);
}
