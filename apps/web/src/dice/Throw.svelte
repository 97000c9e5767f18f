<script lang="ts">
  import type { Roll } from '@roundkeeper/protocol';
  import Faces from './Faces.svelte';
  import type { Lit } from './faces.ts';

  interface Props {
    roll: Roll;
    animate: boolean;
    lit?: Lit;
  }

  let { roll, animate, lit }: Props = $props();
</script>

<span class="throw">
  <Faces {roll} {animate} {lit} />
  <span class="label">
    {roll.label}
    {#if roll.typed}<span class="chip warn">Typed in</span>{/if}
  </span>
</span>

<style>
  .throw {
    display: inline-flex;
    flex-direction: column;
    align-items: var(--align);
    gap: 0.15rem;
    min-width: 0;
    color: var(--muted);
    font-size: var(--text-xs);
  }

  .label {
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>
