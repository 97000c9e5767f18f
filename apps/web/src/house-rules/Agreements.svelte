<!-- @component What this table has agreed. Everybody can read it, and changing it is a ruling. -->
<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import type { Game, HouseRules } from '@roundkeeper/rules';
  import { useTable } from '../table/context.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import HouseRulesForm from './HouseRulesForm.svelte';
  import PaceChoice from './PaceChoice.svelte';
  import RulesInForce from './RulesInForce.svelte';

  let { game, onclose }: { game: Game; onclose: () => void } = $props();

  const table = useTable();
  let editedTerms = $state.raw<{ note?: string; timed?: boolean; physicalDice?: boolean }>({});
  let editedRules = $state.raw<HouseRules>();

  const terms = $derived({ ...table.settings, ...editedTerms });
  const termChanges = $derived(changesFrom(table.settings, editedTerms));
  const ruleChanges = $derived(changesFrom(table.view.rules, editedRules ?? {}));
  const changed = $derived(Boolean(termChanges ?? ruleChanges));
  const voting = $derived(!table.viewer.gm && Object.keys(table.seats).length > 1);

  function changesFrom<Value>(present: object, edited: Record<string, Value>) {
    const changed = Object.entries(edited).filter(
      ([key, value]) => Reflect.get(present, key) !== value,
    );
    return changed.length > 0 ? Object.fromEntries(changed) : undefined;
  }

  const edit = (change: typeof editedTerms) => (editedTerms = { ...editedTerms, ...change });

  async function save() {
    if (termChanges && !(await table.send({ type: 'table.agree', ...termChanges }))) return;
    if (ruleChanges && !(await table.send({ type: 'rules.change', rules: ruleChanges }))) return;
    onclose();
  }
</script>

{#snippet footer()}
  <button
    type="button"
    class="btn primary"
    disabled={!changed}
    data-unsaved={changed}
    onclick={save}
  >
    {voting ? 'Put it to a vote' : 'Save'}
  </button>
{/snippet}

<Dialog title="House rules" {onclose} footer={table.mayRule ? footer : undefined}>
  {#if table.mayRule}
    <Field
      label="Rule 0"
      help="Whatever this table has agreed that no switch covers. Everybody can read it."
    >
      <textarea
        rows="2"
        maxlength={LIMITS.message}
        bind:value={() => terms.note, (note) => edit({ note })}></textarea>
    </Field>
    <PaceChoice timed={terms.timed} onchange={(timed) => edit({ timed })} />
    <Toggle
      label="Allow real dice"
      help="People may throw their own dice and type the faces in. The feed marks those rolls."
      checked={terms.physicalDice}
      onchange={(physicalDice) => edit({ physicalDice })}
    />
  {:else}
    {#if terms.note}
      <div class="notice accent">
        <h3>Rule 0</h3>
        <p class="note" dir="auto">{terms.note}</p>
      </div>
    {/if}
    <p class="row">
      <span class="chip">{terms.timed ? 'Live, with deadlines' : 'Play by post'}</span>
      <span class="chip">
        {terms.physicalDice ? 'Real dice allowed' : 'The table rolls all dice'}
      </span>
    </p>
  {/if}

  <hr />
  <h3>{game.name}</h3>
  {#if table.mayRule && !game.underWay(table.view)}
    <HouseRulesForm
      {game}
      rules={editedRules ?? table.view.rules}
      onchange={(rules) => (editedRules = rules)}
    />
  {:else}
    {#if table.mayRule}<p class="notice info">
        These change between encounters, and one is under way.
      </p>{/if}
    <RulesInForce {game} rules={table.view.rules} />
  {/if}
</Dialog>

<style>
  .note {
    white-space: pre-wrap;
  }
</style>
