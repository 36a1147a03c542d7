import type { Message } from '../../src/practice/stand-in/messages.js';
import type { User } from '../../src/practice/stand-in/user.js';
import type { Board, Line, Screen, Tap, Update } from '../../src/web/protocol.js';
import { type Shamble, startShamble } from '../support/shamble.js';

export const linkIn = (message: Message) =>
  /http:\/\/127\.0\.0\.1:\d+\/#[\w.-]+/.exec(JSON.stringify([message]))?.[0] as string;

export const linkOf = async (shamble: Shamble, user: User) => linkIn(await shamble.slash(user, 'turn'));

export const textOf = (lines: readonly Line[] = []) =>
  lines.map(({ runs }) => runs.map(({ text }) => text).join('')).join('\n');

export function post(link: string, route: string, body: object | string = {}) {
  const { origin, hash } = new URL(link);
  return fetch(`${origin}/api/${route}`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${hash.slice(1)}`, 'Content-Type': 'application/json' },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
}

export async function answerTo(link: string, route: string, body: object | string = {}) {
  const response = await post(link, route, body);
  return { status: response.status, ...((await response.json()) as object) } as Update & { status: number };
}

/** The touch board, in a browser or by its routes alone. */
export interface Surface {
  readonly board: Board;
  readonly screen: Screen | undefined;
  /** On the piece of that name, or with `null` on the ground. */
  touch(at: string, token: string | null): Promise<unknown>;
  press(label: string): Promise<unknown>;
}

export const buttonsOn = (screen?: Screen) => (screen ? [...screen.choices, ...screen.rows.flat()] : []);

/** Does by the routes what the page does. */
export async function visit(link: string) {
  const visitor = {
    board: undefined as unknown as Board,
    screen: undefined as Screen | undefined,
    version: undefined as string | undefined,
    /** The last answer's note, news and prompt. */
    said: '',
    take(update: Awaited<ReturnType<typeof answerTo>>) {
      if (update.status !== 200) throw new Error(JSON.stringify(update));
      const { version, board = visitor.board, screen, note, news } = update;
      if (update.board ?? note) {
        const said = textOf([...(note ?? []), ...(news?.lines ?? []), ...(screen?.prompt ?? [])]);
        Object.assign(visitor, { version, board, screen, said });
      }
      return update;
    },
    attempt: (tap: Tap) => ({ counter: visitor.board.seat!.counter, focus: visitor.screen?.focus ?? {}, tap }),
    look: async () =>
      visitor.take(await answerTo(link, 'look', { version: visitor.version, focus: visitor.screen?.focus })),
    send: async (attempt: object) =>
      visitor.take(await answerTo(link, 'tap', { ...attempt, version: visitor.version })),
    tap: (tap: Tap) => visitor.send(visitor.attempt(tap)),
    touch: (at: string, token?: string | null) => visitor.tap({ do: 'square', at, token }),
    press(label: string) {
      const { undo, suggest, end } = visitor.board.seat?.tools ?? {};
      const tools: Record<string, Tap | undefined> = { Undo: undo, Suggest: suggest, 'End turn': end };
      const buttons = [...buttonsOn(visitor.screen), visitor.board.seat?.reopen];
      const tap = buttons.find((button) => button?.label === label)?.tap ?? tools[label];
      if (!tap)
        throw new Error(
          `No "${label}" among ${buttonsOn(visitor.screen)
            .map((button) => button.label)
            .join()}`,
        );
      return visitor.tap(tap);
    },
  };
  await visitor.look();
  return visitor;
}

/** Ann is to move, with one zombie beside her and one far away. */
export async function startForest(wishes: Parameters<typeof startShamble>[0] = {}) {
  const shamble = await startShamble({ web: true, ...wishes });
  const [ada, bea, cy] = shamble.users;
  const pieces = [
    { kind: 'survivor', at: 'a1', seat: 'survivor-1' },
    ...['b1', 'h7'].map((at) => ({ kind: 'zombie', at })),
  ];
  const scenario = { options: { spawns: 0 }, turn: 'survivor-1', pieces };
  await shamble.startGame('stomp', { 'survivor-1': ada, zombies: bea }, { scenario });
  return { shamble, ada, bea, cy };
}
