<script lang="ts">
  import ShieldAlert from '@lucide/svelte/icons/shield-alert';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import ShieldQuestion from '@lucide/svelte/icons/shield-question-mark';
  import { counted } from '@roundkeeper/rules';
  import type { DiceReport } from '@roundkeeper/rules/record';

  let { report, seated }: { report: DiceReport; seated: boolean } = $props();

  const MOST_SEEDS_LISTED = 20;

  const { checked, unchecked, typed, failures, restores, lost } = $derived(report);
  const seeds = $derived(report.seeds.filter(({ rolls }) => rolls > 0));
  const unseen = $derived(seeds.filter(({ witnessed }) => !witnessed).length);
</script>

{#if failures.length > 0}
  <h3 class="notice bad"><ShieldAlert />The dice do not hold</h3>
  <ul>
    {#each failures as failure, index (index)}<li>{failure}</li>{/each}
  </ul>
{:else if checked === 0}
  <h3 class="notice">
    <ShieldQuestion />{unchecked > 0 ? 'The seed is still secret' : 'No rolls to check yet'}
  </h3>
{:else}
  <h3 class="notice good"><ShieldCheck />{counted(checked, 'roll')} checked: the dice hold</h3>
  <p>
    {#if unseen === 0}
      Every seed matches the fingerprint that this browser wrote down earlier.
    {:else}
      This browser was not there for {counted(unseen, 'seed')} of {seeds.length}, and has only the
      server’s word for that fingerprint.
    {/if}
  </p>
{/if}

{#if unchecked > 0}
  <p>Not checked: {counted(unchecked, 'roll')} from a seed that has not been revealed to you.</p>
  {#if !seated}
    <p>
      A spectator cannot reveal it. Ask a player or the GM to run <b>Check the dice</b> from their menu,
      and then check again.
    </p>
  {/if}
{/if}
{#if typed > 0}
  <p>Not checked: {counted(typed, 'result')} with real dice, typed in.</p>
{/if}

{#if restores > 0}
  <p>
    Not checked: any roll that was lost when this table was restored from a backup.
    {#if lost.seeds + lost.salts > 0}
      This browser wrote down {counted(lost.seeds, 'fingerprint')} and {counted(lost.salts, 'salt')}
      in that lost play.
    {/if}
  </p>
{/if}

{#if seeds.length > 0}
  <details>
    <summary>The seeds</summary>
    {#each seeds.slice(-MOST_SEEDS_LISTED) as { secret, index, rolls, salts, hash, seed }, at (at)}
      <div class="seed">
        <b>{secret ? 'Secret' : 'Open'} seed {index}</b>:
        {counted(rolls, 'roll')}, {counted(salts, 'salt')}
        <dl>
          <dt class="eyebrow">Fingerprint</dt>
          <dd>{hash}</dd>
          <dt class="eyebrow">Seed</dt>
          <dd>{seed}</dd>
        </dl>
      </div>
    {/each}
  </details>
{/if}

<style>
  h3 {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    padding: var(--space-5) var(--space-4);
    font-size: var(--text-lg);
    text-align: center;
  }

  h3.notice > :global(svg) {
    width: 2.75rem;
    height: 2.75rem;
  }

  ul {
    padding-left: 1.25rem;
    list-style: disc;
    overflow-wrap: anywhere;
  }

  .seed {
    margin-top: var(--space-3);
    font-size: var(--text-sm);
  }

  dt {
    margin-top: var(--space-1);
  }

  dd {
    font-family: ui-monospace, monospace;
    font-size: var(--text-xs);
    overflow-wrap: anywhere;
  }
</style>
