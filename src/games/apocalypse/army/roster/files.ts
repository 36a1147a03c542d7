import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { Unzip, type UnzipFileInfo, UnzipInflate, unzipSync } from 'fflate';
import { type Result, refused } from '../../../../util/result.js';
import { clipped } from '../../../../util/words.js';
import type { Army } from '../army.js';
import { armyFrom } from './import.js';

const UNZIPPED_BYTES = 20 * 1024 * 1024;
const TOO_LARGE = 'A roster can be 20 MB at most once it is unzipped.';
const ZIP_SIGNATURE = [0x50, 0x4b];
const ROSTER_NAME = /^(?!__MACOSX\/).*\.(ros|xml|json)$/i;

function messageOf(error: unknown): string {
  return clipped((error as Error).message.replace(/\s+/g, ' '), 200);
}

function fromXml(text: string): Result<Army> {
  if (/<!(DOCTYPE|ENTITY)/i.test(text)) return refused('A roster cannot have a DTD (<!DOCTYPE …>). Export it again.');
  const verdict = XMLValidator.validate(text.trimStart());
  if (verdict !== true)
    return refused(`The roster's XML is broken at line ${verdict.err.line}: ${clipped(verdict.err.msg, 200)}`);
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: '',
    textNodeName: '$text',
    removeNSPrefix: true,
    parseTagValue: false,
    htmlEntities: true,
    stopNodes: ['*.description'],
  });
  let tree: unknown;
  try {
    tree = parser.parse(text);
  } catch (error) {
    return refused(`The roster's XML cannot be read: ${messageOf(error)}`);
  }
  return armyFrom(tree);
}

function fromJson(text: string): Result<Army> {
  let tree: unknown;
  try {
    tree = JSON.parse(text);
  } catch (error) {
    return refused(`The roster's JSON is broken: ${messageOf(error)}`);
  }
  return armyFrom(tree);
}

function fromText(bytes: Uint8Array): Result<Army> | undefined {
  const text = new TextDecoder().decode(bytes);
  if (text.includes('\0')) return undefined;
  if (/^\s*</.test(text)) return fromXml(text);
  return /"roster"\s*:/.test(text) ? fromJson(text) : undefined;
}

/** Deflate packs about 1,000 bytes into one at best, so no slice of this size can swell past 4 MB. */
const SLICE = 4096;

function entriesIn(bytes: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  unzipSync(bytes, {
    filter(entry) {
      if (ROSTER_NAME.test(entry.name)) entries.push(entry);
      return false;
    },
  });
  return entries;
}

/** A slice at a time, since an archive can lie about its sizes. Gives nothing past the limit. */
function inflated(bytes: Uint8Array, name: string): Uint8Array | undefined {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const unzip = new Unzip((file) => {
    if (file.name !== name) return;
    file.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      chunks.push(chunk);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length && size <= UNZIPPED_BYTES; start += SLICE) {
    unzip.push(bytes.subarray(start, start + SLICE), start + SLICE >= bytes.length);
  }
  return size > UNZIPPED_BYTES ? undefined : Buffer.concat(chunks);
}

function fromZip(bytes: Uint8Array): Result<Army> {
  let file: Uint8Array | undefined;
  try {
    const [entry, ...others] = entriesIn(bytes);
    if (!entry || others.length > 0) return refused('The ZIP file should hold exactly one .ros file.');
    file = entry.originalSize > UNZIPPED_BYTES ? undefined : inflated(bytes, entry.name);
  } catch (error) {
    return refused(`The ZIP file is broken: ${messageOf(error)}.`);
  }
  return file ? (fromText(file) ?? refused('The file in the ZIP is not a roster in UTF-8.')) : refused(TOO_LARGE);
}

/** Reads a BattleScribe or New Recruit roster. Gives nothing for a file of another kind. */
export function readRoster(bytes: Uint8Array): Result<Army> | undefined {
  const isZip = ZIP_SIGNATURE.every((byte, index) => bytes[index] === byte);
  return isZip ? fromZip(bytes) : fromText(bytes);
}
