import type { Failure } from '../protocol.js';

const ANSWER_WITHIN = 30_000;

/** The server answered that it would not, or could not. Any other error means that nobody knows whether the request arrived. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** The key is taken out of the address, so that sharing the page or its history does not give away the seat. */
function takeKey(): string {
  const given = location.hash.slice(1);
  if (given) sessionStorage.setItem('key', given);
  history.replaceState(null, '', location.pathname);
  return encodeURIComponent(sessionStorage.getItem('key') ?? '');
}

const key = takeKey();
// A new link that is opened in this tab changes only the fragment.
addEventListener('hashchange', () => location.reload());

export async function ask<Answer>(route: 'look' | 'tap' | 'turn' | 'why' | 'odds', body: object): Promise<Answer> {
  const response = await fetch(`api/${route}`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${key}`, 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(ANSWER_WITHIN),
  });
  if (response.ok) return (await response.json()) as Answer;
  const { message } = (await response.json()) as Failure;
  // A higher status is a proxy's.
  throw response.status <= 500 ? new Refusal(response.status, message) : new Error(message);
}
