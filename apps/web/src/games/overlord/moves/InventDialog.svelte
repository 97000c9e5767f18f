<script lang="ts">
  import { plainAttacks, priceRange } from '@roundkeeper/rules/games/overlord';
  import { untrack } from 'svelte';
  import { RequestDraft } from '../../../ui/request.svelte.ts';
  import DraftNotice from '../../../ui/DraftNotice.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import CommandDialog from '../CommandDialog.svelte';
  import { dialogs } from '../dialogs.svelte.ts';
  import { rulingLabel, useOverlord } from '../table.ts';
  import { blankInvention, moveOf, priceOf } from './invention.ts';
  import MoveFields from './MoveFields.svelte';

  const { by = '' } = dialogs.opened ?? {};

  const table = useOverlord();
  const fighter = $derived(table.view.characters[by]);

  const blank = blankInvention(untrack(() => (fighter ? plainAttacks(fighter)[0] : 'magAtk')));
  const request = new RequestDraft(table, `invention.${by}`, blank);
  const { draft } = request;

  const move = $derived(moveOf(draft.value));
  const range = $derived(fighter ? priceRange(fighter, move) : { min: 0, max: 0 });
  const { cost, misprice } = $derived(priceOf(draft.value, range));
</script>

<CommandDialog
  title="Invent a move"
  rule="The GM names its cost, or the table votes on one. It is then kept on the sheet at that price."
  action={rulingLabel(table, 'Add to the sheet')}
  note={misprice ?? `${cost} mana`}
  send={(priced) => request.send(() => table.send(priced))}
  command={move.name.trim() && !misprice
    ? { type: 'move.price', character: by, move, cost }
    : undefined}
>
  <DraftNotice {draft} />
  <MoveFields bind:invention={draft.value} />
  <Stepper
    label={table.viewer.gm ? 'Mana' : 'Mana that you suggest'}
    {...range}
    value={cost}
    onchange={(to) => (draft.value.cost = to)}
  />
</CommandDialog>
