<!-- @component The target that checks have to reach, and the checks that wait to be judged. -->
<script lang="ts">
  import { figure, type Aym } from '@roundkeeper/rules/games/aym';
  import CalledCheck from '../../../campaign/CalledCheck.svelte';
  import { useTable } from '../../../table/context.ts';

  let { oncheck }: { oncheck?: () => void } = $props();

  const table = useTable<Aym>();
  const { challenge, characters } = $derived(table.view);
  const calledEarlier = table.view.challenge?.task;

  const judge = (character: string, passed: boolean) =>
    table.send({ type: 'check.judge', character, passed });
</script>

{#if challenge}
  <CalledCheck
    terms="Reach {figure(challenge.target)}"
    task={challenge.task}
    isNew={challenge.task !== calledEarlier}
  >
    {#if oncheck}
      <button type="button" class="btn primary small" onclick={oncheck}>Roll for it</button>
    {/if}
  </CalledCheck>
{/if}

{#each Object.values(characters) as { id, name, check } (id)}
  {#if check}
    <div class="notice info row" role="group" aria-label="{name}'s check">
      <p class="grow">
        <b>{name}</b> made {figure(check.total)} on {check.skill}.
        {table.mayRule ? 'Is it enough?' : 'The GM will judge it.'}
      </p>
      {#if table.mayRule}
        <div class="row nowrap">
          <button type="button" class="btn small" onclick={() => judge(id, true)}>Succeeds</button>
          <button type="button" class="btn small" onclick={() => judge(id, false)}>Fails</button>
        </div>
      {/if}
    </div>
  {/if}
{/each}

<style>
  p {
    flex-basis: 10rem;
    overflow-wrap: anywhere;
  }
</style>
