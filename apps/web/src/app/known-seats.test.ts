import { expect, it, onTestFinished, vi } from 'vitest';

it('forgets a table’s dice with its last seat, and not before', async () => {
  const removeItem = vi.fn();
  vi.stubGlobal('localStorage', { getItem: () => null, setItem() {}, removeItem });
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('$state', { raw: (value) => value });
  onTestFinished(() => void vi.unstubAllGlobals());
  const { forgetSeat, rememberSeat } = await import('./known-seats.ts');

  const [mine, yours] = ['s1', 's2'].map((seat) => ({ session: 'inn', seat }));
  for (const seat of [mine, mine, yours]) rememberSeat(seat);
  forgetSeat(mine);
  expect(removeItem).not.toHaveBeenCalled();

  forgetSeat(yours);
  expect(removeItem).toHaveBeenCalledWith('roundkeeper.dice.inn');
});
