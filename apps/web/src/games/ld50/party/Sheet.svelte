<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { LIMITS } from '@roundkeeper/protocol';
  import {
    BLEEDING,
    effectOf,
    living,
    NEW_BOON,
    NEW_WEAKNESS,
    type AspectSheet,
    type Hero,
  } from '@roundkeeper/rules/games/ld50';
  import { untrack } from 'svelte';
  import PictureUpload from '../../../table/PictureUpload.svelte';
  import { Edit, ifChanged } from '../../../ui/edit.svelte.ts';
  import EditNotice from '../../../ui/EditNotice.svelte';
  import Field from '../../../ui/Field.svelte';
  import Portrait from '../../../ui/Portrait.svelte';
  import { toast } from '../../../ui/toast.svelte.ts';
  import Form from '../Form.svelte';
  import { useLd50 } from '../table.ts';
  import AspectForm, { type Subject } from './AspectForm.svelte';

  type Details = Pick<Hero, 'name' | 'description' | 'portrait'>;

  let { hero }: { hero: Hero } = $props();

  const table = useLd50();
  const character = untrack(() => hero.id);
  const details = $derived({
    name: hero.name,
    description: hero.description,
    portrait: hero.portrait,
  });
  const edit = new Edit<Details>(table, `hero.${character}`, () => details);
  /** The aspect whose form is open, which a reload comes back to. */
  const open = table.draft<Subject | null>(`aspect.${character}`, null);

  const STARTERS: Record<string, AspectSheet> = {
    Strength: { name: '', modifier: NEW_BOON },
    Weakness: { name: '', modifier: NEW_WEAKNESS },
    'Bleeding wound': { name: BLEEDING, modifier: 0, holdsCtd: true, bleeds: true },
  };

  function send(edited: Details, base: Details) {
    return table.send({ type: 'hero.edit', character, ...edited, base });
  }

  const setPortrait = (portrait?: string) => send({ ...details, portrait }, details);
</script>

{#if open.value}
  <AspectForm {hero} subject={open.value} onclose={() => open.clear()} />
{:else}
  <ul class="stack">
    {#each hero.aspects as { id, usedToday: _used, ...aspect } (id)}
      <li class="row nowrap">
        <p class="grow">{aspect.name} <small class="muted">{effectOf(aspect)}</small></p>
        <button
          type="button"
          class="btn small"
          aria-label="Change {aspect.name}"
          onclick={() => (open.value = { key: id, start: aspect })}
        >
          Change
        </button>
        <button
          type="button"
          class="btn small danger"
          aria-label="Erase {aspect.name}"
          onclick={() => table.send({ type: 'aspect.erase', character, aspect: id })}
        >
          Erase
        </button>
      </li>
    {/each}
  </ul>
  <div class="row">
    {#each Object.entries(STARTERS) as [label, aspect] (label)}
      <button
        type="button"
        class="btn"
        onclick={() => (open.value = { key: label, start: aspect })}
      >
        <Plus />
        {label}
      </button>
    {/each}
  </div>
  <hr />
  <Form
    action="Save the hero"
    send={() => edit.save(ifChanged(send))}
    ondone={() => toast('The hero is saved.', 'good')}
  >
    <EditNotice {edit} names={{ description: 'Who they are' }} />
    <Field label="Name">
      <input required maxlength={LIMITS.name} autocomplete="off" bind:value={edit.value.name} />
    </Field>
    <Field label="Who they are">
      <input maxlength={LIMITS.line} autocomplete="off" bind:value={edit.value.description} />
    </Field>
  </Form>
  <hr />
  <div class="row">
    <Portrait name={hero.name} src={table.pictureUrl(hero.portrait)} size={44} round />
    <PictureUpload label="Choose a portrait" onupload={setPortrait} />
    {#if hero.portrait}
      <button type="button" class="btn ghost" onclick={() => setPortrait()}> No portrait </button>
    {/if}
    {#if living(table.view).length > 1}
      <button
        type="button"
        class="btn danger"
        onclick={() => table.send({ type: 'hero.leave', character })}
      >
        Leave the party
      </button>
    {/if}
  </div>
{/if}
