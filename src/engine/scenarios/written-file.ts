import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, visit } from 'yaml';
import type { z } from 'zod';
import { sortedBy } from '../../util/lists.js';
import { ok, type Refusal, type Result, refused } from '../../util/result.js';
import { clipped } from '../../util/words.js';
import { parseWritten } from './mistakes.js';
import { repeatedKeysIn, slipsIn } from './yaml-slips.js';

/** Keeps the answer to a file of nonsense small enough to send. */
const MOST_MISTAKES = 1000;
const MISTAKE_LENGTH = 300;
/** The parser searches the whole document for each alias, so many of them take too long. */
const MOST_ALIASES = 1000;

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
    const text = withoutPasteMarks(new TextDecoder().decode(bytes));
    if (text.includes('\0')) return refused('This is not UTF-8 text. Save it as plain text in UTF-8, and try again.');
    const lines = new LineCounter();
    // The parser's own search for repeated keys is quadratic: seconds, for a file within the limit.
    const document = parseDocument(text, {
      lineCounter: lines,
      keepSourceTokens: true,
      prettyErrors: false,
      logLevel: 'error',
      uniqueKeys: false,
    });
    const file = new WrittenFile(document, lines);
    for (const { offset, message } of [...slipsIn(text, document), ...repeatedKeysIn(document)]) {
      file.note(() => ({ line: lines.linePos(offset).line, text: `: ${message}` }));
    }
    // The data of a file with syntax errors cannot be trusted, so it is not checked any further.
    if (document.errors.length > 0) return file.refusal();
    if (aliasesIn(document) > MOST_ALIASES) return refused(`A file can use ${MOST_ALIASES} YAML aliases at most.`);
    try {
      file.data = document.toJS();
      return ok(file);
    } catch (aliasError) {
      return refused((aliasError as Error).message);
    }
  }

  /** Checks the file's data, or a part of it whose keys keep their places, and notes the mistakes. */
  check<T>(schema: z.ZodType<T>, data: unknown = this.data): T | undefined {
    const parsed = parseWritten(schema, data);
    for (const issue of parsed.error?.issues ?? []) {
      const paths = issue.code === 'unrecognized_keys' ? issue.keys.map((key) => [...issue.path, key]) : [issue.path];
      for (const path of paths) {
        const key = path.length > 0 ? `, ${path.join('.')}` : '';
        this.note(() => ({ line: this.lineOf(path), text: `${key}: ${issue.message}` }));
      }
    }
    return parsed.data;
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

  /** The line of a key, or of the nearest thing around it that was written. */
  private lineOf(path: readonly PropertyKey[]): number {
    if (path.length === 0) return 1;
    const parent = this.document.getIn(path.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.findLast(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
      : this.document.getIn(path, true);
    return isNode(node) && node.range ? this.lines.linePos(node.range[0]).line : this.lineOf(path.slice(0, -1));
  }
}
