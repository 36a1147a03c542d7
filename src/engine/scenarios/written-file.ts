import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, type Pair, parseDocument, visit } from 'yaml';
import type { z } from 'zod';
import { sortedBy } from '../../util/lists.js';
import { ok, type Refusal, type Result, refused } from '../../util/result.js';
import { clipped } from '../../util/words.js';
import { parseWritten } from './mistakes.js';
import { repair, uncapitaliseKeys, withStraightQuotes } from './repairs.js';
import { CUT_AT_COMMA, repeatedKeysIn, slipsIn } from './yaml-slips.js';

/** Keeps the answer to a file of nonsense small enough to send. */
const MOST_MISTAKES = 1000;
const MISTAKE_LENGTH = 300;
/** The parser searches the whole document for each alias, so many of them take too long. */
const MOST_ALIASES = 1000;
/** Mending a key shows the slips under it, so each level of a file takes a pass or two. */
const MOST_REPAIR_PASSES = 10;

/** The message, after the key if there is one. */
interface Mistake {
  readonly line: number;
  readonly text: string;
}

/** Removes what a chat adds to text that is copied from it. Every line keeps its number. */
function withoutPasteMarks(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/^```\w*[ \t]*$/gm, '');
}

function parsed(text: string, lineCounter?: LineCounter): Document {
  // The parser's own search for repeated keys is quadratic: seconds, for a file within the limit.
  return parseDocument(text, {
    lineCounter,
    keepSourceTokens: true,
    prettyErrors: false,
    logLevel: 'error',
    uniqueKeys: false,
  });
}

function aliasesIn(document: Document): number {
  let count = 0;
  visit(document, { Alias: () => void count++ });
  return count;
}

/** A YAML (or JSON) file that a person wrote. Its mistakes are gathered, to be named together with their lines. */
export class WrittenFile {
  private readonly mistakes: Mistake[] = [];
  private unnamed = 0;
  private data: unknown;

  private constructor(
    private readonly document: Document,
    private readonly lines: LineCounter,
  ) {}

  static read(bytes: Uint8Array): Result<WrittenFile> {
    const pasted = withoutPasteMarks(new TextDecoder().decode(bytes));
    if (pasted.includes('\0')) return refused('This is not UTF-8 text. Save it as plain text in UTF-8, and try again.');
    const text = /[“”‘’]/.test(pasted) ? withStraightQuotes(pasted, parsed(pasted)) : pasted;
    const lines = new LineCounter();
    const document = parsed(text, lines);
    const file = new WrittenFile(document, lines);
    for (const { offset, message } of [...slipsIn(text, document), ...repeatedKeysIn(document)]) {
      file.note(() => ({ line: lines.linePos(offset).line, text: `: ${message}` }));
    }
    // The data of a file with syntax errors cannot be trusted, so it is not checked any further.
    if (document.errors.length > 0) return file.refusal();
    if (aliasesIn(document) > MOST_ALIASES) return refused(`A file can use ${MOST_ALIASES} YAML aliases at most.`);
    try {
      file.data = document.toJS();
    } catch {
      return refused(
        'A value that begins with * is a YAML alias, and this file’s cannot be followed. Put it in quotes.',
      );
    }
    uncapitaliseKeys(file.data);
    return ok(file);
  }

  /** Checks the file's data, or a part of it whose keys keep their places, and notes the mistakes. Slips are mended in place. */
  check<T>(schema: z.ZodType<T>, data: unknown = this.data): T | undefined {
    let checked = parseWritten(schema, data);
    for (let pass = 0; pass < MOST_REPAIR_PASSES; pass++) {
      if (!checked.error?.issues.filter((issue) => repair(data, issue)).length) break;
      checked = parseWritten(schema, data);
    }
    for (const issue of checked.error?.issues ?? []) {
      const paths = issue.code === 'unrecognized_keys' ? issue.keys.map((key) => [...issue.path, key]) : [issue.path];
      for (const path of paths) {
        const key = path.length > 0 ? `, ${path.join('.')}` : '';
        this.note(() => {
          const { line, node } = this.placeOf(path);
          const isCut = issue.code === 'unrecognized_keys' && node === null;
          return { line, text: `${key}: ${isCut ? CUT_AT_COMMA : issue.message}` };
        });
      }
    }
    return checked.data;
  }

  /** The value, if no check has found a mistake. */
  verdict<T>(value: T | undefined): Result<T> {
    return value === undefined || this.mistakes.length > 0 ? this.refusal() : ok(value);
  }

  /** Every mistake so far, from the top of the file down. */
  refusal(): Refusal {
    const named = sortedBy(this.mistakes, ({ line }) => line).map(({ line, text }) =>
      clipped(`line ${line}${text}`, MISTAKE_LENGTH),
    );
    return refused([...named, ...(this.unnamed > 0 ? [`and ${this.unnamed} more`] : [])].join('\n'));
  }

  private note(locate: () => Mistake): void {
    if (this.mistakes.length < MOST_MISTAKES) this.mistakes.push(locate());
    else this.unnamed++;
  }

  /**
   * The line of a key, in any letter case, or of the nearest thing around it that was written. `node` is its value,
   * which is `null` for a key without a colon.
   */
  private placeOf(path: readonly PropertyKey[]): { line: number; node: unknown } {
    let node: unknown = this.document.contents;
    let offset = 0;
    for (const step of path) {
      const pairs = isMap(node) ? node.items : [];
      const keyOf = ({ key }: Pair): string => (isScalar(key) ? String(key.value) : '');
      const pair =
        pairs.findLast((each) => keyOf(each) === step) ??
        pairs.findLast((each) => keyOf(each).toLowerCase() === String(step).toLowerCase());
      node = isSeq(node) ? node.items[Number(step)] : pair?.value;
      const written = pair?.key ?? node;
      if (isNode(written) && written.range) offset = written.range[0];
    }
    return { line: this.lines.linePos(offset).line, node };
  }
}
