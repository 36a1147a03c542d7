import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { Unzip, type UnzipFileInfo, UnzipInflate, unzipSync } from 'fflate';
import { type Refusal, type Result, refused } from '../../../../util/result.js';
import type { Army } from '../army.js';
import { armyFrom } from './import.js';
import { isTextList, NO_STAT_LINES } from './text-list.js';

const UNZIPPED_BYTES = 4 * 1024 * 1024;
const TOO_LARGE = 'A roster can be 4 MB at most once it is unzipped.';
const ZIP_SIGNATURE = [0x50, 0x4b];
const ROSTER_NAME = /^(?!__MACOSX\/).*\.(ros|xml|json)$/i;

const MOST_ZIP_ENTRIES = 100;
/** Tags and attributes, or the like in JSON. The parsers' time goes by these, and a real roster has under 40,000. */
const MOST_PARTS = 150_000;

function damaged(what: string): Refusal {
  return refused(`${what} is damaged or cut short. Save it again from your list builder.`);
}

function whyTooIntricate(text: string, part: RegExp): Refusal | undefined {
  let parts = 0;
  while (parts <= MOST_PARTS && part.test(text)) parts++;
  return parts > MOST_PARTS ? refused(`A roster can have ${MOST_PARTS} tags and values at most.`) : undefined;
}

function fromXml(text: string): Result<Army> {
  if (/<(html|body)\b/i.test(text.slice(0, 1000))) return refused(NO_STAT_LINES.replace('as text', 'as a web page'));
  if (/<!(DOCTYPE|ENTITY)/i.test(text)) return refused('A roster cannot have a DTD (<!DOCTYPE …>). Export it again.');
  const verdict = XMLValidator.validate(text.trimStart());
  if (verdict !== true) return damaged(`The roster, at line ${verdict.err.line},`);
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
  } catch {
    return damaged('The roster');
  }
  return armyFrom(tree);
}

function fromJson(text: string): Result<Army> {
  let tree: unknown;
  try {
    tree = JSON.parse(text);
  } catch {
    return damaged('The roster');
  }
  return armyFrom(tree);
}

function fromText(bytes: Uint8Array): Result<Army> | undefined {
  const text = new TextDecoder().decode(bytes);
  if (text.includes('\0')) return undefined;
  if (/^\s*</.test(text)) return whyTooIntricate(text, /[<=]/g) ?? fromXml(text);
  if (/"roster"\s*:/.test(text)) return whyTooIntricate(text, /[[{,]/g) ?? fromJson(text);
  return isTextList(text) && !/\bunits["”]? ?:/i.test(text) ? refused(NO_STAT_LINES) : undefined;
}

/** Deflate packs about 1,000 bytes into one at best, so no slice of this size can swell past 4 MB. */
const SLICE = 4096;

class CrowdedZip extends Error {}

function entriesIn(bytes: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  let seen = 0;
  unzipSync(bytes, {
    filter(entry) {
      if (++seen > MOST_ZIP_ENTRIES) throw new CrowdedZip();
      if (ROSTER_NAME.test(entry.name)) entries.push(entry);
      return false;
    },
  });
  return entries;
}

/** A slice at a time, since an archive can lie about its sizes. Gives nothing past the limit. */
function inflated(bytes: Uint8Array, name: string): Uint8Array | undefined {
  const chunks: Uint8Array[] = [];
  let [size, seen] = [0, 0];
  const unzip = new Unzip((file) => {
    if (++seen > MOST_ZIP_ENTRIES) throw new CrowdedZip();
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
    if (error instanceof CrowdedZip) return refused(`A ZIP file can hold ${MOST_ZIP_ENTRIES} files at most.`);
    return damaged('The ZIP file');
  }
  return file ? (fromText(file) ?? refused('The file in the ZIP is not a roster in UTF-8.')) : refused(TOO_LARGE);
}

/** Reads a BattleScribe or New Recruit roster. Gives nothing for a file of another kind. */
export function readRoster(bytes: Uint8Array): Result<Army> | undefined {
  const isZip = ZIP_SIGNATURE.every((byte, index) => bytes[index] === byte);
  return isZip ? fromZip(bytes) : fromText(bytes);
}
