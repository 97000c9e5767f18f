/** docs/reference/limits.md lists these for hosts. */
export const OVERLORD_LIMITS = {
  /** Classes, gear or moves of one kind on a sheet, and any number on it. */
  sheetRows: 50,
  sheetNumber: 9_999,
} as const;
