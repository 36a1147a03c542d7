import type { Result } from '../util/result.js';
import type { Phrase } from './phrase.js';

/** A request that cannot be met. Nothing has changed, and the person is told why. */
export class Declined extends Error {
  readonly phrase: Phrase;

  constructor(reason: Phrase | string) {
    const parts = typeof reason === 'string' ? [reason] : reason;
    super(
      parts.map((part) => (typeof part === 'string' ? part : 'command' in part ? `/${part.command}` : '…')).join(''),
    );
    this.phrase = parts;
  }
}

/** The same request has been carried out before. */
export class AlreadyDone extends Declined {
  constructor() {
    super('That has been done already.');
  }
}

export function decline(reason: Phrase | string): never {
  throw new Declined(reason);
}

export function orDecline<T>(result: Result<T>): T {
  return result.ok ? result.value : decline(result.reason);
}
