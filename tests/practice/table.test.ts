import { once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { startPracticeTable } from '../../src/practice/table.js';

async function start(port = 0) {
  const table = await startPracticeTable({ port });
  onTestFinished(() => table.close());
  return table;
}

async function statusOf(url, options = {}, body = '') {
  const [response] = await once(request(url, options).end(body), 'response');
  response.resume();
  return response.statusCode;
}

test('it takes a free port when its own is taken', async () => {
  const first = await start();
  const second = await start(Number(new URL(first.url).port));
  expect(second.url).not.toBe(first.url);
  expect((await fetch(second.url)).headers.get('Content-Security-Policy')).toContain("default-src 'self'");
});

test('it answers only its own page', async () => {
  const { url } = await start();
  const { origin, port } = new URL(url);
  for (const path of ['', 'view']) {
    expect(await statusOf(url + path, { headers: { origin } })).toBe(200);
    expect(await statusOf(url + path, { headers: { host: `localhost:${port}` } })).toBe(200);
    expect(await statusOf(url + path, { headers: { host: `other.invalid:${port}` } })).toBe(403);
  }
  expect(await statusOf(`${url}act`, { method: 'POST', headers: { origin: 'http://other.invalid' } })).toBe(403);
  const socket = new WebSocket(url.replace('http', 'ws'), { origin: 'http://other.invalid' });
  await expect(once(socket, 'open')).rejects.toThrow('401');
});

test('it serves only the page’s files, and refuses a garbled act', async () => {
  const { url } = await start();
  expect(await statusOf(`${url}..%2Ftable.ts`)).toBe(404);
  expect(await statusOf(`${url}act`, { method: 'POST' }, '{')).toBe(400);
  expect(await statusOf(`${url}act`, { method: 'POST' }, '{"kind":"dance"}')).toBe(400);
});
