<script lang="ts">
  import { leaning, role, ROLES, STAT_NAMES, type Sheet } from '@roundkeeper/rules/games/aym';
  import Segmented from '../../../ui/Segmented.svelte';

  let { sheet = $bindable() }: { sheet: Sheet } = $props();
  const group = $props.id();

  const choice = $derived(ROLES[sheet.role].choice);
</script>

<div class="grid" role="radiogroup" aria-label="Role" style:--column="9.25rem" style:--gap="0.5rem">
  {#each role.options as option (option)}
    <label class="card">
      <input class="sr-only" type="radio" name={group} value={option} bind:group={sheet.role} />
      <strong class="heading">{ROLES[option].name}</strong>
      <small class="muted">{ROLES[option].about}</small>
    </label>
  {/each}
</div>

{#if choice}
  <Segmented
    label="The role's spare die goes to"
    options={leaning.options.map((value) => ({ value, label: STAT_NAMES[choice[value]] }))}
    bind:value={sheet.leaning}
  />
{/if}

<style>
  .card {
    position: relative;
    display: grid;
    align-content: start;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    line-height: 1.25;
  }

  /* Five roles in two columns would leave a hole. */
  @container (width < 30rem) {
    .card:last-child {
      grid-column: 1 / -1;
    }
  }
</style>
