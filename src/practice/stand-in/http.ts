import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { Violation } from './errors.js';
import type { Upload } from './files.js';
import { MAX_REQUEST_BYTES } from './message-limits.js';

export interface ApiRequest {
  method: string;
  /** Decoded, and without `/api/v10`. */
  path: string;
  query: URLSearchParams;
  /** The JSON body, or a multipart body's `payload_json`. */
  body: unknown;
  /** Keyed by the n of `files[n]`. */
  uploads: Map<string, Upload>;
}

export interface Reply {
  status: number;
  json?: unknown;
}

export function send(response: ServerResponse, { status, json }: Reply): void {
  // discord.js would try to parse an empty body that is labelled as JSON.
  if (json === undefined) response.writeHead(status).end();
  else response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(json));
}

/** Checks Host and Origin, to keep out other web sites, whether they call this port or use DNS rebinding. */
export function isSameOrigin({ headers, socket }: IncomingMessage): boolean {
  const hosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  return hosts.some((host) => headers.host === host && [undefined, `http://${host}`].includes(headers.origin));
}

export async function readBody(request: IncomingMessage): Promise<Pick<ApiRequest, 'body' | 'uploads'>> {
  if (Number(request.headers['content-length']) > MAX_REQUEST_BYTES) throw new Violation('Over 25 MiB', 40005);
  const bytes = await buffer(request);
  const type = request.headers['content-type'] ?? '';
  const uploads = new Map<string, Upload>();
  try {
    if (!type.startsWith('multipart/')) return { body: bytes.length ? JSON.parse(String(bytes)) : undefined, uploads };
    let body: unknown = {};
    for (const [key, part] of await new Response(bytes, { headers: { 'Content-Type': type } }).formData()) {
      if (typeof part === 'string') body = JSON.parse(part);
      else
        uploads.set(key.replace(/^files\[|\]$/g, ''), {
          name: part.name,
          bytes: Buffer.from(await part.arrayBuffer()),
        });
    }
    return { body, uploads };
  } catch {
    throw new Violation('The body is neither JSON nor a form holding JSON');
  }
}
