import { Delivery } from '../load/delivery.ts';
import { connectSeats } from './roundkeeper.ts';
import { openSkirmish, type Skirmish } from './skirmish.ts';

/** Plays a skirmish as the GM, fight after fight, until its log is about so many rows long. */
export async function playUntil(skirmish: Skirmish, rows: number): Promise<void> {
  const { rev } = await skirmish.gm.view();
  const delivery = new Delivery();
  const table = await connectSeats(skirmish, delivery);

  await new Promise<void>((resolve) => {
    delivery.onDelivered = () => (rev + delivery.delivered < rows ? table.act() : resolve());
    table.act();
  });
}

export async function longSkirmish(url: string, rows: number, size?: number): Promise<Skirmish> {
  const skirmish = await openSkirmish(url, 0, size);
  await playUntil(skirmish, rows);
  return skirmish;
}
