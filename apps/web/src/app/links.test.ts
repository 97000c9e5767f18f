import { expect, it } from 'vitest';
import { isLoopback, keyLink, overlayLink, readLink } from './links.ts';

it('reads back the links that it writes', () => {
  const link = { session: 'a1-b', key: 'K_9', seat: null };
  expect(readLink(keyLink('http://lan:4747/', 'a1-b', 'K_9'))).toEqual({ ...link, overlay: false });
  expect(readLink(overlayLink('http://lan', 'a1-b', 'K_9'))).toEqual({ ...link, overlay: true });
});

it.each(['localhost:4747', 'app.localhost', '127.0.0.2', '[::1]:80', '0.0.0.0'])(
  'knows that %s works on one machine only',
  (host) => {
    expect(isLoopback(`http://${host}`)).toBe(true);
  },
);

it.each(['192.168.1.127', 'localhost.example.org', '127.example.org'])(
  'knows that others can reach %s',
  (host) => {
    expect(isLoopback(`http://${host}`)).toBe(false);
  },
);
