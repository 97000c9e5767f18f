<!-- @component Asks before a cure that would heal nothing. -->
<script lang="ts">
  import type { Aym } from '@roundkeeper/rules/games/aym';
  import { stamp } from '@roundkeeper/rules/table';
  import { onDestroy } from 'svelte';
  import { useTable } from '../../../table/context.ts';
  import Confirm from '../../../ui/Confirm.svelte';
  import { waste } from './cures.svelte.ts';

  const table = useTable<Aym>();
  const { asked } = waste;
  // Tied to the moment of asking, so that a late yes cannot spend a later turn.
  const command = asked && stamp(table.session, $state.snapshot(asked.command));

  const close = () => (waste.asked = undefined);
  onDestroy(close);
</script>

{#if asked && command}
  <Confirm
    title={asked.title}
    action="Use it anyway"
    onconfirm={() => table.send(command)}
    onclose={close}
  >
    {asked.warning}
  </Confirm>
{/if}
