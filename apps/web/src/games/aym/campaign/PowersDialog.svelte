<!-- @component Abilities and healing items outside a fight. -->
<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import { RANKS, type Aym, type Command, type Mover } from '@roundkeeper/rules/games/aym';
  import Choice from '../../../fight/moves/Choice.svelte';
  import { useTable } from '../../../table/context.ts';
  import { RequestDraft } from '../../../ui/request.svelte.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import { fieldsAreValid } from '../../../ui/validity.ts';
  import Aids from './Aids.svelte';
  import Whose from './Whose.svelte';

  let { played, onclose }: { played: Mover[]; onclose: () => void } = $props();

  const table = useTable<Aym>();
  const request = new RequestDraft(table, 'intent', '');
  const intent = request.draft;
  let fields = $state<HTMLElement>();

  async function use(command: Command) {
    if (fieldsAreValid(fields) && (await request.send(() => table.send(command)))) onclose();
  }
</script>

<Dialog title="Ability or item" {onclose}>
  <Whose {played}>
    {#snippet children(mover)}
      <div bind:this={fields}>
        <Field
          label="What are you trying to do?"
          help="Outside a fight, an ability works as the GM judges."
        >
          <input bind:value={intent.value} maxlength={LIMITS.line} />
        </Field>
      </div>
      {#if mover.sheet.abilities.length > 0}
        <div class="grid" role="group" aria-label="Call on an ability">
          {#each mover.sheet.abilities as { name, rank, kind } (name)}
            <Choice
              label={name}
              notes={[RANKS[rank].name, kind === 'aid' ? 'on nobody, for the story' : undefined]}
              onclick={() =>
                use({
                  type: 'ability.attempt',
                  character: mover.id,
                  ability: name,
                  intent: intent.value,
                  targets: [],
                })}
            />
          {/each}
        </div>
      {:else}
        <p class="muted">{mover.name} has no abilities.</p>
      {/if}

      {#if table.view.rules.mode === 'campaign'}
        {#key mover.id}<Aids {mover} intent={intent.value} onuse={use} />{/key}
      {/if}
    {/snippet}
  </Whose>
</Dialog>
