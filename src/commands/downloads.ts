import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Request } from './command.js';
import { textFile, type Upload } from './reply.js';

/** A file that may be large. It is compressed if Discord would not take it as it is. */
export function exportedFile(request: Request, name: string, write: () => Promise<string>): Promise<Upload> {
  return request.slowly('Writing the file', async () => {
    const file = textFile(name, await write());
    if (file.bytes.length <= request.uploadBytes) return file;
    return { name: `${name}.gz`, bytes: await promisify(gzip)(file.bytes) };
  });
}
