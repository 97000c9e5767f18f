<!-- @component Writes a new aspect, or changes one that the hero has. -->
<script lang="ts" module>
  import type { AspectSheet } from '@roundkeeper/rules/games/ld50';

  export interface Subject {
    /** The id of the aspect, or else the name of the starter that a new one is made from. */
    key: string;
    start: AspectSheet;
  }
</script>

<script lang="ts">
  import { sheetOf, type Hero } from '@roundkeeper/rules/games/ld50';
  import { untrack } from 'svelte';
  import { Edit, ifChanged } from '../../../ui/edit.svelte.ts';
  import EditNotice from '../../../ui/EditNotice.svelte';
  import Form from '../Form.svelte';
  import { useLd50 } from '../table.ts';
  import AspectFields from './AspectFields.svelte';

  let { hero, subject, onclose }: { hero: Hero; subject: Subject; onclose: () => void } = $props();

  const table = useLd50();
  const { key, start, character } = untrack(() => ({ ...subject, character: hero.id }));
  /** If it is erased meanwhile, what is typed here can still be saved as a new one. */
  const held = $derived(hero.aspects.find(({ id }) => id === key));
  const edit = new Edit(table, `aspect.${character}.${key}`, () => (held ? sheetOf(held) : start));
  const wasHeld = untrack(() => held !== undefined);

  function send(aspect: AspectSheet, base: AspectSheet) {
    return table.send({
      type: 'aspect.write',
      character,
      aspect,
      ...(held && { replaces: key, base }),
    });
  }
</script>

<Form
  action="Save the aspect"
  onback={onclose}
  send={() => edit.save(held ? ifChanged(send) : send)}
  ondone={onclose}
>
  <EditNotice {edit} names={{ usesPerDay: 'Uses a day', holdsCtd: 'Stops CTD from falling' }} />
  {#if wasHeld && !held}
    <p class="notice warn" role="alert">Somebody has erased this aspect. Saving writes it anew.</p>
  {/if}
  <AspectFields bind:aspect={edit.value} label="Aspect" focus />
</Form>
