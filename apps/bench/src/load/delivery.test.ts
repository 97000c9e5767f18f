import { expect, it } from 'vitest';
import { Delivery } from './delivery.ts';

it('counts an action only when the last client has it, however they were batched', () => {
  const delivery = new Delivery();
  const [quick, slow] = [delivery.addClient(), delivery.addClient()];

  quick(3, 10);
  expect(delivery.delivered).toBe(0);

  slow(1, 10);
  expect(delivery.delivered).toBe(1);

  slow(3, 10);
  expect(delivery).toMatchObject({ delivered: 3, bytes: 30 });
});
