<!-- @component Abilities and healing items outside a fight. -->
<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import {
    describeItem,
    extrasOf,
    RANKS,
    type Ability,
    type Aym,
    type Command,
    type Mover,
  } from '@roundkeeper/rules/aym';
  import { alliesOf } from '@roundkeeper/rules/encounter';
  import Choice from '../../../fight/moves/Choice.svelte';
  import { useTable } from '../../../table/context.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import Select from '../../../ui/Select.svelte';
  import Whose from './Whose.svelte';

  let { played, onclose }: { played: Mover[]; onclose: () => void } = $props();

  const table = useTable<Aym>();
  let intent = $state('');
  let chosen = $state<string>();

  const helps = ({ kind, healing, condition }: Ability) =>
    kind === 'aid' && (healing > 0 || !!condition);

  async function send(command: Command) {
    if (await table.send(command)) onclose();
  }

  function attempt({ id }: Mover, { name }: Ability, targets: string[]) {
    return send({ type: 'ability.attempt', character: id, ability: name, intent, targets });
  }
</script>

<Dialog title="Ability or item" {onclose}>
  <Whose {played}>
    {#snippet children(mover)}
      {const allies = $derived(alliesOf(table.view, mover))}
      {const patient = $derived(allies.find(({ id }) => id === chosen)?.id ?? mover.id)}
      {const aids = $derived(mover.sheet.abilities.filter(helps))}
      {const cures = $derived(
        mover.sheet.inventory.filter(({ kind, count }) => kind === 'heal' && count > 0),
      )}

      {#if mover.sheet.abilities.length > 0}
        <Field
          label="What are you trying to do?"
          help="Outside a fight, an ability works as the GM judges."
        >
          <input bind:value={intent} maxlength={LIMITS.line} />
        </Field>
        <div class="grid" role="group" aria-label="Call on an ability">
          {#each mover.sheet.abilities as ability (ability.name)}
            <Choice
              label={ability.name}
              notes={[RANKS[ability.rank].name]}
              onclick={() => attempt(mover, ability, [])}
            />
          {/each}
        </div>
      {:else}
        <p class="muted">{mover.name} has no abilities.</p>
      {/if}

      {#if table.view.rules.mode === 'campaign' && aids.length + cures.length > 0}
        <Select
          label="Whom to heal or aid"
          options={allies.map(({ id, name }) => ({ value: id, label: name }))}
          bind:value={() => patient, (id) => (chosen = id)}
        />
        <div class="grid" role="group" aria-label="Ways to help">
          {#each cures as item (item.name)}
            <Choice
              label={item.name}
              notes={[describeItem(item), `${item.count} left`]}
              onclick={() =>
                send({ type: 'item.use', by: mover.id, item: item.name, targets: [patient] })}
            />
          {/each}
          {#each aids as aid (aid.name)}
            <Choice
              label={aid.name}
              notes={[extrasOf(aid)[0], table.viewer.gm ? undefined : 'takes a ruling']}
              onclick={() => attempt(mover, aid, [patient])}
            />
          {/each}
        </div>
      {/if}
    {/snippet}
  </Whose>
</Dialog>
