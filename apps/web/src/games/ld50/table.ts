import type { Ld50 } from '@roundkeeper/rules/games/ld50';
import { useTable } from '../../table/context.ts';

export function useLd50(): ReturnType<typeof useTable<Ld50>> {
  return useTable<Ld50>();
}
