<script lang="ts">
  import Castle from '@lucide/svelte/icons/castle';
  import { LIMITS } from '@roundkeeper/protocol';
  import { UNNAMED_DUNGEON, type Hero } from '@roundkeeper/rules/games/ld50';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import Form from '../Form.svelte';
  import { useLd50 } from '../table.ts';
  import { useShowDungeon } from './context.ts';

  let { hero }: { hero: Hero } = $props();

  const table = useLd50();
  const showDungeon = useShowDungeon();
  let open = $state(false);
  const name = table.draft('dungeon', '');
  const onclose = () => (open = false);

  function entered() {
    name.clear();
    onclose();
    showDungeon();
  }
</script>

<button type="button" class="btn ghost" onclick={() => (open = true)}>
  <Castle /> Enter a dungeon
</button>

{#if open}
  <Dialog title="Enter a dungeon" {onclose}>
    <Form
      action="Roll for its rooms"
      send={() =>
        table.send({
          type: 'dungeon.enter',
          by: hero.id,
          name: name.value.trim() || UNNAMED_DUNGEON,
        })}
      ondone={entered}
    >
      <Field
        label="What is it called?"
        help="Any dangerous place will do. It has one to eight rooms, each with an obstacle, and its map fills in as you go."
      >
        <!-- svelte-ignore a11y_autofocus (the dialog is opened in order to type here) -->
        <input
          autofocus
          placeholder={UNNAMED_DUNGEON}
          maxlength={LIMITS.name}
          autocomplete="off"
          bind:value={name.value}
        />
      </Field>
    </Form>
  </Dialog>
{/if}
