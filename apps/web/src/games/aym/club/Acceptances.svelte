<!-- @component The sheets that wait for their opponents, with one tap to accept them all. -->
<script lang="ts">
  import { awaitsApproval, listed } from '@roundkeeper/rules/encounter';
  import { sheetsFor, type Aym, type SeenFighter } from '@roundkeeper/rules/games/aym';
  import { useTable } from '../../../table/context.ts';
  import ReadSheet from './ReadSheet.svelte';

  const table = useTable<Aym>();
  const { view, viewer } = $derived(table);

  // Around duels, a sheet waits only for the next opponent.
  const waiting = $derived(
    Object.values(view.duel || view.tournament ? {} : view.characters).filter(
      (each) => each.approver === 'opponents' && awaitsApproval(view, each, 'opponents'),
    ),
  );
  const asked = $derived(sheetsFor(view, viewer));
  const shown = $derived(asked.length > 0 ? asked : waiting);
  const areSeveral = $derived(shown.length > 1);

  const action = $derived(viewer.gm ? 'Approve' : 'Accept');

  const accept = (fighters: SeenFighter[]) =>
    table.send({ type: 'sheets.accept', characters: fighters.map(({ id }) => id) });
</script>

{#if shown.length > 0}
  <div class="notice info row" role="group" aria-label="Sheets to accept">
    <p>
      <b>{listed(shown.map(({ name }) => name))}</b>'s {areSeveral ? 'sheets are' : 'sheet is'} waiting
      for
      {asked.length > 0 ? 'you' : 'the other side'}.
    </p>
    {#if asked.length > 0}
      <div class="row">
        {#each asked as fighter (fighter.id)}
          <ReadSheet
            {fighter}
            label={areSeveral ? `Read ${fighter.name}` : undefined}
            {action}
            onagree={() => accept([fighter])}
          />
        {/each}
        <button type="button" class="btn primary small" onclick={() => accept(asked)}>
          {action}{areSeveral ? ' all' : ''}
        </button>
      </div>
    {/if}
  </div>
{/if}

<style>
  .notice {
    padding: var(--space-2) var(--space-3);
  }

  p {
    flex: 1 1 7rem;
    overflow-wrap: anywhere;
  }
</style>
