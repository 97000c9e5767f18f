<script lang="ts">
  import Compass from '@lucide/svelte/icons/compass';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import { underWay } from '@roundkeeper/rules/encounter';
  import Rewards from '../../../campaign/Rewards.svelte';
  import type { MenuItem } from '../../../ui/menu.ts';
  import { useOverlord } from '../table.ts';

  let { more }: { more: MenuItem[] } = $props();

  const table = useOverlord();
  const loadAward = () => import('./AwardDialog.svelte');
  const loadCall = () => import('./CallDialog.svelte');

  const isCalm = $derived(!underWay(table.view));
  const refresh = () => table.send({ type: 'scene.begin' });
  const rollSeed = () => table.send({ type: 'seed.roll' });
  const rulings = $derived(
    isCalm && table.mayRule
      ? [
          { label: 'Refresh classes', icon: RefreshCw, onselect: refresh },
          { label: 'Adventure seed', icon: Compass, onselect: rollSeed },
        ]
      : [],
  );
</script>

<Rewards unit="level" rules={isCalm} {loadAward} {loadCall} more={[...more, ...rulings]} />
