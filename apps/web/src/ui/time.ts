const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
const calendar = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

/** The time of day if it was today, and otherwise the date. */
export function when(at: number): string {
  const today = new Date(at).toDateString() === new Date().toDateString();
  return (today ? clock : calendar).format(at);
}
