import { extname, parse } from 'node:path';
import { freshId } from './ids.js';

export interface Upload {
  name: string;
  bytes: Uint8Array;
}

export interface Attachment {
  id: string;
  filename: string;
  /** The name that a person's file had, without its extension, if Discord rewrote it. */
  title?: string;
  description?: string;
  content_type: string;
  size: number;
  width?: number;
  height?: number;
  url: string;
  proxy_url: string;
}

const CONTENT_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.gif': 'image/gif',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
  '.json': 'application/json; charset=utf-8',
};

export const contentType = (name: string): string =>
  CONTENT_TYPES[extname(name).toLowerCase()] ?? 'application/octet-stream';

const [JPEG_START, JPEG_FRAME] = [0xffd8, 0xffc0];

/** Each segment is a marker and a length, and the frame's holds the size. */
function jpegDimensions(file: Buffer): { width?: number; height?: number } {
  for (let at = 2; at + 9 <= file.length; at += 2 + file.readUInt16BE(at + 2)) {
    if (file.readUInt16BE(at) === JPEG_FRAME)
      return { width: file.readUInt16BE(at + 7), height: file.readUInt16BE(at + 5) };
  }
  return {};
}

function dimensions(bytes: Uint8Array): { width?: number; height?: number } {
  if (bytes.length < 24) return {};
  const head = Buffer.from(bytes.subarray(0, 24));
  if (head.readUInt16BE() === JPEG_START) return jpegDimensions(Buffer.from(bytes));
  if (head.includes('PNG')) return { width: head.readUInt32BE(16), height: head.readUInt32BE(20) };
  return head.includes('GIF8') ? { width: head.readUInt16LE(6), height: head.readUInt16LE(8) } : {};
}

/** Discord's file host. Only the newest `limit` files are kept. */
export class Files {
  private readonly kept = new Map<string, Upload>();

  constructor(
    private readonly origin: string,
    private readonly limit: number,
  ) {}

  add(upload: Upload, description?: string): Attachment {
    const id = freshId();
    this.kept.set(id, upload);
    for (const oldest of this.kept.keys()) {
      if (this.kept.size <= this.limit) break;
      this.kept.delete(oldest);
    }
    const { name, bytes } = upload;
    const url = `${this.origin}/attachments/${id}/${encodeURIComponent(name)}`;
    return {
      id,
      filename: name,
      description,
      content_type: contentType(name),
      size: bytes.length,
      ...dimensions(bytes),
      url,
      proxy_url: url,
    };
  }

  /** A person's upload. Discord keeps only plain letters, digits and a few marks in its name. */
  addFromUser({ name, bytes }: Upload): Attachment {
    const rewritten = name.replaceAll(' ', '_').replace(/[^\w.-]/g, '');
    return { ...this.add({ name: rewritten, bytes }), title: rewritten === name ? undefined : parse(name).name };
  }

  get(id: string): Upload | undefined {
    return this.kept.get(id);
  }

  remove(attachments: Attachment[]): void {
    for (const { id } of attachments) this.kept.delete(id);
  }
}
