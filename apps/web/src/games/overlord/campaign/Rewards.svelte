<script lang="ts">
  import { underWay } from '@roundkeeper/rules/encounter';
  import Rewards from '../../../campaign/Rewards.svelte';
  import { useOverlord } from '../table.ts';

  const table = useOverlord();
  const loadAward = () => import('./AwardDialog.svelte');
  const loadCall = () => import('./CallDialog.svelte');
</script>

<Rewards unit="level" rules={!underWay(table.view)} {loadAward} {loadCall} />
