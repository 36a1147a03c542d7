import { reasonOf, StoreError } from './error.js';
import { type Location, nameOf } from './location.js';

const RESTORE = 'Set DATABASE_URL to a new database, and restore your last backup.';

/** Each with its codes: SQLite's primary result codes, PostgreSQL's SQLSTATEs and the system's error names. */
export const FAULTS = {
  full: { codes: [13, '53100', 'ENOSPC', 'EDQUOT', 'EFBIG'], says: 'is on a full disk. Make room on it.' },
  // SQLite gives this code too for an exceeded quota, and for a full disk with no room for its journal's index.
  failing: { codes: [10, '58030', 'EIO'], says: 'is on a disk that is full or failing. Make room on it, or check it.' },
  damaged: { codes: [11, 'XX001', 'XX002'], says: `is damaged. ${RESTORE}` },
  foreign: {
    codes: [26],
    says: 'is damaged, or not a database. Check DATABASE_URL, or restore a backup to a new one.',
  },
  readOnly: {
    codes: [8, '25006', '42501', 'EROFS', 'EACCES'],
    says: 'is read-only, or closed to this user. Let Shamble read and write there.',
  },
  locked: { codes: [5], says: 'is locked by another program. Close that program.' },
  busy: { codes: ['55P03'], says: 'has been kept locked by another process. Let that finish, and start again.' },
  untrusted: {
    codes: ['DEPTH_ZERO_SELF_SIGNED_CERT', 'SELF_SIGNED_CERT_IN_CHAIN', 'UNABLE_TO_VERIFY_LEAF_SIGNATURE'],
    says: "has a certificate that is not trusted. Add sslrootcert=FILE to DATABASE_URL, with your provider's root certificate.",
  },
};

interface Wrapped {
  readonly rawCode?: number;
  readonly code?: string;
  readonly originalCode?: string;
  readonly cause?: Wrapped;
  readonly meta?: { readonly driverAdapterError?: Wrapped };
}

/** The driver's own code, from under Prisma's wrappings. */
function codeOf(error: Wrapped): string | number | undefined {
  const inner = error.meta?.driverAdapterError ?? error.cause;
  const code = error.rawCode ?? error.originalCode ?? (inner && codeOf(inner)) ?? error.code;
  // SQLite's extended codes have at most four digits, with the primary code in the low byte. A SQLSTATE has five.
  return /^\d{1,4}$/.test(String(code)) ? Number(code) & 0xff : code;
}

/** What is wrong with a database or file and what to do, if the error tells. */
export function faultIn(error: unknown, name: string): string | undefined {
  const code = codeOf(error as Wrapped);
  const fault = Object.values(FAULTS).find(({ codes }) => codes.some((each) => each === code));
  return fault && `${name} ${fault.says}`;
}

/** Any error from a database, in one line for whoever hosts it. */
export function inWords(error: unknown, location: Location): StoreError {
  if (error instanceof StoreError) return error;
  const name = nameOf(location);
  return new StoreError(
    faultIn(error, name) ?? `Could not use ${name}: ${reasonOf(error).replace(/\.$/, '')}. Check DATABASE_URL.`,
  );
}
