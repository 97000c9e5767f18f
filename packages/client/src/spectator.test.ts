import { HEARTBEAT_MS } from '@roundkeeper/protocol';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { SpectatorConnection } from './index.ts';

// The server's tests use this client over real sockets. These are what a sound server never does.

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const entry = (id) => ({ id, at: 0, kind: 'move', text: id });
const sync = (rev, view, entries, follows = false) => [
  'sync',
  { seat: null, rev, view, feed: { entries, more: false }, follows },
];

function watch(options) {
  const sockets = [];
  class ScriptedSocket extends EventTarget {
    sent = [];
    constructor() {
      super();
      sockets.push(this);
    }
    send = (text) => this.sent.push(JSON.parse(text));
    close = () => this.dispatchEvent(new Event('close'));
    open = () => this.dispatchEvent(new Event('open'));
    say = (message) =>
      this.dispatchEvent(new MessageEvent('message', { data: JSON.stringify(message) }));
  }

  const place = { url: 'http://table.test', session: 's', token: 'invite' };
  const spectator = new SpectatorConnection({ ...place, ...options, WebSocket: ScriptedSocket });
  sockets[0].say(sync(1, { round: 1 }, [entry('a')]));
  return { spectator, sockets };
}

it('applies nothing across a gap in revisions, and asks for what it missed', () => {
  const { spectator, sockets } = watch();

  sockets[0].say(['u', 3, ['round', 3], [entry('c')]]);
  expect(spectator.state).toMatchObject({ status: 'reconnecting', rev: 1, view: { round: 1 } });

  vi.advanceTimersByTime(1_000);
  sockets[1].open();
  expect(sockets[1].sent).toEqual([{ token: 'invite', after: 'a' }]);

  sockets[1].say(sync(3, { round: 3 }, [entry('b'), entry('c')], true));
  sockets[0].say(['u', 4, ['round', 99], []]);
  expect(spectator.state).toMatchObject({ status: 'live', view: { round: 3 } });
  expect(spectator.state.feed.map(({ id }) => id)).toEqual(['a', 'b', 'c']);
});

it('stays while it hears beats, and dials again when the line goes silent', () => {
  const { spectator, sockets } = watch();
  for (let beat = 0; beat < 10; beat++) {
    vi.advanceTimersByTime(HEARTBEAT_MS);
    sockets[0].say(['beat']);
  }
  expect(sockets).toHaveLength(1);

  vi.advanceTimersByTime(3 * HEARTBEAT_MS);
  // Before socket.io's client has loaded, which would poll a real address.
  spectator.close();
  expect(sockets.length).toBeGreaterThan(1);
});

it('lets its oldest entries go, and knows that there are more', () => {
  const { spectator, sockets } = watch({ keepFeed: 2 });
  sockets[0].say(['u', 2, [], [entry('b'), entry('c')]]);

  expect(spectator.state).toMatchObject({ feed: [entry('b'), entry('c')], moreFeed: true });
});
