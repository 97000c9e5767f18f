/** The result codes of SQLite that we act on. The low byte of an extended code is its primary one. */
export const SQLITE = {
  busy: 5,
  readOnly: 8,
  ioError: 10,
  full: 13,
  cannotOpen: 14,
  constraint: 19,
  duplicatePrimaryKey: 1555,
  duplicateUnique: 2067,
};

export function primaryCode(error: unknown): number | undefined {
  return error instanceof Error && 'errcode' in error ? Number(error.errcode) & 0xff : undefined;
}
