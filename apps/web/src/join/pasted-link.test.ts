import { expect, it } from 'vitest';
import { findLink } from './pasted-link.ts';

const HERE = 'https://table.example';
const TABLE = '/s/0123456789abcdef';
const KEY = 'Ab3_dEf-GhIjKlMnOpQrS-';
const PATH = `${TABLE}#${KEY}`;

it.each([
  `  ${HERE}${PATH}\n`,
  `Friday at 8! Join (${HERE}${PATH}), and bring dice.`,
  `<${HERE}${PATH}>`,
  `__${HERE}${PATH}__`,
  `${HERE}${PATH}See you there`,
  `${HERE}${TABLE} # ${KEY.slice(0, 9)}\n ${KEY.slice(9)}`,
  `${HERE}${TABLE}/%23${KEY}`,
  `Rules: https://wiki.example/s/rules Table: ${HERE}${PATH}`,
  `HTTPS://Table.Example:443${PATH}`,
  `table.example${PATH}`,
  PATH,
])('finds the link in %j', (text) => {
  expect(findLink(text, HERE)).toEqual({ origin: HERE, path: PATH, session: TABLE.slice(3) });
});

it.each([
  `${TABLE}/overlay#${KEY}`,
  `${TABLE}?moment=a-B_c#${KEY}`,
  `${TABLE}?seat=s2`,
  `/host#${KEY}${KEY}`,
])('keeps the whole of %s', (path) => {
  expect(findLink(`See ${HERE}${path}.`, HERE).path).toBe(path);
});

it.each(['http://192.168.1.5:4747', 'http://[::1]:4747', 'https://old.example'])(
  'tells that a link is from %s',
  (origin) => expect(findLink(origin + PATH, HERE).origin).toBe(origin),
);

it.each(['', 'hello', HERE, KEY, `${HERE}/hosting`, `http://a:99999${PATH}`])(
  'finds none in %j',
  (text) => expect(findLink(text, HERE)).toBeUndefined(),
);
