// Made when first used: a page's first format takes a slow phone tens of milliseconds.
let clock: Intl.DateTimeFormat | undefined;
let calendar: Intl.DateTimeFormat | undefined;

/** The time of day if it was today, and otherwise the date. */
export function when(at: number): string {
  const today = new Date(at).toDateString() === new Date().toDateString();
  const format = today
    ? (clock ??= new Intl.DateTimeFormat(undefined, { timeStyle: 'short' }))
    : (calendar ??= new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' }));
  return format.format(at);
}
