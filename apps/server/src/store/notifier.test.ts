import { expect, it, onTestFinished, vi } from 'vitest';
import { Notifier } from './notifier.ts';

it('notifies seldom while it is alone, and promptly once there are two', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [receivers, sent] = [[], []];
  const channel = {
    async send(payload) {
      sent.push(payload);
      queueMicrotask(() => receivers.forEach((receive) => receive(payload)));
    },
    async open(receive, listening) {
      receivers.push(receive);
      listening();
    },
  };
  async function play(notifier, session) {
    for (let head = 1; head <= 20; head++) {
      notifier.appended(session, head);
      await vi.advanceTimersByTimeAsync(25);
    }
  }

  const [first, second] = [new Notifier(channel), new Notifier(channel)];
  await first.open();
  await play(first, 'a');
  expect(sent).toHaveLength(2);

  const heard = [];
  await second.open();
  for (const notifier of [first, second]) notifier.listen((signal) => heard.push(signal));
  await Promise.all([play(first, 'b'), play(second, 'c')]);
  for (const session of 'bc') expect(heard).toContainEqual({ type: 'appended', session, head: 20 });
});
