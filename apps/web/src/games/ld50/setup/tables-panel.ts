import TableProperties from '@lucide/svelte/icons/table-properties';
import type { GamePanel } from '../../contract.ts';

/** Both the table's menu and the story's open it. */
export const TABLES: GamePanel = {
  label: 'Tables',
  icon: TableProperties,
  load: () => import('./Tables.svelte'),
};
