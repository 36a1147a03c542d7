import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { onTestFinished, test } from 'vitest';
import { type Location, locationOf } from '../../src/store/location.js';
import { scratchFolder } from './services.js';

const isAtHand = process.env.TEST_POSTGRES_URL && !spawnSync('pgbouncer', ['--version']).error;

/** Without PostgreSQL and PgBouncer these tests are skipped, except in CI, where that is a failure. */
export const poolerTest = test.skipIf(!isAtHand && process.env.CI !== 'true');

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A PgBouncer in transaction mode, in front of a database, for one test. It offers TLS, with a self-signed certificate. */
export async function pooled(database: Location) {
  const [folder, url, port] = [scratchFolder(), new URL(database.url), await freePort()];
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out certificate.pem';
  const names = '-subj /CN=localhost -addext subjectAltName=DNS:localhost,IP:127.0.0.1';
  execFileSync('openssl', `${request} ${names}`.split(' '), { cwd: folder, stdio: 'pipe' });
  writeFileSync(join(folder, 'users.txt'), `"${url.username}" "${decodeURIComponent(url.password)}"\n`);
  writeFileSync(
    join(folder, 'pgbouncer.ini'),
    `[databases]
* = host=${url.hostname} port=${url.port || 5432}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users.txt
pool_mode = transaction
server_round_robin = 1
client_tls_sslmode = allow
client_tls_key_file = key.pem
client_tls_cert_file = certificate.pem
`,
  );
  // PgBouncer refuses to run as root.
  const asUser = process.getuid?.() === 0 ? ['--user=nobody'] : [];
  if (asUser.length > 0) for (const path of [folder, join(folder, 'key.pem')]) chmodSync(path, 0o755);
  const child = spawn('pgbouncer', [...asUser, 'pgbouncer.ini'], { cwd: folder });
  const ended = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });
  let log = '';
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => (log += text).includes('process up') && resolve(undefined));
    ended.then(() => reject(new Error(`PgBouncer ended: ${log}`)), reject);
  });
  url.host = `127.0.0.1:${port}`;
  return { location: locationOf(url.href), certificate: join(folder, 'certificate.pem') };
}
