<!-- @component What this table has agreed. Everybody can read it, and changing it is a ruling. -->
<script lang="ts">
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { LIMITS } from '@roundkeeper/protocol';
  import { ERASED, type Game } from '@roundkeeper/rules';
  import TakeOut from '../feed/TakeOut.svelte';
  import { useTable } from '../table/context.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { Edit } from '../ui/edit.svelte.ts';
  import EditNotice from '../ui/EditNotice.svelte';
  import Field from '../ui/Field.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { fieldsAreValid } from '../ui/validity.ts';
  import HouseRulesForm from './HouseRulesForm.svelte';
  import PaceChoice from './PaceChoice.svelte';
  import RulesInForce from './RulesInForce.svelte';

  let { game, onclose }: { game: Game; onclose: () => void } = $props();

  const table = useTable();
  const voting = $derived(!table.viewer.gm && Object.keys(table.seats).length > 1);

  let takingOut = $state(false);

  const agreed = $derived.by(() => {
    const { note, timed, physicalDice } = table.settings;
    return { terms: { note, timed, physicalDice }, rules: table.view.rules };
  });
  const edit = new Edit(table, 'agreements', () => agreed);
  const { terms } = $derived(table.mayRule ? edit.value : agreed);

  const names = $derived({
    ...Object.fromEntries(Object.entries(game.switches).map(([key, { label }]) => [key, label])),
    terms: '',
    rules: '',
    note: 'Rule 0',
  });

  function changesFrom<Value>(present: object, edited: Record<string, Value>) {
    const changed = Object.entries(edited).filter(
      ([key, value]) => Reflect.get(present, key) !== value,
    );
    return changed.length > 0 ? Object.fromEntries(changed) : undefined;
  }

  async function send(edited: typeof agreed, base: typeof agreed) {
    const terms = changesFrom(base.terms, edited.terms);
    const rules = changesFrom(base.rules, edited.rules);
    if (terms && !(await table.send({ type: 'table.agree', ...terms }))) return false;
    return !rules || table.send({ type: 'rules.change', rules });
  }

  async function save({ currentTarget }: { currentTarget: Element }) {
    if (fieldsAreValid(currentTarget.closest('dialog')) && (await edit.save(send))) onclose();
  }
</script>

{#snippet footer()}
  <button type="button" class="btn primary" disabled={!edit.changed || edit.saving} onclick={save}>
    {voting ? 'Put it to a vote' : 'Save'}
  </button>
{/snippet}

<Dialog title="House rules" {onclose} footer={table.mayRule ? footer : undefined}>
  {#if table.mayRule}
    <EditNotice {edit} {names} />
    <Field
      label="Rule 0"
      help="Whatever this table has agreed that no switch covers. Everybody can read it."
    >
      <textarea rows="2" maxlength={LIMITS.message} bind:value={terms.note}></textarea>
    </Field>
    {#if table.holdsKeys && agreed.terms.note && agreed.terms.note !== ERASED}
      <div>
        <button type="button" class="btn ghost small" onclick={() => (takingOut = true)}>
          <Trash2 />Take rule 0 out
        </button>
      </div>
    {/if}
    <PaceChoice timed={terms.timed} onchange={(timed) => (terms.timed = timed)} />
    <Toggle
      label="Allow real dice"
      help="People may throw their own dice and type the faces in. The feed marks those rolls."
      bind:checked={terms.physicalDice}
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
      rules={edit.value.rules}
      onchange={(rules) => (edit.value.rules = rules)}
    />
  {:else}
    {#if table.mayRule}<p class="notice info">
        These change between encounters, and one is under way.
      </p>{/if}
    <RulesInForce {game} rules={table.view.rules} />
  {/if}
</Dialog>

{#if takingOut}
  <TakeOut
    entry={{ kind: 'passage', text: agreed.terms.note }}
    onclose={() => (takingOut = false)}
  />
{/if}

<style>
  .note {
    white-space: pre-wrap;
  }
</style>
