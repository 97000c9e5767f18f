<script lang="ts">
  import Castle from '@lucide/svelte/icons/castle';
  import { LIMITS } from '@roundkeeper/protocol';
  import { UNNAMED_DUNGEON, type Hero } from '@roundkeeper/rules/ld50';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import Form from '../Form.svelte';

  let { hero }: { hero: Hero } = $props();

  let open = $state(false);
  let name = $state('');
  const onclose = () => (open = false);
</script>

<button type="button" class="btn ghost" onclick={() => (open = true)}>
  <Castle /> Enter a dungeon
</button>

{#if open}
  <Dialog title="Enter a dungeon" {onclose}>
    <Form
      action="Roll for its rooms"
      command={() => ({ type: 'dungeon.enter', by: hero.id, name: name.trim() || UNNAMED_DUNGEON })}
      ondone={onclose}
    >
      <Field
        label="What is it called?"
        help="Any dangerous place will do. It has one to eight rooms, each with an obstacle, and its map fills in as you go."
      >
        <input
          placeholder={UNNAMED_DUNGEON}
          maxlength={LIMITS.name}
          autocomplete="off"
          bind:value={name}
        />
      </Field>
    </Form>
  </Dialog>
{/if}
