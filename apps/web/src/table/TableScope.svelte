<!-- @component Shows its children at another table, such as the read-only one of a replay. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { provideTable } from './context.ts';
  import type { Table } from './table.svelte.ts';

  let { table, children }: { table: Table; children: Snippet } = $props();

  provideTable(untrack(() => table));
</script>

{@render children()}
