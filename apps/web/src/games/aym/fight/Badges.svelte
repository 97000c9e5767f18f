<script lang="ts">
  import { beatenAt, type Aym } from '@roundkeeper/rules/games/aym';
  import { useTable } from '../../../table/context.ts';

  let { id }: { id: string } = $props();

  const table = useTable<Aym>();
  const { far, habit, maxHealth, down } = $derived({ ...table.view.characters[id] });
  const line = $derived(
    maxHealth === undefined || down ? 0 : beatenAt(maxHealth, table.view.rules),
  );
</script>

{#if far}<span class="chip info">Far</span>{/if}
{#if habit === 'defend' || habit === 'dodge'}<span class="chip">Always {habit}s</span>{/if}
{#if line > 0}<span class="chip">Out at {line}</span>{/if}
