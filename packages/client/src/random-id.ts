/** Random lower-case hex. Browsers withhold `crypto.randomUUID` from pages on plain HTTP. */
export function randomId(bytes = 16): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
