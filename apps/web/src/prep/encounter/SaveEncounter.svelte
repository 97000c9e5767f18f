<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import { toast } from '../../ui/toast.svelte.ts';
  import { useWorkshop } from '../workshop.svelte.ts';

  const workshop = useWorkshop();
  const { draft } = workshop;

  const name = $derived(draft.name.trim());
  const namesake = $derived(workshop.encounters.find((saved) => saved.name === name));

  async function save(event: SubmitEvent) {
    event.preventDefault();
    const { foes } = draft;
    if (!(await workshop.put({ kind: 'encounter', name, foes }, namesake?.id))) return;
    draft.saved = foes;
    toast(`${name} is saved.`, 'good');
  }
</script>

<form class="row nowrap" onsubmit={save}>
  <input
    aria-label="Name of the encounter"
    placeholder="Name it for later"
    maxlength={LIMITS.name}
    bind:value={draft.name}
  />
  <button class="btn" disabled={name === ''}>{namesake ? 'Replace' : 'Save'}</button>
</form>

<style>
  button {
    flex: none;
  }
</style>
